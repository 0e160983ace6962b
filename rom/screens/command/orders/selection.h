// A player selects some of the side's units, or one of its buildings.
#ifndef COMMAND_SELECTION_H
#define COMMAND_SELECTION_H

#include <stdint.h>

#include "portable.h"

// Selects one piece, or with NO_PIECE nothing.
void select_piece(uint8_t piece);

void select_box(void);
void select_kind_in_view(uint8_t kind);

// Each returns a unit that it selected, or NO_PIECE and leaves the selection alone.
uint8_t select_army(void);
uint8_t select_idle_worker(void);

FAR_BEGIN(BANK_COMMAND_ORDERS)

// After something selected may have gone, or changed.
void selection_recount(void);

FAR_END

#endif
