#include "image/art.h"

#include "image/png_file.h"

static bool uses_transparency(const Picture *picture) {
    int first = 0;
    while (first < MAX_PALETTE_ENTRIES && !is_transparent(picture->palette[first])) {
        first++;
    }
    if (first == MAX_PALETTE_ENTRIES) {
        return false;
    }
    // Usually this settles it within a few pixels.
    bool found = memchr(picture->entries, first, picture->width * picture->height) != NULL;
    if (!found) {
        bool used[MAX_PALETTE_ENTRIES] = {false};
        list_used_entries(picture, used);
        for (int entry = first; entry < MAX_PALETTE_ENTRIES; entry++) {
            found |= used[entry] && is_transparent(picture->palette[entry]);
        }
    }
    return found;
}

bool art_read(const char *path, const char *palette_path, Art *art) {
    *art = (Art){.master = default_master_palette()};
    if ((palette_path && !read_master_palette(palette_path, &art->master)) ||
        !read_png_indexed(path, &art->master, &art->picture, &art->has_own_palette)) {
        return false;
    }
    art->has_transparency = uses_transparency(&art->picture);
    return true;
}

void art_free(Art *art) {
    picture_free(&art->picture);
    marks_free(&art->marks);
}

void list_used_entries(const Picture *picture, bool used[MAX_PALETTE_ENTRIES]) {
    const uint8_t *entries = picture->entries;
    const size_t count = picture->width * picture->height;
#pragma GCC unroll 8
    for (size_t at = 0; at < count; at++) {
        used[entries[at]] = true;
    }
}

bool find_entries(const Picture *picture, Area area, const bool entries[MAX_PALETTE_ENTRIES],
                  Area *pixel) {
    for (size_t y = area.y; y < area.y + area.height; y++) {
        for (size_t x = area.x; x < area.x + area.width; x++) {
            if (entries[picture->entries[y * picture->width + x]]) {
                *pixel = (Area){x, y, 1, 1};
                return true;
            }
        }
    }
    return false;
}

uint8_t entry_at(const Picture *picture, Area pixel) {
    return picture->entries[pixel.y * picture->width + pixel.x];
}
