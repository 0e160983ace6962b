// A full-screen picture as tiles, a nametable and a palette.
#ifndef IMAGE_SCREEN_H
#define IMAGE_SCREEN_H

#include "image/colouring.h"

typedef struct {
    TileSet tiles;
    Bytes nametable; // 960 tile numbers, then 64 attribute bytes
    Colouring colouring;
} Screen;

// Start from {0}, and free the screen either way.
bool encode_screen(Art *art, Screen *screen);
void screen_free(Screen *screen);

#endif
