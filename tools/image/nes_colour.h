// The console's 64 colour numbers.
#ifndef IMAGE_NES_COLOUR_H
#define IMAGE_NES_COLOUR_H

#include "image/picture.h"

enum {
    NES_COLOUR_COUNT = 64,
    NES_BLACK = 0x0F,
    NES_FORBIDDEN = 0x0D, // blacker than black, which upsets televisions
    // A palette is a group of four entries, and a tile stores a pixel's place in its group.
    GROUP_SIZE = 4,
    NES_GROUPS = 4,
    NES_PALETTE_BYTES = NES_GROUPS * GROUP_SIZE,
};

// How some emulator or television shows each number.
typedef struct {
    Colour shown[NES_COLOUR_COUNT];
} MasterPalette;

// These two are as FCEUX shows them.
Colour nes_colour_shown(uint8_t number);
MasterPalette default_master_palette(void);
// Reads an emulator's .pal file, or reports why not.
bool read_master_palette(const char *path, MasterPalette *master);

// Black is $0F and white is $30. Never NES_FORBIDDEN. Alpha plays no part.
uint8_t nearest_nes_colour(const MasterPalette *master, Colour colour);

#endif
