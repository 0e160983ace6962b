#include "image/tiles.h"

#include "image/groups.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#define FNV_BASIS 2166136261u
#define FNV_PRIME 16777619u

// One tile, or the two of an 8x16 sprite.
typedef struct {
    uint8_t bytes[2 * TILE_BYTES];
} Shape;

// A hash table of the shapes kept so far, which holds the work to one look-up a shape.
typedef struct {
    uint32_t *slots; // a shape's number plus one, or 0 if free
    size_t slot_count;
    size_t shape_bytes;
} ShapeIndex;

static size_t shape_height(bool tall) {
    return tall ? 2 * TILE_SIDE : TILE_SIDE;
}

static size_t shape_bytes(bool tall) {
    return tall ? 2 * TILE_BYTES : TILE_BYTES;
}

// Where a row's low bits are. Its high bits are TILE_SIDE bytes later.
static size_t row_offset(size_t row) {
    return row / TILE_SIDE * TILE_BYTES + row % TILE_SIDE;
}

static Shape encode_shape(const Picture *picture, Area area, uint8_t flips) {
    Shape shape = {{0}};
    for (size_t row = 0; row < area.height; row++) {
        const size_t y = area.y + (flips & FLIP_DOWN ? area.height - 1 - row : row);
        const uint8_t *entries = &picture->entries[y * picture->width + area.x];
        unsigned low = 0;
        unsigned high = 0;
        for (size_t column = 0; column < TILE_SIDE; column++) {
            const unsigned entry = entries[flips & FLIP_ACROSS ? TILE_SIDE - 1 - column : column];
            low = low << 1 | (entry & 1);
            high = high << 1 | (entry >> 1 & 1);
        }
        shape.bytes[row_offset(row)] = (uint8_t)low;
        shape.bytes[row_offset(row) + TILE_SIDE] = (uint8_t)high;
    }
    return shape;
}

// Returns the slot that holds this shape, or the free one where it belongs.
static uint32_t *find_slot(const ShapeIndex *index, const Bytes *chr, const Shape *shape) {
    uint32_t hash = FNV_BASIS;
    for (size_t i = 0; i < index->shape_bytes; i++) {
        hash = (hash ^ shape->bytes[i]) * FNV_PRIME;
    }
    size_t at = hash % index->slot_count;
    while (index->slots[at] && memcmp(chr->data + (index->slots[at] - 1) * index->shape_bytes,
                                      shape->bytes, index->shape_bytes) != 0) {
        at = (at + 1) % index->slot_count;
    }
    return &index->slots[at];
}

// Adds the shape in `area` unless an equal one is kept already. Returns its first tile's number.
static size_t add_shape(const Picture *picture, Area area, TileOptions options,
                        const ShapeIndex *index, TileSet *set) {
    static const uint8_t MIRRORS[] = {FLIP_ACROSS, FLIP_DOWN, FLIP_ACROSS | FLIP_DOWN};
    const Shape shape = encode_shape(picture, area, 0);
    uint32_t *slot = options.dedup ? find_slot(index, &set->chr, &shape) : NULL;
    size_t found = slot ? *slot : 0;
    uint8_t flips = 0;
    for (size_t i = 0; options.flips && !found && i < COUNT_OF(MIRRORS); i++) {
        const Shape mirrored = encode_shape(picture, area, MIRRORS[i]);
        found = *find_slot(index, &set->chr, &mirrored);
        flips = found ? MIRRORS[i] : 0;
    }
    if (!found) {
        bytes_append(&set->chr, shape.bytes, index->shape_bytes);
        found = set->chr.size / index->shape_bytes;
        if (slot) {
            *slot = (uint32_t)found;
        }
    }
    bytes_push(&set->mirrors, flips);
    return (found - 1) * index->shape_bytes / TILE_BYTES;
}

bool check_tile_grid(const Picture *picture, bool tall) {
    const size_t height = shape_height(tall);
    if (picture->width % TILE_SIDE == 0 && picture->height % height == 0) {
        return true;
    }
    return report_file(
        picture->path, "%zux%zu is not a whole number of %dx%zu tiles; make the canvas %zux%zu",
        picture->width, picture->height, TILE_SIDE, height,
        roundup(picture->width, (size_t)TILE_SIDE), roundup(picture->height, height));
}

bool cut_tiles(const Picture *picture, TileOptions options, TileSet *set) {
    const size_t height = shape_height(options.tall);
    const size_t across = picture->width / TILE_SIDE;
    const size_t count = across * (picture->height / height);
    ShapeIndex index = {.slot_count = 2 * count + 1, .shape_bytes = shape_bytes(options.tall)};
    index.slots = allocate(index.slot_count, sizeof *index.slots);
    Area first_excess = {0};
    for (size_t i = 0; i < count; i++) {
        const Area area = {i % across * TILE_SIDE, i / across * height, TILE_SIDE, height};
        const size_t number = add_shape(picture, area, options, &index, set);
        if (options.numbered) {
            bytes_push(&set->map, (uint8_t)number);
            if (number >= PATTERN_TABLE_TILES && !first_excess.width) {
                first_excess = area;
            }
        }
    }
    free(index.slots);
    if (first_excess.width) {
        const size_t tiles = set->chr.size / TILE_BYTES;
        return report_pixel(picture->path, first_excess.x, first_excess.y,
                            "the picture has %zu %stiles and passes the limit of %d here; %s",
                            tiles, options.dedup ? "different " : "", PATTERN_TABLE_TILES,
                            options.dedup ? "make more of them alike" : "add --dedup, or split it");
    }
    return true;
}

void tile_set_free(TileSet *set) {
    free(set->chr.data);
    free(set->map.data);
    free(set->mirrors.data);
}

static void draw_shape(const uint8_t *bytes, Area area, Picture *picture) {
    for (size_t row = 0; row < area.height; row++) {
        const unsigned low = bytes[row_offset(row)];
        const unsigned high = bytes[row_offset(row) + TILE_SIDE];
        for (size_t column = 0; column < TILE_SIDE; column++) {
            const size_t bit = TILE_SIDE - 1 - column;
            picture->entries[(area.y + row) * picture->width + area.x + column] =
                (uint8_t)((low >> bit & 1) | (high >> bit & 1) << 1);
        }
    }
}

bool draw_tiles(const char *path, const Bytes *chr, bool tall, Picture *picture) {
    *picture = (Picture){.path = path};
    const size_t size = shape_bytes(tall);
    if (chr->size == 0 || chr->size % size != 0) {
        return report_file(path,
                           "%zu bytes do not make whole tiles of %zu bytes; give raw CHR data, "
                           "with no header or compression",
                           chr->size, size);
    }
    const size_t count = chr->size / size;
    const size_t height = shape_height(tall);
    picture->width = MIN(count, SHEET_COLUMNS) * TILE_SIDE;
    picture->height = howmany(count, SHEET_COLUMNS) * height;
    picture->entries = allocate(picture->width * picture->height, 1);
    for (size_t entry = 0; entry < GROUP_SIZE; entry++) {
        const uint8_t grey = (uint8_t)(entry * UINT8_MAX / (GROUP_SIZE - 1));
        picture->palette[entry] = (Colour){grey, grey, grey, UINT8_MAX};
    }
    for (size_t i = 0; i < count; i++) {
        const Area area = {i % SHEET_COLUMNS * TILE_SIDE, i / SHEET_COLUMNS * height, TILE_SIDE,
                           height};
        draw_shape(chr->data + i * size, area, picture);
    }
    return true;
}
