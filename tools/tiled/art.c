#include "tiled/art.h"

#include "image/drawing.h"
#include "image/png_file.h"
#include "rules/command/tables.h"
#include "screens/command/view_looks.h"
#include "screens/siege/sheets.h"
#include "screens/siege/sprite_sheet.h"

#include <stdlib.h>

// The Makefile rebuilds this file when the art changes.
#define BUILT_IN(name, path)                                                                       \
    __asm__(".pushsection .rodata\n"                                                               \
            ".globl " #name ", " #name "_end\n" #name ": .incbin \"chr/" path ".png\"\n" #name     \
            "_end:\n"                                                                              \
            ".popsection");                                                                        \
    extern const uint8_t name[], name##_end[]
#define FILE_OF(name)                                                                              \
    { name, name##_end }

BUILT_IN(river_png, "tiles/river_stockade");
BUILT_IN(cliff_png, "tiles/cliff_fort");
BUILT_IN(castle_png, "tiles/castle_wall");
BUILT_IN(temple_png, "tiles/night_temple");
BUILT_IN(iron_png, "tiles/iron_works");
BUILT_IN(figures_png, "sprites/siege");
BUILT_IN(land_png, "tiles/command");
BUILT_IN(units_png, "sprites/command");
BUILT_IN(mine_png, "glow/mine");

typedef struct {
    const uint8_t *start, *end;
} File;

static const File THEMES[SIEGE_THEMES] = {FILE_OF(river_png), FILE_OF(cliff_png),
                                          FILE_OF(castle_png), FILE_OF(temple_png),
                                          FILE_OF(iron_png)};

enum {
    TILE_PIXELS = 8,
    GROUP_ENTRIES = 4,
    INSIDE = 4,             // a joined look's, where it has its like all round
    GRASS_ENTRY = 2,        // of each of the land's groups
    SECOND_SIDE_COLUMN = 8, // of the units
    ARROW_ROWS = 5,
    AS_DRAWN = -1,
    NOTHING_CLEAR = -1,
};

static const uint8_t CELL_LOOKS[SIEGE_CELL_KINDS] = {
    [CELL_BEDROCK] = LOOK_BEDROCK + INSIDE,
    [CELL_EARTH] = LOOK_EARTH + INSIDE,
    [CELL_TIMBER] = LOOK_TIMBER,
    [CELL_MASONRY] = LOOK_MASONRY + INSIDE,
    [CELL_LADDER] = LOOK_LADDER,
    [CELL_SPIKES] = LOOK_SPIKES,
    [CELL_WATER] = LOOK_WATER,
    [CELL_EXIT] = LOOK_OPEN_EXIT,
    [CELL_PRIZE] = LOOK_PRIZE,
    [CELL_TARGET] = LOOK_TARGET,
    [CELL_POWDER] = LOOK_POWDER,
    [CELL_RUBBLE] = LOOK_RUBBLE,
    [CELL_LANTERN] = LOOK_LANTERN,
};
static const uint8_t DEFENDER_FIGURES[SIEGE_DEFENDER_KINDS] = {GUARD_STAND, SNIPER_AIM, CANNON_REST,
                                                               ONI_STAND,   TENGU_UP,   HOUND_SIT};

static const uint8_t TERRAIN_LOOKS[TERRAIN_KINDS] = {LOOK(1, 0), LOOK(0, 1), LOOK(4, 2), LOOK(4, 3),
                                                     VENT_LOOK,  WALL_LOOK,  WALL_LOOK};
static const uint8_t LOOKS_OF_BUILDINGS[BUILDING_KINDS] = BUILDING_LOOKS;

typedef struct {
    Picture cells, figures, mine;
    Picture sheet;
    size_t x, y; // of the tile being drawn
} Easel;

typedef struct {
    const Picture *picture;
    Area area;
    int group; // of colours, or AS_DRAWN
    int clear; // the entry of each group that is left out
    size_t zoom;
    bool mirrored;
} Cutting;

static Picture unpack(File file) {
    Picture picture;
    const size_t size = (uintptr_t)file.end - (uintptr_t)file.start;
    if (!read_png_bytes("kohei's art", file.start, size, &picture) || !picture.entries) {
        abort();
    }
    return picture;
}

static Colour *pixel_at(const Easel *easel, size_t x, size_t y) {
    return &easel->sheet.colours[(easel->y + y) * easel->sheet.width + easel->x + x];
}

static void paste(const Easel *easel, Cutting cutting, size_t left, size_t top) {
    const size_t width = cutting.area.width * cutting.zoom;
    for (size_t y = 0; y < cutting.area.height * cutting.zoom; y++) {
        for (size_t x = 0; x < width; x++) {
            const size_t number = y / cutting.zoom * cutting.area.width + x / cutting.zoom;
            int entry = cutting.picture->entries[area_pixel(cutting.picture, cutting.area, number)];
            if (cutting.group != AS_DRAWN) {
                entry = cutting.group * GROUP_ENTRIES + entry % GROUP_ENTRIES;
            }
            if (entry % GROUP_ENTRIES != cutting.clear) {
                *pixel_at(easel, left + (cutting.mirrored ? width - 1 - x : x), top + y) =
                    cutting.picture->palette[entry];
            }
        }
    }
}

static Cutting cells_at(const Picture *picture, size_t column, size_t row, size_t size) {
    const size_t side = size * CELL_PIXELS;
    const Area area = {column * CELL_PIXELS, row * CELL_PIXELS, side, side};
    return (Cutting){picture, area, AS_DRAWN, NOTHING_CLEAR, 1, false};
}

static Cutting sprite_at(const Picture *picture, size_t tile, size_t side) {
    const Area area = {tile % SHEET_WIDTH * TILE_PIXELS, tile / SHEET_WIDTH * TILE_PIXELS, side,
                       side};
    return (Cutting){picture, area, AS_DRAWN, 0, CELL_PIXELS / side, false};
}

static Cutting look_at(const Easel *easel, size_t look) {
    return cells_at(&easel->cells, look % SIEGE_COLUMNS, SIEGE_ROWS + look / SIEGE_COLUMNS, 1);
}

// The sky behind a ladder or a fuse, which is plain.
static Colour plain_sky(const Easel *easel) {
    const Area fuse = look_at(easel, LOOK_FUSE).area;
    return picture_colour(&easel->cells, fuse.x, fuse.y);
}

static void draw_arrow(const Easel *easel, bool points_left) {
    static const char *const ARROW[ARROW_ROWS] = {"rr  ", "rrr ", "rrrr", "rrr ", "rr  "};
    const Colour red = easel->figures.palette[INK_RED * GROUP_ENTRIES + 2];
    for (size_t y = 0; y < ARROW_ROWS; y++) {
        for (size_t x = 0; ARROW[y][x] == 'r'; x++) {
            *pixel_at(easel, points_left ? 3 - x : CELL_PIXELS - 4 + x, y) = red;
        }
    }
}

static void draw_room_tile(const Easel *easel, const Tile *tile) {
    if (tile->role == TILE_START) {
        paste(easel, sprite_at(&easel->figures, FIGURE_STAND, CELL_PIXELS), 0, 0);
    } else if (tile->role == TILE_DEFENDER) {
        Cutting figure = sprite_at(&easel->figures, DEFENDER_FIGURES[tile->what], CELL_PIXELS);
        figure.mirrored = tile->facing != FACING_RIGHT;
        paste(easel, figure, 0, 0);
        if (tile->facing != FACES_THE_START) {
            draw_arrow(easel, figure.mirrored);
        }
    } else if (tile->what != CELL_AIR) {
        paste(easel, look_at(easel, CELL_LOOKS[tile->what]), 0, 0);
    }
}

static Cutting land_at(const Easel *easel, size_t look, size_t size) {
    return cells_at(&easel->cells, look % SHEET_WIDTH / 2, look / SHEET_WIDTH / 2, size);
}

// The ground shows through, so that rock or water under a building can be seen.
static Cutting building(const Easel *easel, uint8_t kind, int group) {
    Cutting cutting =
        land_at(easel, BUILDING_PAGE + LOOKS_OF_BUILDINGS[kind], command_buildings[kind].size);
    cutting.group = group;
    cutting.clear = GRASS_ENTRY;
    return cutting;
}

static void draw_mine(const Easel *easel) {
    Cutting half = cells_at(&easel->mine, 0, 0, 2);
    half.area.height = CELL_PIXELS;
    half.clear = GRASS_ENTRY;
    paste(easel, half, 0, 0);
    half.picture = &easel->cells;
    half.area.y = land_at(easel, BUILDING_PAGE + DARK_DOOR_LOOK, 1).area.y;
    paste(easel, half, 0, CELL_PIXELS);
}

static void draw_map_tile(const Easel *easel, const Tile *tile) {
    static const Tile CABLE = {.role = TILE_PIECE, .what = PLACE_BUILDING + BUILDING_CABLE};
    tile = tile->what == CELL_CABLE ? &CABLE : tile;
    const uint8_t kind = tile->what & PLACE_KIND_MASK;
    const bool is_second = tile->what & PLACE_SECOND_SIDE;
    if (tile->role == TILE_GROUND) {
        Cutting land = land_at(easel, TERRAIN_LOOKS[kind], 1);
        land.group = kind == TERRAIN_SECOND_WALL ? VERMILION_PALETTE : AS_DRAWN;
        paste(easel, land, 0, 0);
    } else if (tile->role == TILE_START) {
        // It may be dealt to either side, so it wears both colours.
        paste(easel, building(easel, BUILDING_KEEP, VERMILION_PALETTE), 0, 0);
        Cutting left_half = building(easel, BUILDING_KEEP, INDIGO_PALETTE);
        left_half.area.width = CELL_PIXELS;
        paste(easel, left_half, 0, 0);
    } else if (!(tile->what & PLACE_BUILDING)) {
        const size_t column = is_second ? kind + SECOND_SIDE_COLUMN : kind;
        paste(easel, sprite_at(&easel->figures, column, TILE_PIXELS), 0, 0);
    } else if (kind == BUILDING_MINE) {
        draw_mine(easel);
    } else if (kind == BUILDING_CABLE) {
        Cutting cable = land_at(easel, CABLE_LOOK, 1);
        cable.clear = GRASS_ENTRY;
        paste(easel, cable, 0, 0);
    } else {
        paste(easel, building(easel, kind, is_second ? VERMILION_PALETTE : INDIGO_PALETTE), 0, 0);
    }
}

Picture draw_sheet(const Sheet *sheet) {
    const bool is_room = sheet->kind == LEVEL_ROOM;
    const size_t side = sheet->size * CELL_PIXELS;
    Easel easel = {
        .cells = unpack(is_room ? THEMES[sheet->theme] : (File)FILE_OF(land_png)),
        .figures = unpack(is_room ? (File)FILE_OF(figures_png) : (File)FILE_OF(units_png)),
        .mine = unpack((File)FILE_OF(mine_png)),
    };
    easel.sheet = blank_picture(sheet->name, sheet->columns * side, sheet->rows * side,
                                is_room ? plain_sky(&easel) : (Colour){0, 0, 0, 0});
    for (size_t i = 0; i < sheet->count; i++) {
        easel.x = i % sheet->columns * side;
        easel.y = i / sheet->columns * side;
        (is_room ? draw_room_tile : draw_map_tile)(&easel, sheet->tiles[i]);
    }
    picture_free(&easel.cells);
    picture_free(&easel.figures);
    picture_free(&easel.mine);
    return easel.sheet;
}
