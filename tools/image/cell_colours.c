#include "image/cell_colours.h"

#include <stdio.h>

typedef struct {
    size_t pixels[NES_COLOUR_COUNT];
} Census;

static ColourSet count_pixels(const Picture *picture, const CellColours *colours, Area area,
                              Census *census) {
    ColourSet set = 0;
    for (size_t y = area.y; y < area.y + area.height; y++) {
        for (size_t x = area.x; x < area.x + area.width; x++) {
            const uint8_t number = colours->numbers[picture->entries[y * picture->width + x]];
            census->pixels[number]++;
            set |= only_colour(number);
        }
    }
    return set;
}

// Returns the commonest colour, and strikes it off.
static uint8_t take_commonest(Census *census) {
    size_t commonest = 0;
    for (size_t colour = 1; colour < NES_COLOUR_COUNT; colour++) {
        commonest = census->pixels[colour] > census->pixels[commonest] ? colour : commonest;
    }
    census->pixels[commonest] = 0;
    return (uint8_t)commonest;
}

static bool is_for_sprites(const CellColours *colours) {
    return memchr(colours->numbers, SEE_THROUGH, sizeof colours->numbers) != NULL;
}

void survey_cells(const Picture *picture, CellColours *colours) {
    const size_t count = picture_cell_count(picture, colours->grid);
    colours->cells = allocate(count, sizeof *colours->cells);
    Census census = {0};
    ColourSet all = 0;
    for (size_t cell = 0; cell < count; cell++) {
        const Area area = picture_cell(picture, colours->grid, cell);
        colours->cells[cell] = count_pixels(picture, colours, area, &census);
        all |= colours->cells[cell];
    }
    PaletteNeeds *needs = &colours->needs;
    *needs = (PaletteNeeds){colours->cells, count, {SEE_THROUGH}, 1};
    if (!is_for_sprites(colours)) {
        needs->backdrop_count = (size_t)count_colours(all);
        for (size_t i = 0; i < needs->backdrop_count; i++) {
            needs->backdrops[i] = take_commonest(&census);
        }
    }
}

typedef struct {
    char text[sizeof "$00 $00 $00 $00"];
} SetName;

// Of one palette's colours at most.
static SetName set_name(ColourSet set) {
    SetName name = {"none"};
    size_t length = 0;
    for (size_t colour = 0; colour < NES_COLOUR_COUNT; colour++) {
        if (colour != SEE_THROUGH && (set & only_colour(colour))) {
            length += (size_t)snprintf(name.text + length, sizeof name.text - length, "%s$%02zX",
                                       length ? " " : "", colour);
        }
    }
    return name;
}

// Marks a cell's colours outside `kept`. For the first mark, returns true and a pixel of them.
static bool mark_cell(Art *art, const CellColours *colours, Area area, ColourSet kept,
                      Area *pixel) {
    bool strays[MAX_PALETTE_ENTRIES];
    for (size_t entry = 0; entry < MAX_PALETTE_ENTRIES; entry++) {
        strays[entry] = !(kept & only_colour(colours->numbers[entry]));
    }
    return marks_add(&art->marks, &art->picture, area, strays) &&
           find_entries(&art->picture, area, strays, pixel);
}

static void count_cells_using(const CellColours *colours, size_t users[NES_COLOUR_COUNT]) {
    for (size_t cell = 0; cell < colours->needs.block_count; cell++) {
        for (ColourSet set = colours->cells[cell]; set; set &= set - 1) {
            users[__builtin_ctzll(set)]++;
        }
    }
}

// The likelier slips of the brush are the colours that are rare, both here and in other cells.
static void blame_crowded(Art *art, const CellColours *colours, size_t cell,
                          const size_t users[NES_COLOUR_COUNT]) {
    const Picture *picture = &art->picture;
    const Area area = picture_cell(picture, colours->grid, cell);
    const bool sprites = is_for_sprites(colours);
    Census census = {0};
    count_pixels(picture, colours, area, &census);
    for (size_t colour = 0; colour < NES_COLOUR_COUNT; colour++) {
        census.pixels[colour] *= users[colour];
    }
    ColourSet kept = sprites ? only_colour(SEE_THROUGH) : 0;
    while (count_colours(kept) < GROUP_SIZE) {
        kept |= only_colour(take_commonest(&census));
    }
    Area pixel;
    if (mark_cell(art, colours, area, kept, &pixel)) {
        const uint8_t entry = entry_at(picture, pixel);
        const char *noun = sprites ? "sprite" : "block";
        report_pixel(picture->path, pixel.x, pixel.y,
                     "NES colour $%02X (%s) is a %s colour in the %zux%zu %s at %zu,%zu, after %s; "
                     "repaint the %s in %s",
                     colours->numbers[entry], colour_name(picture->palette[entry]).text,
                     sprites ? "fourth" : "fifth", colours->grid.cell_width,
                     colours->grid.cell_height, noun, area.x, area.y, set_name(kept).text, noun,
                     sprites ? "three" : "four");
    }
}

static ColourSet nearest_palette(const Palettes *palettes, ColourSet set) {
    ColourSet nearest = palettes->palettes[0];
    for (size_t group = 1; group < NES_GROUPS; group++) {
        if (count_colours(set & palettes->palettes[group]) > count_colours(set & nearest)) {
            nearest = palettes->palettes[group];
        }
    }
    return nearest;
}

static void blame_misfit(Art *art, const CellColours *colours, size_t cell,
                         const Palettes *palettes) {
    const Picture *picture = &art->picture;
    const Area area = picture_cell(picture, colours->grid, cell);
    const bool sprites = is_for_sprites(colours);
    const ColourSet nearest = nearest_palette(palettes, colours->cells[cell]);
    Area pixel;
    if (mark_cell(art, colours, area, nearest, &pixel)) {
        const uint8_t entry = entry_at(picture, pixel);
        report_pixel(picture->path, area.x, area.y,
                     "no %sfour palettes of three colours can show this %zux%zu %s (%s) as well as "
                     "the rest; repaint $%02X (%s, at %zu,%zu) to suit the nearest palette, %s",
                     sprites ? "" : "backdrop and ", colours->grid.cell_width,
                     colours->grid.cell_height, sprites ? "sprite" : "block",
                     set_name(colours->cells[cell]).text, colours->numbers[entry],
                     colour_name(picture->palette[entry]).text, pixel.x, pixel.y,
                     set_name(nearest).text);
    }
}

bool blame_cells(Art *art, CellColours *colours) {
    const size_t count = colours->needs.block_count;
    const ColourSet always = is_for_sprites(colours) ? only_colour(SEE_THROUGH) : 0;
    size_t users[NES_COLOUR_COUNT] = {0};
    count_cells_using(colours, users);
    for (size_t cell = 0; cell < count && marks_want_more(&art->marks); cell++) {
        if (count_colours(colours->cells[cell] | always) > GROUP_SIZE) {
            blame_crowded(art, colours, cell, users);
            colours->cells[cell] = 0;
        }
    }
    if (!marks_want_more(&art->marks)) {
        return false;
    }
    const Palettes palettes = find_best_palettes(&colours->needs);
    for (size_t cell = 0; cell < count && marks_want_more(&art->marks); cell++) {
        if (palette_holding(&palettes, colours->cells[cell]) == NES_GROUPS) {
            blame_misfit(art, colours, cell, &palettes);
        }
    }
    return false;
}
