// Reading and changing the room's cells, and reporting what happens there.
#ifndef RULES_SIEGE_GRID_H
#define RULES_SIEGE_GRID_H

#include "rules/siege/siege.h"

#define WITHIN_CELL 0x0F
#define HALF_CELL 8
#define LAST_X 240

#define ABOVE(cell) ((uint8_t)((cell)-SIEGE_COLUMNS))
#define BELOW(cell) ((uint8_t)((cell) + SIEGE_COLUMNS))

// The pieces that a club or a shell breaks.
#define IS_BUILT(kind) ((kind) == CELL_BLOCK || (kind) == CELL_LADDER || (kind) == CELL_FORD)

// The countdown in a cell's top bits.
#define ONE_SWEEP 0x20

// The cell that siege_put changes and siege_report names. It is scratch, not state.
extern uint8_t siege_site;
IN_ZERO_PAGE("siege_site")
// The pixel row that siege_cell_at reads. It is scratch too.
extern uint8_t siege_probe_y;
IN_ZERO_PAGE("siege_probe_y")

// These take any number, and treat those outside the room as bedrock.
uint8_t siege_kind_of(uint8_t cell);
uint8_t siege_flags_of(uint8_t cell);
uint8_t siege_left_of(uint8_t cell);
uint8_t siege_right_of(uint8_t cell);
uint8_t siege_cell_at(uint8_t x);
// Whether nothing is solid from this cell up to the site, which must be in its row.
uint8_t siege_is_open_to_site(uint8_t cell);

void siege_report(uint8_t event);
// Stores a kind with its countdown, and keeps the counts of fuse and targets.
void siege_put(uint8_t contents);
// Puts what is left when the site is dug or blown away.
void siege_clear(void);

#endif
