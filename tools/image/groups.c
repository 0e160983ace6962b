#include "image/groups.h"

#include "image/tiles.h"

#define GROUP_BITS ((UINT8_MAX - (GROUP_SIZE - 1)) * EACH_BYTE)

enum {
    NO_ENTRY = -1
};

bool is_backdrop(const Art *art, uint8_t entry) {
    const Colour *palette = art->picture.palette;
    return art->has_transparency
               ? is_transparent(palette[entry])
               : entry % GROUP_SIZE == 0 && looks_same(palette[entry], palette[0]);
}

static size_t count_group_mates(const Art *art, Area area, uint8_t entry) {
    size_t count = 0;
    for (size_t i = 0; i < area.width * area.height; i++) {
        const uint8_t other = art->picture.entries[area_pixel(&art->picture, area, i)];
        count += other / GROUP_SIZE == entry / GROUP_SIZE && !is_backdrop(art, other);
    }
    return count;
}

// The group with fewer pixels is the likelier slip, even if it came first.
static Clash blame_the_rarer(const Art *art, Area area, Clash clash) {
    if (is_backdrop(art, clash.rival) ||
        count_group_mates(art, area, clash.entry) <= count_group_mates(art, area, clash.rival)) {
        return clash;
    }
    bool rival[MAX_PALETTE_ENTRIES] = {false};
    rival[clash.rival] = true;
    Area pixel = area;
    find_entries(&art->picture, area, rival, &pixel);
    return (Clash){pixel.x, pixel.y, clash.rival, clash.entry};
}

bool find_group(const Art *art, Area area, uint8_t *group, Clash *clash) {
    const Picture *picture = &art->picture;
    int member = NO_ENTRY; // the first entry that is not the backdrop
    int head = NO_ENTRY;   // the first that is stored as 0
    for (size_t y = area.y; y < area.y + area.height; y++) {
        for (size_t x = area.x; x < area.x + area.width; x++) {
            const uint8_t entry = picture->entries[y * picture->width + x];
            int rival = NO_ENTRY;
            if (entry % GROUP_SIZE == 0 && !art->has_transparency) {
                head = head == NO_ENTRY ? entry : head;
                if (!looks_same(picture->palette[entry], picture->palette[head])) {
                    rival = head;
                }
            }
            if (!is_backdrop(art, entry)) {
                member = member == NO_ENTRY ? entry : member;
                if (entry / GROUP_SIZE != member / GROUP_SIZE) {
                    rival = member;
                }
            }
            if (rival != NO_ENTRY) {
                *clash = blame_the_rarer(art, area, (Clash){x, y, entry, (uint8_t)rival});
                return false;
            }
        }
    }
    *group = member == NO_ENTRY ? 0 : (uint8_t)(member / GROUP_SIZE);
    return true;
}

static uint64_t merge_bytes(uint64_t bytes) {
    bytes |= bytes >> 32;
    bytes |= bytes >> 16;
    return (bytes | bytes >> 8) & UINT8_MAX;
}

// The usual tiles, a row at a time: all in one group, or that and entry 0 as the backdrop.
static bool plainly_keeps_to_a_group(const uint8_t *entries, size_t pitch, bool zero_is_backdrop) {
    const uint64_t first = *entries * EACH_BYTE;
    uint64_t any = 0, differences = 0;
#pragma GCC unroll 8
    for (size_t row = 0; row < TILE_SIDE; row++) {
        any |= eight_entries(entries + row * pitch);
        differences |= eight_entries(entries + row * pitch) ^ first;
    }
    if (!(differences & GROUP_BITS)) {
        return true;
    }
    const uint64_t group = merge_bytes(any) * EACH_BYTE;
    differences = 0;
#pragma GCC unroll 8
    for (size_t row = 0; row < TILE_SIDE; row++) {
        const uint64_t pixels = eight_entries(entries + row * pitch);
        const uint64_t members = ((pixels | pixels >> 1) & EACH_BYTE) * UINT8_MAX;
        differences |= pixels ^ (group & members);
    }
    return zero_is_backdrop && !(differences & GROUP_BITS);
}

bool tiles_keep_to_groups(const Art *art) {
    const Picture *picture = &art->picture;
    const bool zero_is_backdrop = is_backdrop(art, 0);
    for (size_t y = 0; y < picture->height; y += TILE_SIDE) {
        for (size_t x = 0; x < picture->width; x += TILE_SIDE) {
            uint8_t group;
            Clash clash;
            if (!plainly_keeps_to_a_group(&picture->entries[y * picture->width + x], picture->width,
                                          zero_is_backdrop) &&
                !find_group(art, (Area){x, y, TILE_SIDE, TILE_SIDE}, &group, &clash)) {
                return false;
            }
        }
    }
    return true;
}

static void mark_clash(Art *art, Area area, Clash clash, size_t side) {
    bool strays[MAX_PALETTE_ENTRIES];
    for (size_t entry = 0; entry < MAX_PALETTE_ENTRIES; entry++) {
        strays[entry] = entry == clash.entry || (entry / GROUP_SIZE != clash.rival / GROUP_SIZE &&
                                                 !is_backdrop(art, (uint8_t)entry));
    }
    if (marks_add(&art->marks, &art->picture, area, strays)) {
        const Colour *palette = art->picture.palette;
        const int head = clash.rival / GROUP_SIZE * GROUP_SIZE;
        report_pixel(art->picture.path, clash.x, clash.y,
                     "palette entry %d (%s) shares its %zux%zu %s with entry %d (%s), from another "
                     "group of four colours; repaint it with one of entries %d-%d",
                     clash.entry, colour_name(palette[clash.entry]).text, side, side,
                     side == TILE_SIDE ? "tile" : "block", clash.rival,
                     colour_name(palette[clash.rival]).text, head, head + GROUP_SIZE - 1);
    }
}

bool check_groups(Art *art, size_t side, Bytes *groups) {
    const size_t count = picture_square_count(&art->picture, side);
    const size_t marked = art->marks.count;
    for (size_t square = 0; square < count && marks_want_more(&art->marks); square++) {
        const Area area = picture_square(&art->picture, side, square);
        uint8_t group;
        Clash clash;
        if (!find_group(art, area, &group, &clash)) {
            mark_clash(art, area, clash, side);
        } else if (groups) {
            bytes_push(groups, group);
        }
    }
    return art->marks.count == marked;
}

bool check_nes_entries(Art *art) {
    bool strays[MAX_PALETTE_ENTRIES] = {false};
    for (size_t entry = NES_PALETTE_BYTES; entry < MAX_PALETTE_ENTRIES; entry++) {
        strays[entry] = !is_backdrop(art, (uint8_t)entry);
    }
    Area pixel;
    if (!mark_tiles_using(art, strays, &pixel)) {
        return true;
    }
    const uint8_t entry = entry_at(&art->picture, pixel);
    return report_pixel(art->picture.path, pixel.x, pixel.y,
                        "palette entry %d (%s) is beyond the console's four palettes; move its "
                        "colour into entries 0-%d",
                        entry, colour_name(art->picture.palette[entry]).text,
                        NES_PALETTE_BYTES - 1);
}

void list_nes_colours(const Art *art, uint8_t colours[NES_PALETTE_BYTES]) {
    for (size_t entry = 0; entry < NES_PALETTE_BYTES; entry++) {
        colours[entry] = nearest_nes_colour(&art->master, art->picture.palette[entry]);
    }
}
