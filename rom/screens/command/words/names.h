// What things are called, and what they are for. These write at the pen.
#ifndef COMMAND_NAMES_H
#define COMMAND_NAMES_H

#include <stdint.h>

void write_piece_name(uint8_t piece);
// So many of a kind, or of several if it is UNIT_NONE.
void write_head_count(uint8_t count, uint8_t kind);

// Items of the menu.
void write_item_name(uint8_t item);
void write_item_price(uint8_t item);
void write_item_use(uint8_t item);

#endif
