#include "support/canvas.h"

#include "image/nes_colour.h"
#include "support/run.h"

#include <lz4.h>

const PngKind INDEXED_PNG = {PNG_COLOR_TYPE_PALETTE, 8, false};
const PngKind RGB_PNG = {PNG_COLOR_TYPE_RGB, 8, false};
const PngKind RGBA_PNG = {PNG_COLOR_TYPE_RGB_ALPHA, 8, false};

const uint8_t CANVAS_COLOURS[16] = {0x0F, 0x00, 0x10, 0x30, 0x04, 0x06, 0x16, 0x26,
                                    0x08, 0x0A, 0x1A, 0x2A, 0x0C, 0x02, 0x12, 0x22};

Picture new_canvas(size_t width, size_t height) {
    Picture canvas = {.width = width, .height = height};
    canvas.entries = until_test_ends(allocate(width * height, 1));
    for (size_t entry = 0; entry < MAX_PALETTE_ENTRIES; entry++) {
        canvas.palette[entry] = nes_colour_shown(CANVAS_COLOURS[entry % COUNT_OF(CANVAS_COLOURS)]);
    }
    return canvas;
}

void paint(Picture *canvas, size_t x, size_t y, size_t entry) {
    assert_true(x < canvas->width && y < canvas->height);
    canvas->entries[y * canvas->width + x] = (uint8_t)entry;
}

void paint_area(Picture *canvas, Area area, const size_t *entries, size_t count) {
    for (size_t i = 0; i < area.width * area.height; i++) {
        paint(canvas, area.x + i % area.width, area.y + i / area.width, entries[i % count]);
    }
}

static void set_palette(png_structp png, png_infop info, const Picture *canvas, int count) {
    png_color colours[MAX_PALETTE_ENTRIES] = {{0}};
    png_byte alphas[MAX_PALETTE_ENTRIES] = {0};
    for (int i = 0; i < count; i++) {
        const Colour colour = canvas->palette[i];
        colours[i] = (png_color){colour.red, colour.green, colour.blue};
        alphas[i] = colour.alpha;
    }
    png_set_PLTE(png, info, colours, count);
    png_set_tRNS(png, info, alphas, count, NULL);
}

// Grey and RGB can have one transparent colour.
static void set_transparent_colour(png_structp png, png_infop info, Colour colour, int depth) {
    const unsigned most = (1u << depth) - 1;
    const png_uint_16 red = (png_uint_16)(colour.red * most / 255);
    png_color_16 clear = {.red = red,
                          .green = (png_uint_16)(colour.green * most / 255),
                          .blue = (png_uint_16)(colour.blue * most / 255),
                          .gray = red};
    png_set_tRNS(png, info, NULL, 0, &clear);
}

static void push_sample(Bytes *row, uint8_t sample, int depth) {
    bytes_push(row, depth < 8 ? (uint8_t)(sample >> (8 - depth)) : sample);
    if (depth == 16) {
        bytes_push(row, sample);
    }
}

static uint8_t *make_row(const Picture *canvas, size_t y, PngKind kind) {
    Bytes row = {0};
    for (size_t x = 0; x < canvas->width; x++) {
        const Colour colour = picture_colour(canvas, x, y);
        if (kind.type == PNG_COLOR_TYPE_PALETTE) {
            bytes_push(&row, canvas->entries[y * canvas->width + x]);
            continue;
        }
        push_sample(&row, colour.red, kind.depth);
        if (kind.type & PNG_COLOR_MASK_COLOR) {
            push_sample(&row, colour.green, kind.depth);
            push_sample(&row, colour.blue, kind.depth);
        }
        if (kind.type & PNG_COLOR_MASK_ALPHA) {
            push_sample(&row, colour.alpha, kind.depth);
        }
    }
    return until_test_ends(row.data);
}

void save_png(const char *path, const Picture *canvas, PngKind kind) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, (png_uint_32)canvas->width, (png_uint_32)canvas->height, kind.depth,
                 kind.type, kind.interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (kind.type == PNG_COLOR_TYPE_PALETTE) {
        set_palette(png, info, canvas, 1 << kind.depth);
    } else if (!(kind.type & PNG_COLOR_MASK_ALPHA) && is_transparent(canvas->palette[0])) {
        set_transparent_colour(png, info, canvas->palette[0], kind.depth);
    }
    uint8_t **rows = until_test_ends(allocate(canvas->height, sizeof *rows));
    for (size_t y = 0; y < canvas->height; y++) {
        rows[y] = make_row(canvas, y, kind);
    }
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
    assert_int_equal(fclose(file), 0);
}

void paint_number(Picture *canvas, size_t tile, size_t number) {
    const size_t across = canvas->width / 8;
    for (size_t bit = 0; bit < 16; bit++) {
        paint(canvas, tile % across * 8 + bit % 8, tile / across * 8 + bit / 8, number >> bit & 1);
    }
}

unsigned tile_pixel(const uint8_t *chr, size_t tile, size_t x, size_t y) {
    const unsigned mask = 0x80u >> x;
    return (chr[tile * 16 + y] & mask ? 1u : 0u) + (chr[tile * 16 + 8 + y] & mask ? 2u : 0u);
}

size_t random_below(uint32_t *seed, size_t limit) {
    *seed = *seed * 1664525u + 1013904223u;
    return (*seed >> 16) % limit;
}

void assert_lz4_of(const char *path, const char *original) {
    const Bytes block = read_file(path);
    const size_t room = read_file(original).size + 1;
    char *plain = until_test_ends(allocate(room, 1));
    const int size =
        LZ4_decompress_safe((const char *)block.data, plain, (int)block.size, (int)room);
    assert_true(size >= 0);
    assert_file(original, plain, (size_t)size);
}
