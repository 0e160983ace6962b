#include "image/png_file.h"

#include "image/colour_index.h"
#include "io/input.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIGNATURE_BYTES = 8,
    ALL_ANCILLARY_CHUNKS = -1, // except tRNS
};

static const Colour OPAQUE_BLACK = {0, 0, 0, UINT8_MAX};

// What must be freed however libpng leaves off.
typedef struct {
    png_structp png;
    png_infop info;
    Picture *picture;
    ColourIndex *index;   // NULL if direct colour is to stay so
    SizeCheck check_size; // NULL for any size within the limit
    uint8_t *row;
    bool has_own_palette;
} Reader;

bool has_png_signature(const uint8_t *data, size_t size) {
    return size >= SIGNATURE_BYTES && png_sig_cmp(data, 0, SIGNATURE_BYTES) == 0;
}

static void on_error(png_structp png, png_const_charp reason) {
    const Picture *picture = png_get_error_ptr(png);
    if (feof(png_get_io_ptr(png))) {
        report_file(picture->path, "the PNG is cut short; copy or export it again");
    } else {
        report_file(picture->path, "the PNG is damaged (%s); export it again", reason);
    }
    png_longjmp(png, 1);
}

// libpng drops a damaged optional chunk and goes on, which matters only if it is the transparency.
static void on_warning(png_structp png, png_const_charp reason) {
    if (strcmp(reason, "tRNS: CRC error") == 0) {
        png_error(png, reason);
    }
}

// The stated palette, or a grey picture's levels. Entries past its end are black, as in viewers.
static void read_palette(const Reader *reader) {
    png_color greys[MAX_PALETTE_ENTRIES];
    png_colorp colours = greys;
    png_bytep alphas = NULL;
    png_color_16p clear = NULL;
    const int depth = png_get_bit_depth(reader->png, reader->info);
    int colour_count = 1 << depth;
    int alpha_count = 0;
    png_get_tRNS(reader->png, reader->info, &alphas, &alpha_count, &clear);
    if (reader->has_own_palette) {
        png_get_PLTE(reader->png, reader->info, &colours, &colour_count);
    } else {
        png_build_grayscale_palette(depth, greys);
    }
    for (int i = 0; i < MAX_PALETTE_ENTRIES; i++) {
        const png_color rgb = i < colour_count ? colours[i] : (png_color){0};
        const uint8_t alpha = reader->has_own_palette && i < alpha_count ? alphas[i] : UINT8_MAX;
        reader->picture->palette[i] = (Colour){rgb.red, rgb.green, rgb.blue, alpha};
    }
    if (!reader->has_own_palette && alpha_count) {
        reader->picture->palette[clear->gray % colour_count].alpha = 0;
    }
}

static void read_rows(const Reader *reader, uint8_t *pixels) {
    const int passes = png_set_interlace_handling(reader->png);
    png_read_update_info(reader->png, reader->info);
    for (int pass = 0; pass < passes; pass++) {
        for (size_t y = 0; y < reader->picture->height; y++) {
            png_read_row(reader->png, pixels + y * png_get_rowbytes(reader->png, reader->info),
                         NULL);
        }
    }
}

// Only one row is ever held in direct colour. Each pass of an interlaced file fills some columns
// of some rows.
static void index_rows(Reader *reader) {
    Picture *picture = reader->picture;
    for (size_t entry = 0; entry < MAX_PALETTE_ENTRIES; entry++) {
        picture->palette[entry] = OPAQUE_BLACK;
    }
    const int passes = png_set_interlace_handling(reader->png);
    png_read_update_info(reader->png, reader->info);
    const size_t channels = png_get_channels(reader->png, reader->info);
    reader->row = allocate(picture->width, sizeof(Colour));
    for (int pass = 0; pass < passes; pass++) {
        const size_t first = passes > 1 ? (size_t)PNG_PASS_START_COL(pass) : 0;
        const size_t step = passes > 1 ? (size_t)PNG_PASS_COL_OFFSET(pass) : 1;
        for (size_t y = 0; y < picture->height; y++) {
            png_read_row(reader->png, reader->row, NULL);
            if (passes == 1 || PNG_ROW_IN_INTERLACE_PASS(y, pass)) {
                colour_index_row(reader->index, reader->row, channels, y, first, step);
            }
        }
    }
}

static bool read_pixels(Reader *reader) {
    png_structp png = reader->png;
    Picture *picture = reader->picture;
    png_read_info(png, reader->info);
    picture->width = png_get_image_width(png, reader->info);
    picture->height = png_get_image_height(png, reader->info);
    if (picture->width > MAX_PICTURE_SIDE || picture->height > MAX_PICTURE_SIDE) {
        return report_file(picture->path, "%zux%zu is over the limit of %dx%d; split the picture",
                           picture->width, picture->height, MAX_PICTURE_SIDE, MAX_PICTURE_SIDE);
    }
    if (reader->check_size && !reader->check_size(picture)) {
        return false;
    }
    const size_t count = picture->width * picture->height;
    const int type = png_get_color_type(png, reader->info);
    const bool is_byte_grey =
        type == PNG_COLOR_TYPE_GRAY && png_get_bit_depth(png, reader->info) <= 8;
    reader->has_own_palette = type == PNG_COLOR_TYPE_PALETTE;
    if (reader->has_own_palette || (is_byte_grey && reader->index)) {
        read_palette(reader);
        png_set_packing(png);
        picture->entries = allocate_to_fill(count);
        read_rows(reader, picture->entries);
    } else {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        if (reader->index) {
            picture->entries = allocate_to_fill(count);
            index_rows(reader);
        } else {
            png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
            picture->colours = allocate(count, sizeof(Colour));
            read_rows(reader, (uint8_t *)picture->colours);
        }
    }
    png_read_end(png, NULL);
    return true;
}

static bool read_guarded(Reader *reader) {
    if (setjmp(png_jmpbuf(reader->png))) {
        return false;
    }
    return read_pixels(reader);
}

static bool read_after_signature(FILE *file, Reader *reader) {
    png_structp png = reader->png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, reader->picture, on_error, on_warning);
    reader->info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_sig_bytes(png, SIGNATURE_BYTES);
    // Lifted so that every oversized picture gets the same message, with its size.
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Text and colour profiles play no part, and may be huge once inflated.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, ALL_ANCILLARY_CHUNKS);
    png_set_check_for_invalid_index(png, 0);
    const bool ok = read_guarded(reader);
    png_destroy_read_struct(&reader->png, &reader->info, NULL);
    free(reader->row);
    return ok;
}

static bool read_and_close(const char *path, FILE *file, Reader *reader) {
    *reader->picture = (Picture){.path = path};
    if (!file) {
        return false;
    }
    uint8_t signature[SIGNATURE_BYTES];
    const size_t size = fread(signature, 1, sizeof signature, file);
    const bool ok = has_png_signature(signature, size)
                        ? read_after_signature(file, reader)
                        : report_file(path, "this is %s; export the picture as PNG",
                                      size ? "not a PNG file" : "an empty file");
    fclose(file);
    return ok;
}

bool read_png(const char *path, Picture *picture) {
    return read_and_close(path, input_open(path), &(Reader){.picture = picture});
}

bool read_png_sized(const char *path, SizeCheck check_size, Picture *picture) {
    return read_and_close(path, input_open(path),
                          &(Reader){.picture = picture, .check_size = check_size});
}

bool read_png_bytes(const char *name, const void *data, size_t size, Picture *picture) {
    return read_and_close(name, fmemopen((void *)data, size, "rb"), &(Reader){.picture = picture});
}

bool read_png_indexed(const char *path, const MasterPalette *master, Picture *picture,
                      bool *has_own_palette) {
    ColourIndex index;
    colour_index_start(&index, master, picture);
    Reader reader = {.picture = picture, .index = &index};
    const bool ok = read_and_close(path, input_open(path), &reader);
    *has_own_palette = reader.has_own_palette;
    return ok;
}

bool encode_png(const Picture *picture, uint32_t entry_count, Bytes *file) {
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)picture->width,
        .height = (png_uint_32)picture->height,
        .format = picture->entries ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGBA,
        .colormap_entries = entry_count,
    };
    file->size = file->capacity = PNG_IMAGE_PNG_SIZE_MAX(image);
    file->data = allocate(file->capacity, 1);
    const void *pixels = picture->entries ? (const void *)picture->entries : picture->colours;
    return png_image_write_to_memory(&image, file->data, &file->size, 0, pixels, 0,
                                     picture->palette) ||
           report_file(picture->path, "cannot be made into a PNG (%s)", image.message);
}

static void on_written(png_structp png, png_bytep data, size_t size) {
    bytes_append(png_get_io_ptr(png), data, size);
}

static void on_flushed(png_structp png) {
    (void)png;
}

// Writing to memory fails only for want of it, and libpng then ends the run.
void encode_png_rows(size_t width, size_t height, RowPainter paint, const void *scene,
                     Bytes *file) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, on_written, on_flushed);
    png_set_IHDR(png, info, (png_uint_32)width, (png_uint_32)height, 8, PNG_COLOR_TYPE_RGB_ALPHA,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_write_info(png, info);
    Colour *row = allocate(width, sizeof *row);
    for (size_t y = 0; y < height; y++) {
        paint(scene, y, row);
        png_write_row(png, (png_const_bytep)row);
    }
    free(row);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
}
