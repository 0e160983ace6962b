// A player selects some of the side's units, or one of its buildings.
#ifndef COMMAND_SELECTION_H
#define COMMAND_SELECTION_H

#include <stdint.h>

#include "rules/command/level.h"

// For each unit, the `bit` of every player who has it.
extern uint8_t unit_selectors[UNITS_PER_SIDE];

// Selects one piece, or with NO_PIECE nothing.
void select_piece(uint8_t piece);

void select_box(void);
void select_kind_in_view(uint8_t kind);

// Each returns a unit that it selected, or NO_PIECE and leaves the selection alone.
uint8_t select_army(void);
uint8_t select_idle_worker(void);

// Brings player.unit_count and player.unit_kinds up to date.
void selection_count(void);

// Lists the selected units in command_order.
void selection_to_order(void);

#endif
