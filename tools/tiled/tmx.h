// Tiled's XML, to and from the shape of its JSON.
#ifndef TILED_TMX_H
#define TILED_TMX_H

#include "io/memory.h"

#include <jansson.h>

// Opens no other file and expands no entity. Returns NULL after reporting why.
json_t *tmx_parse(const char *path, const char *text);
// Appends a map or a tileset.
void tmx_print(json_t *tree, Bytes *file);

#endif
