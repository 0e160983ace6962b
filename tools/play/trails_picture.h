// Trails drawn over the chart of their map, in a colour for each start, with a key.
#ifndef PLAY_TRAILS_PICTURE_H
#define PLAY_TRAILS_PICTURE_H

#include "image/picture.h"
#include "play/trails.h"

// `path` is for messages. Free the picture.
Picture trails_picture(const char *path, const CommandLevel *map, const Trails *trails);

#endif
