#include "image/colouring.h"

#include "image/cell_colours.h"
#include "image/groups.h"

#include <stdlib.h>

// ---- The artist's palettes

// The console shows every head as the backdrop, and a sprite shows everything else.
static bool has_console_entries(const Art *art, Purpose purpose) {
    const Colour *palette = art->picture.palette;
    bool used[MAX_PALETTE_ENTRIES] = {false};
    list_used_entries(&art->picture, used);
    for (size_t entry = 0; entry < MAX_PALETTE_ENTRIES; entry++) {
        const bool is_head = entry % GROUP_SIZE == 0;
        const bool suits = purpose == FOR_SPRITES
                               ? is_head == is_backdrop(art, (uint8_t)entry)
                               : !is_head || looks_same(palette[entry], palette[0]);
        if (used[entry] && (entry >= NES_PALETTE_BYTES || !suits)) {
            return false;
        }
    }
    return true;
}

static bool keep_own_palettes(const Art *art, CellGrid grid, Colouring *colouring) {
    const size_t count = picture_cell_count(&art->picture, grid);
    for (size_t cell = 0; cell < count; cell++) {
        Clash clash;
        if (!find_group(art, picture_cell(&art->picture, grid, cell), &colouring->groups[cell],
                        &clash)) {
            return false;
        }
    }
    list_nes_colours(art, colouring->palette);
    for (size_t group = 0; group < NES_GROUPS; group++) {
        colouring->palette[group * GROUP_SIZE] = colouring->palette[0];
        for (size_t entry = 0; entry < NES_PALETTE_BYTES; entry++) {
            colouring->bits[group][entry] = entry % GROUP_SIZE;
        }
    }
    return true;
}

// ---- Palettes found by search

typedef struct {
    Colour colour; // first, for compare_brightness
    uint8_t number;
} Shade;

// A palette is the backdrop, then its colours from dark to light, then black.
static void fill_group(const Art *art, const CellColours *colours, const Palettes *palettes,
                       size_t group, Colouring *colouring) {
    Shade shades[GROUP_SIZE];
    size_t count = 0;
    for (size_t number = 0; number < NES_COLOUR_COUNT; number++) {
        if (number != palettes->backdrop && (palettes->palettes[group] & only_colour(number))) {
            shades[count++] = (Shade){art->master.shown[number], (uint8_t)number};
        }
    }
    qsort(shades, count, sizeof *shades, compare_brightness);
    uint8_t *palette = &colouring->palette[group * GROUP_SIZE];
    uint8_t bits[NES_COLOUR_COUNT] = {0};
    memset(palette, NES_BLACK, GROUP_SIZE);
    for (size_t i = 0; i < count; i++) {
        palette[i + 1] = shades[i].number;
        bits[shades[i].number] = (uint8_t)(i + 1);
    }
    if (palettes->backdrop != SEE_THROUGH) {
        palette[0] = palettes->backdrop;
    } else if (!art->has_transparency) {
        palette[0] = nearest_nes_colour(&art->master, picture_colour(&art->picture, 0, 0));
    }
    for (size_t entry = 0; entry < MAX_PALETTE_ENTRIES; entry++) {
        colouring->bits[group][entry] = bits[colours->numbers[entry]];
    }
}

// A sprite sheet with no transparency is taken to be drawn on the colour of its first pixel.
static CellColours survey(const Art *art, CellGrid grid, Purpose purpose) {
    const Picture *picture = &art->picture;
    const Colour clear = {0};
    const Colour ground = art->has_transparency ? clear : picture_colour(picture, 0, 0);
    CellColours colours = {.grid = grid};
    for (size_t entry = 0; entry < MAX_PALETTE_ENTRIES; entry++) {
        const Colour colour = picture->palette[entry];
        if (purpose == FOR_SPRITES && looks_same(colour, ground)) {
            colours.numbers[entry] = SEE_THROUGH;
        } else {
            colours.numbers[entry] =
                is_transparent(colour) ? NES_BLACK : nearest_nes_colour(&art->master, colour);
        }
    }
    survey_cells(picture, &colours);
    return colours;
}

static bool search_palettes(const Art *art, const CellColours *colours, Colouring *colouring) {
    Palettes palettes;
    if (!find_palettes(&colours->needs, &palettes)) {
        return false;
    }
    for (size_t group = 0; group < NES_GROUPS; group++) {
        fill_group(art, colours, &palettes, group, colouring);
    }
    for (size_t cell = 0; cell < colours->needs.block_count; cell++) {
        colouring->groups[cell] = (uint8_t)palette_holding(&palettes, colours->cells[cell]);
    }
    return true;
}

static bool search_another_ground(const Art *art, CellGrid grid, Colouring *colouring) {
    const CellColours colours = survey(art, grid, FOR_BACKGROUND);
    const bool ok = search_palettes(art, &colours, colouring);
    if (ok) {
        report_file(
            art->picture.path,
            "warning: NES colour $%02X was made transparent, as the sprites do not fit with "
            "that of pixel 0,0; to choose, save the sheet with transparency",
            colouring->palette[0]);
    }
    free(colours.cells);
    return ok;
}

bool colour_cells(Art *art, CellGrid grid, Purpose purpose, Colouring *colouring) {
    *colouring = (Colouring){.groups = allocate(picture_cell_count(&art->picture, grid), 1)};
    if (art->has_own_palette && has_console_entries(art, purpose) &&
        keep_own_palettes(art, grid, colouring)) {
        return true;
    }
    CellColours colours = survey(art, grid, purpose);
    const bool ground_is_a_guess = purpose == FOR_SPRITES && !art->has_transparency;
    const bool ok = search_palettes(art, &colours, colouring) ||
                    (ground_is_a_guess && search_another_ground(art, grid, colouring)) ||
                    blame_cells(art, &colours);
    free(colours.cells);
    return ok;
}

ShapePixels colour_shape(const Art *art, const Colouring *colouring, size_t cell, Area area) {
    const Picture *picture = &art->picture;
    const uint8_t *bits = colouring->bits[colouring->groups[cell]];
    ShapePixels shape = {0};
    for (size_t y = 0; y < area.height; y++) {
        for (size_t x = 0; x < area.width; x++) {
            shape.bits[y * TILE_SIDE + x] =
                bits[picture->entries[(area.y + y) * picture->width + area.x + x]];
        }
    }
    return shape;
}
