#include "image/png_file.h"

#include "io/input.h"

#include <png.h>

enum {
    SIGNATURE_BYTES = 8
};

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

// Warnings concern colour profiles and other chunks that play no part here.
static void on_warning(png_structp png, png_const_charp reason) {
    (void)png;
    (void)reason;
}

static void read_palette(png_structp png, png_infop info, Picture *picture) {
    png_colorp colours = NULL;
    png_bytep alphas = NULL;
    int colour_count = 0;
    int alpha_count = 0;
    png_get_PLTE(png, info, &colours, &colour_count);
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < colour_count; i++) {
        picture->palette[i] = (Colour){colours[i].red, colours[i].green, colours[i].blue,
                                       i < alpha_count ? alphas[i] : UINT8_MAX};
    }
}

static bool read_pixels(png_structp png, png_infop info, Picture *picture) {
    png_read_info(png, info);
    picture->width = png_get_image_width(png, info);
    picture->height = png_get_image_height(png, info);
    if (picture->width > MAX_PICTURE_SIDE || picture->height > MAX_PICTURE_SIDE) {
        return report_file(picture->path, "%zux%zu is over the limit of %dx%d; split the picture",
                           picture->width, picture->height, MAX_PICTURE_SIDE, MAX_PICTURE_SIDE);
    }
    uint8_t *pixels;
    if (png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE) {
        read_palette(png, info, picture);
        png_set_packing(png);
        pixels = picture->entries = allocate(picture->width * picture->height, 1);
    } else {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
        picture->colours = allocate(picture->width * picture->height, sizeof(Colour));
        pixels = (uint8_t *)picture->colours;
    }
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (size_t y = 0; y < picture->height; y++) {
            png_read_row(png, pixels + y * png_get_rowbytes(png, info), NULL);
        }
    }
    png_read_end(png, NULL);
    return true;
}

static bool read_guarded(png_structp png, png_infop info, Picture *picture) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    return read_pixels(png, info, picture);
}

static bool read_after_signature(FILE *file, Picture *picture) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, picture, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_sig_bytes(png, SIGNATURE_BYTES);
    // Lifted so that every oversized picture gets the same message, with its size.
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    const bool ok = read_guarded(png, info, picture);
    png_destroy_read_struct(&png, &info, NULL);
    return ok;
}

static bool read_and_close(const char *path, FILE *file, Picture *picture) {
    *picture = (Picture){.path = path};
    if (!file) {
        return false;
    }
    uint8_t signature[SIGNATURE_BYTES];
    const size_t size = fread(signature, 1, sizeof signature, file);
    const bool ok = has_png_signature(signature, size)
                        ? read_after_signature(file, picture)
                        : report_file(path, "this is %s; export the picture as PNG",
                                      size ? "not a PNG file" : "an empty file");
    fclose(file);
    return ok;
}

bool read_png(const char *path, Picture *picture) {
    return read_and_close(path, input_open(path), picture);
}

bool read_png_bytes(const char *name, const void *data, size_t size, Picture *picture) {
    return read_and_close(name, fmemopen((void *)data, size, "rb"), picture);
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
