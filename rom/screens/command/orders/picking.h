// The loops over units that pointing and selecting need. A selection is kept in unit_looks.
#ifndef COMMAND_PICKING_H
#define COMMAND_PICKING_H

#include <stdint.h>

// The unit in the player's sight that is nearest to paint_x, paint_y and under `reach` paces from
// it each way, or NO_PIECE.
uint8_t unit_near(uint8_t reach);

// Replaces the selected units with those of these kinds from paint_x, paint_y to paint_right,
// paint_bottom, and counts them. Returns one, or NO_PIECE.
uint8_t pick_within(uint8_t kind_bits);

// Brings player.unit_count and player.unit_kinds up to date.
void count_picked(void);

// Lists the selected units in command_order.
void list_picked(void);

#endif
