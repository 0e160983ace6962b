// What the fog lets the players see at paint_x and paint_y. Every bank can ask.
#ifndef COMMAND_SIGHT_H
#define COMMAND_SIGHT_H

#include <stdint.h>

// For the player in front; not 0 if so.
uint8_t is_in_sight(void);
uint8_t has_been_seen(void);

// A set of views has a bit for each.
#define VIEW_BIT(view) ((uint8_t)((view) + 1))

// Those whose side has the place in sight.
uint8_t views_in_sight(void);
// Those of them that are looking at it.
uint8_t views_watching(void);

#endif
