// The campaign as a winding road beside the chart, with a seal for each mission.
#ifndef COMMAND_ROAD_H
#define COMMAND_ROAD_H

#include <stdint.h>

// With the picture off. The seals are won, open or locked as `missions` has it. Leaves
// page_row just below them.
void road_draw(void);

// The mission that lies from match_mission the way that these buttons point, or 0 if none does.
uint8_t road_neighbour(uint8_t buttons);

// Puts corners round match_mission's seal.
void road_put_cursor(void);

#endif
