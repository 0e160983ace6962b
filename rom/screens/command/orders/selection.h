// A player selects some of the side's units, or one of its buildings.
#ifndef COMMAND_SELECTION_H
#define COMMAND_SELECTION_H

#include <stdint.h>

#include "portable.h"
#include "screens/command/player.h"

// It has fallen, been cancelled by an ally, or been left behind by Frontier's window.
#define PICKED_BUILDING_HAS_GONE                                                                   \
    (player.building != NO_PIECE && !command.pieces.kind[player.building])

// Selects one piece, or with NO_PIECE nothing.
void select_piece(uint8_t piece);

void select_box(void);
void select_kind_in_view(uint8_t kind);

// Each returns a unit that it selected, or NO_PIECE and leaves the selection alone.
uint8_t select_army(void);
uint8_t select_idle_worker(void);

FAR_BEGIN(BANK_COMMAND_ORDERS)

// After something selected may have gone, or changed. Aiming ends with the last mystic.
void selection_recount(void);

FAR_END

#endif
