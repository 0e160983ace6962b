#include "image/tiles.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

// Takes bit 0 of each byte into the top byte, the first byte's highest.
#define GATHER_BITS UINT64_C(0x8040201008040201)
#define HASH_FACTOR UINT64_C(0x9E3779B97F4A7C15)

enum {
    PLANES = TILE_BYTES / TILE_SIDE,
    FIRST_SLOT_COUNT = 1024,
};

// One tile, or the two of an 8x16 sprite. A plane is a byte for each row.
typedef union {
    uint8_t bytes[2 * TILE_BYTES];
    uint64_t planes[2 * PLANES];
} Shape;

size_t shape_height(bool tall) {
    return tall ? 2 * TILE_SIDE : TILE_SIDE;
}

static size_t shape_bytes(bool tall) {
    return tall ? 2 * TILE_BYTES : TILE_BYTES;
}

// Where a row's low bits are. Its high bits are TILE_SIDE bytes later.
static size_t row_offset(size_t row) {
    return row / TILE_SIDE * TILE_BYTES + row % TILE_SIDE;
}

static uint64_t gather_row(uint64_t pixels) {
    return (pixels & EACH_BYTE) * GATHER_BITS >> 56;
}

static void encode_tile(const uint8_t *entries, size_t pitch, uint64_t planes[PLANES]) {
    uint64_t low = 0, high = 0;
#pragma GCC unroll 8
    for (size_t row = 0; row < TILE_SIDE; row++) {
        const uint64_t pixels = eight_entries(entries + row * pitch);
        low |= gather_row(pixels) << 8 * row;
        high |= gather_row(pixels >> 1) << 8 * row;
    }
    planes[0] = htole64(low);
    planes[1] = htole64(high);
}

static uint64_t reverse_each_byte(uint64_t bytes) {
    bytes = (bytes & 0x55 * EACH_BYTE) << 1 | (bytes >> 1 & 0x55 * EACH_BYTE);
    bytes = (bytes & 0x33 * EACH_BYTE) << 2 | (bytes >> 2 & 0x33 * EACH_BYTE);
    return (bytes & 0x0F * EACH_BYTE) << 4 | (bytes >> 4 & 0x0F * EACH_BYTE);
}

static Shape mirror(const Shape *shape, bool tall, uint8_t flips) {
    Shape mirrored = {{0}};
    const size_t count = tall ? 2 * PLANES : PLANES;
    for (size_t i = 0; i < count; i++) {
        uint64_t plane = shape->planes[flips & FLIP_DOWN ? (i + PLANES) % count : i];
        plane = flips & FLIP_DOWN ? __builtin_bswap64(plane) : plane;
        mirrored.planes[i] = flips & FLIP_ACROSS ? reverse_each_byte(plane) : plane;
    }
    return mirrored;
}

static uint32_t hash_shape(const Shape *shape) {
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(shape->planes); i++) {
        hash = (hash ^ shape->planes[i]) * HASH_FACTOR;
        hash ^= hash >> 32;
    }
    return (uint32_t)hash;
}

// Returns the slot that holds this shape, or the free one where it belongs. The bits of a slot
// above its number are those of the hash, which saves fetching most shapes that differ.
static uint32_t *find_slot(const TileSet *set, const Shape *shape, uint32_t hash) {
    const size_t size = shape_bytes(set->options.tall);
    for (uint32_t at = hash & set->slot_mask;; at = (at + 1) & set->slot_mask) {
        const uint32_t slot = set->slots[at];
        if (!slot || ((slot ^ hash) <= set->slot_mask &&
                      memcmp(set->chr.data + ((slot & set->slot_mask) - 1) * size, shape->bytes,
                             size) == 0)) {
            return &set->slots[at];
        }
    }
}

void tile_set_start(TileSet *set, TileOptions options, size_t shape_count) {
    *set = (TileSet){.options = options};
    set->chr.capacity = shape_count * shape_bytes(options.tall);
    set->chr.data = allocate_to_fill(set->chr.capacity);
    if (options.dedup) {
        size_t slot_count = FIRST_SLOT_COUNT;
        while (slot_count < 2 * shape_count) {
            slot_count *= 2;
        }
        set->slots = allocate(slot_count, sizeof *set->slots);
        set->slot_mask = (uint32_t)slot_count - 1;
    }
}

// Returns a kept shape's number plus one; or 0, having noted that this one will be kept next.
static size_t find_equal(TileSet *set, const Shape *shape, uint8_t *flips) {
    static const uint8_t MIRRORS[] = {FLIP_ACROSS, FLIP_DOWN, FLIP_ACROSS | FLIP_DOWN};
    const uint32_t hash = hash_shape(shape);
    uint32_t *slot = find_slot(set, shape, hash);
    uint32_t found = *slot;
    for (size_t i = 0; set->options.flips && !found && i < COUNT_OF(MIRRORS); i++) {
        const Shape mirrored = mirror(shape, set->options.tall, MIRRORS[i]);
        found = *find_slot(set, &mirrored, hash_shape(&mirrored));
        *flips = found ? MIRRORS[i] : 0;
    }
    if (!found) {
        *slot = (hash & ~set->slot_mask) | (uint32_t)(set->shape_count + 1);
    }
    return found & set->slot_mask;
}

Placing tile_set_add(TileSet *set, const uint8_t *entries, size_t pitch) {
    const bool tall = set->options.tall;
    Shape shape = {{0}};
    encode_tile(entries, pitch, shape.planes);
    if (tall) {
        encode_tile(entries + TILE_SIDE * pitch, pitch, shape.planes + PLANES);
    }
    uint8_t flips = 0;
    size_t found = set->options.dedup ? find_equal(set, &shape, &flips) : 0;
    if (!found) {
        for (size_t at = 0; at < shape_bytes(tall); at += TILE_BYTES) {
            memcpy(set->chr.data + set->chr.size, shape.bytes + at, TILE_BYTES);
            set->chr.size += TILE_BYTES;
        }
        found = ++set->shape_count;
    }
    return (Placing){(found - 1) * shape_bytes(tall) / TILE_BYTES, flips};
}

void tile_set_free(TileSet *set) {
    free(set->chr.data);
    free(set->slots);
}

bool check_tile_count(const Art *art, const TileSet *set, size_t limit) {
    const size_t tiles = set->chr.size / TILE_BYTES;
    const bool dedup = set->options.dedup;
    return tiles <= limit ||
           report_pixel(art->picture.path, art->marks.first.x, art->marks.first.y,
                        "the picture has %zu %stiles and passes the limit of %zu here; %s", tiles,
                        dedup ? "different " : "", limit,
                        dedup ? "make more of them alike" : "add --dedup, or split it");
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

bool mark_tiles_using(Art *art, const bool strays[MAX_PALETTE_ENTRIES], Area *pixel) {
    const Picture *picture = &art->picture;
    const size_t count = picture_square_count(picture, TILE_SIDE);
    bool found = false;
    for (size_t tile = 0; tile < count && marks_want_more(&art->marks); tile++) {
        const Area area = picture_square(picture, TILE_SIDE, tile);
        Area stray;
        if (find_entries(picture, area, strays, &stray)) {
            marks_add(&art->marks, picture, area, strays);
            *pixel = found ? *pixel : stray;
            found = true;
        }
    }
    return found;
}

bool cut_tiles(Art *art, TileOptions options, TileSet *set, Bytes *map, Bytes *mirrors) {
    const Picture *picture = &art->picture;
    const size_t height = shape_height(options.tall);
    tile_set_start(set, options, picture->width / TILE_SIDE * (picture->height / height));
    for (size_t y = 0; y < picture->height; y += height) {
        for (size_t x = 0; x < picture->width; x += TILE_SIDE) {
            const Placing placing =
                tile_set_add(set, &picture->entries[y * picture->width + x], picture->width);
            if (mirrors) {
                bytes_push(mirrors, placing.flips);
            }
            if (map) {
                bytes_push(map, (uint8_t)placing.tile);
            }
            if (map && placing.tile >= PATTERN_TABLE_TILES) {
                marks_add(&art->marks, picture, (Area){x, y, TILE_SIDE, height}, NULL);
            }
        }
    }
    return !map || check_tile_count(art, set, PATTERN_TABLE_TILES);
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
