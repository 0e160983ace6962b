// Who is where. Each side's pieces are listed by sector, a square of 4x4 cells, so that a search
// meets only its neighbours. Units at rest keep apart by holding spots, a quarter of a cell each.
#ifndef COMMAND_NEARBY_H
#define COMMAND_NEARBY_H

#include "rules/command/actor.h"

#define SECTOR_SHIFT 5 // from paces
#define SECTORS_ACROSS 8
#define SEARCH_LIMIT 10       // pieces looked at, from the actor's own sector outwards
#define HARMLESS_PENALTY 0x40 // added to a gap; more than SIGHT

#define PACES_PER_SPOT 4
#define SPOT_MASK 0xFC

typedef struct {
    uint8_t left, top, width, height; // paces
    uint8_t first, end;               // the pieces to look at
    uint8_t kind;                     // the kind wanted, or 0 for any
} Box;

extern Box box;
IN_ZERO_PAGE("box")

// Lists one side's pieces afresh. A list may name pieces that have since moved or died.
void list_side(uint8_t side);

// The actor's nearest enemy within SIGHT, units and turrets before other buildings, or NO_PIECE.
uint8_t nearest_enemy(void);

// Whether a living piece stands in `box`.
uint8_t box_is_occupied(void);

// Takes the spot under the actor's step, unless another unit is at it or on its way there.
uint8_t claim_spot(void);

// Claims that spot or, failing that, moves the step to one beside it. Returns 1 for the first.
uint8_t hold_spot(void);

#endif
