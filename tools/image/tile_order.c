#include "image/tile_order.h"

#include "image/groups.h"
#include "image/tiles.h"

#include <stdlib.h>

// The new number of each entry, and the palette that goes with them.
typedef struct {
    uint8_t entries[MAX_PALETTE_ENTRIES];
    Colour palette[MAX_PALETTE_ENTRIES];
} Order;

static void apply_order(const Order *order, const bool used[MAX_PALETTE_ENTRIES],
                        Picture *picture) {
    bool moves = false;
    for (size_t entry = 0; entry < MAX_PALETTE_ENTRIES; entry++) {
        moves |= used[entry] && order->entries[entry] != entry;
    }
    uint8_t *entries = picture->entries;
    const size_t count = moves ? picture->width * picture->height : 0;
#pragma GCC unroll 8
    for (size_t at = 0; at < count; at++) {
        entries[at] = order->entries[entries[at]];
    }
    memcpy(picture->palette, order->palette, sizeof order->palette);
}

// ---- The artist's order

// The member that a group can give up: a transparent one, or else one that no pixel uses.
// Returns the head if there is none.
static size_t find_gap(const Picture *picture, const bool *used, size_t head) {
    size_t gap = head;
    for (size_t entry = head + 1; entry < head + GROUP_SIZE; entry++) {
        if (is_transparent(picture->palette[entry])) {
            return entry;
        }
        gap = gap == head && !used[entry] ? entry : gap;
    }
    return gap;
}

// Leaves a group's head to transparency. Returns false if four opaque colours fill the group.
static bool clear_head(const Picture *picture, const bool *used, size_t head, Order *order) {
    if (used[head] && !is_transparent(picture->palette[head])) {
        const size_t gap = find_gap(picture, used, head);
        if (gap == head) {
            return false;
        }
        for (size_t entry = head; entry < gap; entry++) {
            order->entries[entry]++;
            order->palette[entry + 1] = picture->palette[entry];
        }
        order->palette[head] = (Colour){0};
    }
    for (size_t entry = head + 1; entry < head + GROUP_SIZE; entry++) {
        if (used[entry] && is_transparent(picture->palette[entry])) {
            order->entries[entry] = (uint8_t)head;
            order->palette[head].alpha = 0;
        }
    }
    return true;
}

// Paint programs let one entry be transparent, so a palette laid out as the console's repeats it
// at the other heads in opaque paint.
static bool repeats_the_backdrop(const Picture *picture, size_t head) {
    Colour backdrop = picture->palette[0];
    backdrop.alpha = UINT8_MAX;
    return is_transparent(picture->palette[0]) && looks_same(picture->palette[head], backdrop);
}

static bool put_transparency_first(Art *art) {
    Picture *picture = &art->picture;
    bool used[MAX_PALETTE_ENTRIES] = {false};
    bool strays[MAX_PALETTE_ENTRIES] = {false};
    list_used_entries(picture, used);
    Order order;
    memcpy(order.palette, picture->palette, sizeof order.palette);
    for (size_t entry = 0; entry < MAX_PALETTE_ENTRIES; entry++) {
        order.entries[entry] = (uint8_t)entry;
    }
    bool ok = true;
    for (size_t head = 0; head < MAX_PALETTE_ENTRIES; head += GROUP_SIZE) {
        if (clear_head(picture, used, head, &order)) {
            continue;
        }
        if (repeats_the_backdrop(picture, head)) {
            order.palette[head].alpha = 0;
            report_file(picture->path,
                        "warning: palette entry %zu becomes 0 although it is opaque, as it repeats "
                        "entry 0 and its group is full; paint with entry 0 if that is meant",
                        head);
        } else {
            strays[head] = true;
            ok = false;
        }
    }
    Area pixel;
    if (!ok && mark_tiles_using(art, strays, &pixel)) {
        const uint8_t head = entry_at(picture, pixel);
        return report_pixel(picture->path, pixel.x, pixel.y,
                            "palette entry %d (%s) is opaque but would become 0, and art with "
                            "transparency has three colours to a group; make the entry "
                            "transparent, or repaint it with one of entries %d-%d",
                            head, colour_name(picture->palette[head]).text, head + 1,
                            head + GROUP_SIZE - 1);
    }
    apply_order(&order, used, picture);
    return true;
}

// ---- By colour

typedef struct {
    Colour colour; // first, for compare_brightness
    size_t pixels;
} Use;

static size_t find_use(const Use *uses, size_t count, Colour colour) {
    size_t index = 0;
    while (index < count && !looks_same(uses[index].colour, colour)) {
        index++;
    }
    return index;
}

static size_t list_uses(const Picture *picture, const bool *used, Use *uses) {
    size_t count = 0;
    for (size_t entry = 0; entry < MAX_PALETTE_ENTRIES; entry++) {
        if (used[entry] && find_use(uses, count, picture->palette[entry]) == count) {
            uses[count++] = (Use){picture->palette[entry], 0};
        }
    }
    return count;
}

static int compare_commonest_first(const void *left, const void *right) {
    const Use *a = left, *b = right;
    return a->pixels == b->pixels ? compare_brightness(a, b) : a->pixels < b->pixels ? 1 : -1;
}

// The rarer colours are the likelier slips of the brush.
static bool report_fifth_colour(Art *art, Use *uses, size_t count) {
    const Picture *picture = &art->picture;
    size_t pixels[MAX_PALETTE_ENTRIES] = {0};
    for (size_t at = 0; at < picture->width * picture->height; at++) {
        pixels[picture->entries[at]]++;
    }
    for (size_t entry = 0; entry < MAX_PALETTE_ENTRIES; entry++) {
        if (pixels[entry]) {
            uses[find_use(uses, count, picture->palette[entry])].pixels += pixels[entry];
        }
    }
    qsort(uses, count, sizeof *uses, compare_commonest_first);
    bool strays[MAX_PALETTE_ENTRIES];
    for (size_t entry = 0; entry < MAX_PALETTE_ENTRIES; entry++) {
        strays[entry] = find_use(uses, GROUP_SIZE, picture->palette[entry]) == GROUP_SIZE;
    }
    Area pixel = {0};
    mark_tiles_using(art, strays, &pixel);
    return report_pixel(picture->path, pixel.x, pixel.y,
                        "%s is a fifth colour after %s, %s, %s and %s, and tiles have four; "
                        "repaint it, or for more palettes use 'screen', 'sprite' or an indexed PNG "
                        "in which each tile keeps to one group of four entries",
                        colour_name(picture_colour(picture, pixel.x, pixel.y)).text,
                        colour_name(uses[0].colour).text, colour_name(uses[1].colour).text,
                        colour_name(uses[2].colour).text, colour_name(uses[3].colour).text);
}

static bool order_by_colour(Art *art) {
    Picture *picture = &art->picture;
    bool used[MAX_PALETTE_ENTRIES] = {false};
    list_used_entries(picture, used);
    Use uses[MAX_PALETTE_ENTRIES] = {0};
    const size_t count = list_uses(picture, used, uses);
    if (count > GROUP_SIZE) {
        return art->has_own_palette ? check_groups(art, TILE_SIDE, NULL)
                                    : report_fifth_colour(art, uses, count);
    }
    qsort(uses, count, sizeof *uses, compare_brightness);
    Order order = {0};
    for (size_t entry = 0; entry < MAX_PALETTE_ENTRIES; entry++) {
        order.entries[entry] = (uint8_t)find_use(uses, count, picture->palette[entry]);
    }
    for (size_t i = 0; i < count; i++) {
        if (!is_transparent(uses[i].colour)) {
            order.palette[i] = uses[i].colour;
        }
    }
    apply_order(&order, used, picture);
    return true;
}

bool order_for_tiles(Art *art) {
    if (art->has_own_palette && tiles_keep_to_groups(art)) {
        return !art->has_transparency || put_transparency_first(art);
    }
    return order_by_colour(art);
}
