// The console's picture unit, a line at a time. It has what the game uses: 8x8 sprites, nametables
// side by side, and 8 KB of tile RAM in banks.
#ifndef CONSOLE_PPU_H
#define CONSOLE_PPU_H

#include <stdbool.h>
#include <stdint.h>

enum {
    PPU_WIDTH = 256,
    PPU_HEIGHT = 240,
    PPU_TILE_BANKS = 8,
    PPU_BANK_SIZE = 0x400,
    PPU_OAM_SIZE = 256,
};

typedef struct {
    uint8_t control, mask;
    bool in_blank; // until the status is read
    uint16_t address, next_address;
    uint8_t fine_x;
    bool second_write;
    uint8_t read_ahead;
    uint8_t tile_banks[PPU_TILE_BANKS]; // the mapper's choice for each kilobyte
    uint8_t tiles[PPU_TILE_BANKS][PPU_BANK_SIZE];
    uint8_t nametables[2 * PPU_BANK_SIZE];
    uint8_t palette[32];
    uint8_t oam[PPU_OAM_SIZE];
} Ppu;

// `port` is 0-7, for $2000-$2007.
uint8_t ppu_read(Ppu *ppu, unsigned port);
void ppu_write(Ppu *ppu, unsigned port, uint8_t value);

bool ppu_is_drawing(const Ppu *ppu);
bool ppu_wants_nmi(const Ppu *ppu);

// Gives a line's NES colours. Every sprite is drawn, where a console would flicker past eight.
void ppu_paint_line(const Ppu *ppu, unsigned line, uint8_t colours[PPU_WIDTH]);
// While it is drawing, these move the scroll to the next line, and to the top of the next frame.
void ppu_next_line(Ppu *ppu);
void ppu_next_frame(Ppu *ppu);

#endif
