// A whole screen from chr/pictures, shown in bands, with the staff engine's sprites.
#ifndef COMMAND_BRIEFING_PICTURE_H
#define COMMAND_BRIEFING_PICTURE_H

#include "nes/asset.h"

typedef struct {
    Asset tiles, nametable, colours;
} Picture;

// With the picture off.
void picture_load(const Picture *picture);

// Adds a band that shows the first nametable from this line of it.
void picture_add_band(uint8_t kind, uint8_t first_line, uint8_t picture_y);

// Sounds the answer, fades out, and takes away the bands and sprites.
void picture_close(uint8_t is_accepted);

#endif
