// A level as the game draws it. The cartridge itself does the drawing, in a built-in console.
#ifndef PLAY_LEVEL_PICTURE_H
#define PLAY_LEVEL_PICTURE_H

#include "image/picture.h"
#include "level/level.h"

// A room gives the whole screen as it first appears. A map gives all of its ground at the start,
// with no fog, bars, cursor or flags. The picture is indexed by NES colour.
// `cartridge` is a path, or NULL for the usual one. Free the picture either way.
bool draw_level(const Level *level, const char *cartridge, Picture *picture);

#endif
