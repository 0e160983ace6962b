// A full-screen picture as tiles, a nametable and a palette.
#ifndef IMAGE_SCREEN_H
#define IMAGE_SCREEN_H

#include "image/groups.h"
#include "image/tiles.h"

typedef struct {
    TileSet tiles;
    Bytes nametable; // 960 tile numbers, then 64 attribute bytes
    uint8_t palette[NES_PALETTE_BYTES];
} Screen;

// May re-index the picture. Start from {0}, and free the screen either way.
bool encode_screen(Picture *picture, Screen *screen);
void screen_free(Screen *screen);

#endif
