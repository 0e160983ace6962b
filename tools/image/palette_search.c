#include "image/palette_search.h"

#include "image/groups.h"
#include "image/nes_colour.h"

#include <stdlib.h>
#include <string.h>

// A bit for each NES colour.
typedef uint64_t ColourSet;

typedef struct {
    ColourSet *blocks;
    size_t block_count;
    size_t pixels[NES_COLOUR_COUNT]; // how many have each colour
    uint8_t backdrop;
    ColourSet palettes[NES_GROUPS]; // each includes the backdrop
    size_t furthest;                // no attempt has got past this block
} Search;

static ColourSet only(uint8_t colour) {
    return (ColourSet)1 << colour;
}

static bool fits_one_palette(ColourSet colours) {
    return __builtin_popcountll(colours) <= GROUP_SIZE;
}

// Returns NES_GROUPS if no palette has all the colours.
static size_t palette_holding(const Search *search, ColourSet colours) {
    size_t group = 0;
    while (group < NES_GROUPS && (colours & ~search->palettes[group])) {
        group++;
    }
    return group;
}

// Fills `numbers` with each pixel's NES colour, and notes the colours of each block.
static bool survey(const Picture *picture, uint8_t *numbers, Search *search) {
    for (size_t block = 0; block < search->block_count; block++) {
        const Area area = picture_square(picture, BLOCK_SIDE, block);
        for (size_t y = area.y; y < area.y + area.height; y++) {
            for (size_t x = area.x; x < area.x + area.width; x++) {
                const Colour colour = picture_colour(picture, x, y);
                const uint8_t number =
                    is_transparent(colour) ? NES_BLACK : nearest_nes_colour(colour);
                numbers[y * picture->width + x] = number;
                search->pixels[number]++;
                search->blocks[block] |= only(number);
                if (!fits_one_palette(search->blocks[block])) {
                    return report_pixel(picture->path, x, y,
                                        "NES colour $%02X is a fifth colour in the 16x16 block at "
                                        "%zu,%zu; repaint the block in four",
                                        number, area.x, area.y);
                }
            }
        }
    }
    return true;
}

// Each level adds a colour to a palette, so the recursion is at most twelve deep.
static bool place_blocks(Search *search, size_t block) {
    while (block < search->block_count &&
           palette_holding(search, search->blocks[block]) < NES_GROUPS) {
        block++;
    }
    if (block == search->block_count) {
        return true;
    }
    search->furthest = block > search->furthest ? block : search->furthest;
    for (size_t group = 0; group < NES_GROUPS; group++) {
        const ColourSet before = search->palettes[group];
        search->palettes[group] |= search->blocks[block];
        if (fits_one_palette(search->palettes[group]) && place_blocks(search, block + 1)) {
            return true;
        }
        search->palettes[group] = before;
        if (before == only(search->backdrop)) {
            break; // the palettes after an empty one are empty too
        }
    }
    return false;
}

// Tries each colour as the backdrop, the commonest first.
static bool find_palettes(const Picture *picture, Search *search) {
    for (;;) {
        for (uint8_t colour = 0; colour < NES_COLOUR_COUNT; colour++) {
            if (search->pixels[colour] > search->pixels[search->backdrop]) {
                search->backdrop = colour;
            }
        }
        if (search->pixels[search->backdrop] == 0) {
            break;
        }
        search->pixels[search->backdrop] = 0;
        for (size_t group = 0; group < NES_GROUPS; group++) {
            search->palettes[group] = only(search->backdrop);
        }
        if (place_blocks(search, 0)) {
            return true;
        }
    }
    const Area area = picture_square(picture, BLOCK_SIDE, search->furthest);
    return report_pixel(picture->path, area.x, area.y,
                        "no backdrop and four palettes of three colours can show this 16x16 block "
                        "as well as those before it; repaint it in the colours of another block");
}

// Each group is the backdrop, then its colours from dark to light, then black.
static void write_palette(const Search *search, Picture *picture,
                          uint8_t entry_of[NES_GROUPS][NES_COLOUR_COUNT]) {
    memset(picture->palette, 0, sizeof picture->palette);
    for (size_t group = 0; group < NES_GROUPS; group++) {
        Colour *colours = &picture->palette[group * GROUP_SIZE];
        size_t count = 0;
        colours[count++] = nes_colour_shown(search->backdrop);
        for (uint8_t colour = 0; colour < NES_COLOUR_COUNT; colour++) {
            if (colour != search->backdrop && (search->palettes[group] & only(colour))) {
                colours[count++] = nes_colour_shown(colour);
            }
        }
        qsort(colours + 1, count - 1, sizeof *colours, compare_brightness);
        for (size_t i = 0; i < count; i++) {
            entry_of[group][nearest_nes_colour(colours[i])] = (uint8_t)(group * GROUP_SIZE + i);
        }
    }
}

static void repaint(const Search *search, const uint8_t *numbers, Picture *picture) {
    uint8_t entry_of[NES_GROUPS][NES_COLOUR_COUNT] = {{0}};
    write_palette(search, picture, entry_of);
    picture_set_entries(picture, allocate(picture->width * picture->height, 1));
    for (size_t block = 0; block < search->block_count; block++) {
        const Area area = picture_square(picture, BLOCK_SIDE, block);
        const size_t group = palette_holding(search, search->blocks[block]);
        for (size_t i = 0; i < area.width * area.height; i++) {
            const size_t at = area_pixel(picture, area, i);
            picture->entries[at] = entry_of[group][numbers[at]];
        }
    }
}

bool index_for_blocks(Picture *picture) {
    Search search = {.block_count = picture_square_count(picture, BLOCK_SIDE)};
    search.blocks = allocate(search.block_count, sizeof *search.blocks);
    uint8_t *numbers = allocate(picture->width * picture->height, 1);
    const bool ok = survey(picture, numbers, &search) && find_palettes(picture, &search);
    if (ok) {
        repaint(&search, numbers, picture);
    }
    free(numbers);
    free(search.blocks);
    return ok;
}
