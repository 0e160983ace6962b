// The sapper's body: how he moves, and what the cell he is in does to him.
#ifndef RULES_SIEGE_SAPPER_H
#define RULES_SIEGE_SAPPER_H

#include "rules/siege/grid.h"
#include "rules/siege/tuning.h"

#define SAPPER_LEFT ((uint8_t)(siege.x + SAPPER_INSET))
#define SAPPER_MIDDLE ((uint8_t)(siege.x + HALF_CELL))
#define SAPPER_RIGHT ((uint8_t)(siege.x + (SIEGE_CELL_SIZE - 1 - SAPPER_INSET)))

// The buttons held at this step. It is scratch, not state.
extern uint8_t siege_pad;
IN_ZERO_PAGE("siege_pad")

#define WAS_PRESSED(button) (siege_pad & (button) && !(siege.held & (button)))
#define WAS_RELEASED(button) (siege.held & (button) && !(siege_pad & (button)))

// movement.c
void siege_move_sapper(void);
void siege_find_stance(void);

// sapper.c
uint8_t siege_sapper_cell(void);
uint8_t siege_sapper_overlaps_site(void);
// Moves him just far enough sideways to be wholly in this cell's column, which he must overlap.
void siege_shift_sapper_into(uint8_t cell);
void siege_report_at_sapper(uint8_t event);
void siege_kill_sapper(uint8_t death);
uint8_t siege_reaches_prize(void);
void siege_take_prize(void);
void siege_meet_cell(void);

#endif
