// Changes to tiles and nametables. They wait in a queue that one vertical blank can always empty.
#ifndef NES_VRAM_H
#define NES_VRAM_H

#include <stdint.h>

#include "portable.h"

#define VRAM_BACKGROUND_TILES 0x0000u
#define VRAM_SPRITE_TILES 0x1000u
#define VRAM_NAMETABLE_0 0x2000u
#define VRAM_NAMETABLE_1 0x2400u
#define VRAM_ATTRIBUTES 0x03C0u // from the start of a nametable
#define VRAM_TILE_BYTES 16u
#define VRAM_AT(nametable, column, row) ((nametable) + (row)*32u + (column))

// Added to a packet's address, writes down a column instead of along a row.
#define VRAM_DOWN 0x8000u

#define VRAM_LONGEST_PACKET 32
#define VRAM_COST(length) ((length) + 4)

// What is left of this frame's 173 bytes. Ask before queueing while the picture is on: a packet
// that does not fit costs a frame. With the picture off there is no limit.
extern uint8_t vram_room;
IN_ZERO_PAGE("vram_room")

extern uint8_t vram_queue[];

// Opens a packet of 1 to 32 bytes and returns the index in vram_queue at which to put them.
uint8_t vram_packet(uint16_t address, uint8_t length);

// Queues 1 to 32 bytes from RAM or the caller's bank.
void vram_write(uint16_t address, const uint8_t *bytes, uint8_t length);

// Only with the picture off.
void vram_fill(uint16_t address, uint8_t value, uint16_t count);

// Only with the picture off. Reads 1 to 255 bytes.
void vram_read(uint16_t address, uint8_t *bytes, uint8_t length);

// Only with the picture off. Changes colours 1 to 3 of the first so many background tiles,
// and darkens them by clearing every second row.
#define VRAM_COLOURS(for_1, for_2, for_3) ((for_1) | (for_2) << 2 | (for_3) << 4)
void vram_recolour(uint8_t tiles, uint8_t colours);

#endif
