// The breadth-first search behind every route, done with the work that each slice has left.
//
// It fills a field with each cell's distance from a goal, modulo 4. Neighbours always differ by
// one, so the low bit is the cell's colour on a chessboard and only the high bit is stored.
// As a survey it starts from a unit instead, to find the nearest it can get to a goal.
#ifndef COMMAND_FLOOD_H
#define COMMAND_FLOOD_H

#include "rules/command/actor.h"

typedef enum {
    FLOOD_IDLE,
    FLOOD_WIPING,
    FLOOD_SPREADING,
    FLOOD_SCOUTING, // for what bars the surveyor's way
    FLOOD_SURVEYED, // the answer and the marks on the map stay until every unit has had a turn
    FLOOD_LENT      // to sun/chores.h
} FloodPhase;

// A chore takes no further step in a slice that has done this much.
#define LENT_WORK_LIMIT 44
// With so many units a frame has little to spare, and a chore has only this one slice of a tick.
#define CROWD 48
#define CROWDED_CHORE_SLICE 4
#define CROWDED_WORK_LIMIT 112

#define FLOOD_SURVEY FIELDS // in place of a field's number

// CommandFields.status
#define FIELD_READY 0x01
#define FIELD_FRESH 0x02   // no wall has come or gone since its flood began
#define FIELD_PARTIAL 0x04 // it stops a little beyond the unit that asked for it

// A field keeps a cell's bit at this byte and mask.
#define FIELD_ROWS_PER_BIT (FIELD_BYTES / MAP_SIZE)
#define FIELD_BYTE(x, y) ((y) % FIELD_ROWS_PER_BIT * MAP_SIZE + (x))
#define FIELD_MASK(y) (1 << (y) / FIELD_ROWS_PER_BIT)
#define DISTANCE_HIGH_BIT 2

// The ring of cells waiting to spread takes over the placements, which the start has used up.
#define FLOOD_RING 128
#define FLOOD_RING_X ((uint8_t *)command.level.placements)
#define FLOOD_RING_Y (FLOOD_RING_X + FLOOD_RING)
#define FLOOD_RING_FULL (FLOOD_RING - 4)

// These two need an idle flood, and the focus on the middle of a cell or a building.
// A field is partial if `asker` is a unit, and whole for NO_PIECE.
void start_field(uint8_t field, uint8_t asker);
void start_survey(void);

// Only while the flood is neither idle nor lent.
void flood_continue(void);

// Each works until the slice's budget is spent. They return 1 when there is no more to do.
uint8_t flood_wipe(void);
uint8_t flood_spread(void);

#endif
