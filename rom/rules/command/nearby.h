// Who is where. Units at rest keep apart by holding spots, a quarter of a cell each.
#ifndef COMMAND_NEARBY_H
#define COMMAND_NEARBY_H

#include "rules/command/actor.h"

#define SEARCH_LIMIT 8        // enemies in range that a search weighs
#define HARMLESS_PENALTY 0x40 // added to a gap; more than SIGHT
// In the dark, an unseen unit looks only while these bits of the tick and its number agree.
#define LURKING_MASK (3 * 2 * TICKS_PER_UNIT_TURN)

#define PACES_PER_SPOT 4
#define SPOT_MASK 0xFC

typedef struct {
    uint8_t left, top, width, height; // paces
    uint8_t first, end;               // the pieces to look at
    uint8_t kind;                     // the kind wanted, or 0 for any
} Box;

extern Box box;
IN_ZERO_PAGE("box")

// The actor's nearest enemy within SIGHT, or NO_PIECE: a unit if there is one, else a turret, else
// any building. In a crowd it weighs only a few, beginning with its own opposite number.
// By day sight is mutual, so one that the enemy cannot see looks no further. In the dark it takes
// only what its side sees, and begins elsewhere each time, since the few may all be hidden. An
// unseen unit must then look too, but unless it is reloading it does so only now and then.
uint8_t nearest_enemy(void);

// Makes `box` the square within `radius` of the focus, cut off at the map's edges, for any kind.
void box_round_focus(uint8_t radius);
// The first living piece that stands in `box`, or NO_PIECE.
uint8_t first_in_box(void);

// Takes the spot under the actor's step, unless another unit is at it or on its way there.
uint8_t claim_spot(void);

// Claims that spot or, failing that, moves the step to one beside it. Returns 1 for the first.
uint8_t hold_spot(void);

#endif
