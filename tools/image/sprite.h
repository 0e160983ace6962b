// A sheet of frames as tiles, palettes and metasprites.
#ifndef IMAGE_SPRITE_H
#define IMAGE_SPRITE_H

#include "image/colouring.h"

enum {
    // neslib's metasprite: x, y, tile and attributes for each sprite, and then this in place of x.
    METASPRITE_END = 128,
    SPRITE_BYTES = 4,
    // So that no x is ever METASPRITE_END.
    MAX_FRAME_WIDTH = 128,
    MAX_FRAME_HEIGHT = 256,
};

typedef struct {
    size_t frame_width, frame_height;
    size_t origin_x, origin_y; // the point of a frame from which offsets count; x is under 128
    bool tall, flips;
} SpriteOptions;

typedef struct {
    TileSet tiles;
    Bytes metasprites; // one for each frame, in reading order
    size_t frame_count;
    size_t *frame_ends; // in `metasprites`
    Colouring colouring;
} Sprites;

// Start from {0}, and free the sprites either way.
bool encode_sprites(Art *art, SpriteOptions options, Sprites *sprites);
void sprites_free(Sprites *sprites);

#endif
