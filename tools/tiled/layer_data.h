// The cells of a tile layer, in any of Tiled's encodings.
#ifndef TILED_LAYER_DATA_H
#define TILED_LAYER_DATA_H

#include "tiled/document.h"

// `block` is the layer itself, or one of its chunks. Returns its width x height gids for the
// caller to free, or NULL after reporting why.
uint32_t *read_gids(Reading *reading, const json_t *layer, const json_t *block, double width,
                    double height);

#endif
