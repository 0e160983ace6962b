#include "image/groups.h"

#include "image/nes_colour.h"
#include "image/tiles.h"

#include <stdlib.h>
#include <string.h>

enum {
    NO_ENTRY = -1
};

bool is_backdrop(const Picture *picture, uint8_t entry) {
    return entry % GROUP_SIZE == 0 && looks_same(picture->palette[entry], picture->palette[0]);
}

static size_t count_group_mates(const Picture *picture, Area area, uint8_t entry) {
    size_t count = 0;
    for (size_t i = 0; i < area.width * area.height; i++) {
        const uint8_t other = picture->entries[area_pixel(picture, area, i)];
        count += other / GROUP_SIZE == entry / GROUP_SIZE && !is_backdrop(picture, other);
    }
    return count;
}

// The group with fewer pixels is the likelier slip, even if it came first.
static Clash blame_the_rarer(const Picture *picture, Area area, Clash clash) {
    if (is_backdrop(picture, clash.rival) || count_group_mates(picture, area, clash.entry) <=
                                                 count_group_mates(picture, area, clash.rival)) {
        return clash;
    }
    size_t i = 0;
    while (picture->entries[area_pixel(picture, area, i)] != clash.rival) {
        i++;
    }
    return (Clash){area.x + i % area.width, area.y + i / area.width, clash.rival, clash.entry};
}

static bool find_group(const Picture *picture, Area area, uint8_t *group, Clash *clash) {
    int member = NO_ENTRY; // the first entry that is not the backdrop
    int head = NO_ENTRY;   // the first that is stored as 0
    for (size_t y = area.y; y < area.y + area.height; y++) {
        for (size_t x = area.x; x < area.x + area.width; x++) {
            const uint8_t entry = picture->entries[y * picture->width + x];
            int rival = NO_ENTRY;
            if (entry % GROUP_SIZE == 0) {
                head = head == NO_ENTRY ? entry : head;
                if (!looks_same(picture->palette[entry], picture->palette[head])) {
                    rival = head;
                }
            }
            if (!is_backdrop(picture, entry)) {
                member = member == NO_ENTRY ? entry : member;
                if (entry / GROUP_SIZE != member / GROUP_SIZE) {
                    rival = member;
                }
            }
            if (rival != NO_ENTRY) {
                *clash = blame_the_rarer(picture, area, (Clash){x, y, entry, (uint8_t)rival});
                return false;
            }
        }
    }
    *group = member == NO_ENTRY ? 0 : (uint8_t)(member / GROUP_SIZE);
    return true;
}

static bool report_clash(const Picture *picture, const Clash *clash, size_t side) {
    const int first = clash->rival / GROUP_SIZE * GROUP_SIZE;
    return report_pixel(
        picture->path, clash->x, clash->y,
        "palette entry %d shares its %zux%zu %s with entry %d, from another group of "
        "four colours; repaint it with one of entries %d-%d",
        clash->entry, side, side, side == TILE_SIDE ? "tile" : "block", clash->rival, first,
        first + GROUP_SIZE - 1);
}

bool squares_keep_to_groups(const Picture *picture, size_t side, Clash *clash) {
    const size_t count = picture_square_count(picture, side);
    for (size_t square = 0; square < count; square++) {
        uint8_t group;
        if (!find_group(picture, picture_square(picture, side, square), &group, clash)) {
            return false;
        }
    }
    return true;
}

typedef struct {
    Colour colour; // first, for compare_brightness
    size_t pixels;
    size_t x, y; // where it is first used
} Use;

static size_t find_use(const Use *uses, size_t count, Colour colour) {
    size_t index = 0;
    while (index < count && !looks_same(uses[index].colour, colour)) {
        index++;
    }
    return index;
}

// Counts the pixels of each colour, and stops at the first pixel of a sixth.
static size_t count_uses(const Picture *picture, Use uses[GROUP_SIZE + 1]) {
    size_t count = 0;
    for (size_t y = 0; y < picture->height; y++) {
        for (size_t x = 0; x < picture->width; x++) {
            const Colour colour = picture_colour(picture, x, y);
            const size_t index = find_use(uses, count, colour);
            if (index > GROUP_SIZE) {
                return count;
            }
            if (index == count) {
                uses[count++] = (Use){colour, 0, x, y};
            }
            uses[index].pixels++;
        }
    }
    return count;
}

// The rarest colour is the likeliest slip of the brush.
static bool report_fifth_colour(const Picture *picture, const Use uses[GROUP_SIZE + 1]) {
    const Use *rarest = uses;
    for (const Use *use = uses; use <= uses + GROUP_SIZE; use++) {
        rarest = use->pixels <= rarest->pixels ? use : rarest;
    }
    const Colour colour = rarest->colour;
    char *name = is_transparent(colour)
                     ? format_text("transparency")
                     : format_text("#%02X%02X%02X", colour.red, colour.green, colour.blue);
    report_pixel(picture->path, rarest->x, rarest->y,
                 "%s is a fifth colour, and tiles have four; repaint it, or save an indexed PNG "
                 "in which each tile keeps to one group of four entries",
                 name);
    free(name);
    return false;
}

static void index_by_brightness(Picture *picture, Use *uses, size_t count) {
    qsort(uses, count, sizeof *uses, compare_brightness);
    uint8_t *entries = allocate(picture->width * picture->height, 1);
    for (size_t y = 0; y < picture->height; y++) {
        for (size_t x = 0; x < picture->width; x++) {
            entries[y * picture->width + x] =
                (uint8_t)find_use(uses, count, picture_colour(picture, x, y));
        }
    }
    picture_set_entries(picture, entries);
    memset(picture->palette, 0, sizeof picture->palette);
    for (size_t i = 0; i < count; i++) {
        if (!is_transparent(uses[i].colour)) {
            picture->palette[i] = uses[i].colour;
        }
    }
}

bool index_for_tiles(Picture *picture) {
    Clash clash = {0};
    if (picture->entries && squares_keep_to_groups(picture, TILE_SIDE, &clash)) {
        return true;
    }
    Use uses[GROUP_SIZE + 1] = {0};
    const size_t count = count_uses(picture, uses);
    if (count > GROUP_SIZE) {
        return picture->entries ? report_clash(picture, &clash, TILE_SIDE)
                                : report_fifth_colour(picture, uses);
    }
    index_by_brightness(picture, uses, count);
    return true;
}

bool check_nes_entries(const Picture *picture) {
    for (size_t at = 0; at < picture->width * picture->height; at++) {
        const uint8_t entry = picture->entries[at];
        if (entry >= NES_PALETTE_BYTES && !is_backdrop(picture, entry)) {
            return report_pixel(picture->path, at % picture->width, at / picture->width,
                                "palette entry %d is beyond the console's four palettes; move its "
                                "colour into entries 0-%d",
                                entry, NES_PALETTE_BYTES - 1);
        }
    }
    return true;
}

bool list_block_groups(const Picture *picture, Bytes *groups) {
    const size_t count = picture_square_count(picture, BLOCK_SIDE);
    for (size_t block = 0; block < count; block++) {
        uint8_t group;
        Clash clash;
        if (!find_group(picture, picture_square(picture, BLOCK_SIDE, block), &group, &clash)) {
            return report_clash(picture, &clash, BLOCK_SIDE);
        }
        bytes_push(groups, group);
    }
    return true;
}

void list_nes_colours(const Picture *picture, uint8_t colours[NES_PALETTE_BYTES]) {
    for (size_t entry = 0; entry < NES_PALETTE_BYTES; entry++) {
        colours[entry] = nearest_nes_colour(picture->palette[entry]);
    }
}
