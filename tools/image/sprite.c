#include "image/sprite.h"

#include <stdlib.h>
#include <sys/param.h>

enum {
    OAM_SPRITES = 64
};

static bool check_frame_grid(const Picture *picture, SpriteOptions options) {
    if (picture->width % options.frame_width == 0 && picture->height % options.frame_height == 0) {
        return true;
    }
    return report_file(picture->path,
                       "%zux%zu is not a whole number of %zux%zu frames; check --frame, or make "
                       "the canvas %zux%zu",
                       picture->width, picture->height, options.frame_width, options.frame_height,
                       roundup(picture->width, options.frame_width),
                       roundup(picture->height, options.frame_height));
}

// An 8x16 sprite can reach both pattern tables, and bit 0 of its number says which.
static size_t tile_limit(SpriteOptions options) {
    return options.tall ? 2 * PATTERN_TABLE_TILES : PATTERN_TABLE_TILES;
}

static uint8_t oam_tile(size_t tile) {
    return (uint8_t)(tile % PATTERN_TABLE_TILES | tile / PATTERN_TABLE_TILES);
}

static bool is_blank(const ShapePixels *shape) {
    static const ShapePixels BLANK = {0};
    return memcmp(shape, &BLANK, sizeof BLANK) == 0;
}

static void add_frame(Art *art, SpriteOptions options, CellGrid grid, Sprites *sprites) {
    const size_t first = sprites->frame_count * cells_per_frame(grid);
    for (size_t cell = first; cell < first + cells_per_frame(grid); cell++) {
        const Area area = picture_cell(&art->picture, grid, cell);
        const ShapePixels shape = colour_shape(art, &sprites->colouring, cell, area);
        if (is_blank(&shape)) {
            continue;
        }
        const Placing placing = tile_set_add(&sprites->tiles, shape.bits, TILE_SIDE);
        const uint8_t sprite[SPRITE_BYTES] = {
            (uint8_t)(area.x % options.frame_width - options.origin_x),
            (uint8_t)(area.y % options.frame_height - options.origin_y),
            oam_tile(placing.tile),
            sprites->colouring.groups[cell] | placing.flips,
        };
        bytes_append(&sprites->metasprites, sprite, sizeof sprite);
        if (placing.tile >= tile_limit(options)) {
            marks_add(&art->marks, &art->picture, area, NULL);
        }
    }
    bytes_push(&sprites->metasprites, METASPRITE_END);
    sprites->frame_ends[sprites->frame_count++] = sprites->metasprites.size;
}

static bool check_sprite_counts(Art *art, SpriteOptions options, const Sprites *sprites) {
    const CellGrid frames = {options.frame_width, options.frame_height, options.frame_width,
                             options.frame_height};
    for (size_t frame = 0, start = 0; frame < sprites->frame_count; frame++) {
        const size_t count = (sprites->frame_ends[frame] - start) / SPRITE_BYTES;
        const Area area = picture_cell(&art->picture, frames, frame);
        if (count > OAM_SPRITES && marks_add(&art->marks, &art->picture, area, NULL)) {
            report_pixel(art->picture.path, area.x, area.y,
                         "frame %zu takes %zu sprites, and the console has %d; make it smaller%s",
                         frame, count, OAM_SPRITES, options.tall ? "" : ", or add --8x16");
        }
        start = sprites->frame_ends[frame];
    }
    return art->marks.count == 0;
}

bool encode_sprites(Art *art, SpriteOptions options, Sprites *sprites) {
    const CellGrid grid = {options.frame_width, options.frame_height, TILE_SIDE,
                           shape_height(options.tall)};
    if (!check_frame_grid(&art->picture, options) ||
        !colour_cells(art, grid, FOR_SPRITES, &sprites->colouring)) {
        return false;
    }
    const size_t cell_count = picture_cell_count(&art->picture, grid);
    const size_t frame_count = cell_count / cells_per_frame(grid);
    tile_set_start(&sprites->tiles, (TileOptions){options.tall, true, options.flips}, cell_count);
    sprites->frame_ends = allocate(frame_count, sizeof *sprites->frame_ends);
    while (sprites->frame_count < frame_count) {
        add_frame(art, options, grid, sprites);
    }
    return check_tile_count(art, &sprites->tiles, tile_limit(options)) &&
           check_sprite_counts(art, options, sprites);
}

void sprites_free(Sprites *sprites) {
    tile_set_free(&sprites->tiles);
    free(sprites->metasprites.data);
    free(sprites->frame_ends);
    free(sprites->colouring.groups);
}
