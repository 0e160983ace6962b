#include "screens/workshop/map/scene.h"

#include <string.h>

#include "nes/asset.h"
#include "nes/palette.h"
#include "nes/vram.h"
#include "rules/workshop/map/draft.h"
#include "screens/workshop/map/match_parts.h"

// The view is the second side's, which lets the slots of walls under attack hold starts.
#define WATCHER 1
#define SIGHT_PLANE (command.fog.sight + WATCHER * FOG_SIDE_BYTES)
#define FIRST_START_PIECE FIRST_WALL_PIECE
#define LOOK_EIGHTHS 8

extern const Asset command_sprites, command_sprite_colours;

uint8_t scene_x, scene_y;

static uint8_t start_pieces[MAP_MAX_STARTS], starts_shown;
static uint8_t piece, size;
static uint8_t *shown;

// Has up to eight cells of a row drawn again.
static void redraw(uint8_t cells) {
    static uint8_t entry, run;
    run = (uint8_t)(cells - 1) * CHANGE_ONE_MORE + scene_x;
    entry = command.changes.written & (CHANGED_CELL_RING - 1);
    command.changes.x[entry] = run;
    command.changes.y[entry] = scene_y;
    ++command.changes.written;
}

static void locate(void) {
    shown = command.level.cells + scene_y * MAP_SIZE + scene_x;
}

// Leaves a building as it is.
static void copy_terrain(void) {
    static uint8_t cell;
    cell = shown[map_draft.cells - command.level.cells];
    if (scene_x >= command.level.width || scene_y >= command.level.height) {
        *shown = TERRAIN_ROCK;
    } else if (cell < TERRAIN_WALL) {
        *shown = cell;
    } else if (cell < TERRAIN_KINDS) {
        *shown = cell | CELL_NOTICED;
    }
}

void scene_show_terrain(void) {
    locate();
    copy_terrain();
    redraw(1);
}

static void fill_footprint(uint8_t cell) {
    locate();
    *shown = cell;
    redraw(size);
    if (size > 1) {
        shown[1] = shown[MAP_SIZE] = shown[MAP_SIZE + 1] = cell;
        ++scene_y;
        redraw(size);
        --scene_y;
    }
}

static void find_free_piece(uint8_t first) {
    for (piece = first; command.pieces.kind[piece]; ++piece) {
    }
}

static void set_piece(uint8_t kind) {
    static uint8_t middle, place;
    command.pieces.kind[piece] = kind;
    middle = size * (PACES_PER_CELL / 2) - (piece >= MAX_UNITS);
    place = scene_x * PACES_PER_CELL + middle;
    command.pieces.x[piece] = place;
    place = scene_y * PACES_PER_CELL + middle;
    command.pieces.y[piece] = place;
    if (piece >= MAX_UNITS) {
        fill_footprint(CELL_IS_BUILDING | SLOT_OF(piece));
    }
}

static void clear_building(void) {
    command.pieces.kind[piece] = BUILDING_NONE;
    fill_footprint(TERRAIN_GRASS);
}

// As if only remembered, for a start that is no side's.
static void dim_start(void) {
    static uint8_t column, *rows;
    for (column = scene_x; column != (uint8_t)(scene_x + size); ++column) {
        rows = command.fog.sight + FOG_BYTE(WATCHER, column, scene_y);
        rows[0] &= ~FOG_MASK(column);
        rows[1] &= ~FOG_MASK(column);
    }
}

void scene_deal_starts(void) {
    size = thing_size(THING_START);
    while (starts_shown) {
        piece = start_pieces[--starts_shown];
        scene_x = CELL_OF(command.pieces.x[piece]);
        scene_y = CELL_OF(command.pieces.y[piece]);
        clear_building();
    }
    memset(SIGHT_PLANE, UINT8_MAX, FOG_SIDE_BYTES);
    for (; starts_shown < map_draft.tallies[TALLY_STARTS]; ++starts_shown) {
        scene_x = map_draft.start_x[starts_shown];
        scene_y = map_draft.start_y[starts_shown];
        find_free_piece(starts_shown ? FIRST_START_PIECE : BUILDING_PIECE(0));
        start_pieces[starts_shown] = piece;
        set_piece(BUILDING_KEEP);
        if (!(map_draft.settings.options & MAP_STARTS_FIXED) || starts_shown >= COMMAND_SIDES) {
            dim_start();
        }
    }
}

static void add_piece(uint8_t thing) {
    static uint8_t first;
    size = thing_size(thing);
    first = FIRST_UNIT(thing & PLACE_SECOND_SIDE);
    if (thing & PLACE_BUILDING) {
        first = BUILDING_PIECE(thing == THING_MINE ? FIRST_MINE_SLOT : first);
    }
    find_free_piece(first);
    set_piece(thing & THING_KIND_MASK);
}

void scene_add(uint8_t thing) {
    if (thing == THING_START) {
        scene_deal_starts();
        return;
    }
    add_piece(thing);
    if (piece < MAX_UNITS) {
        refresh_unit_looks(piece % LOOK_EIGHTHS);
    }
}

void scene_remove(uint8_t thing) {
    if (thing == THING_START) {
        scene_deal_starts();
    } else if (thing & PLACE_BUILDING) {
        size = thing_size(thing);
        locate();
        piece = BUILDING_PIECE(SLOT_OF(*shown));
        clear_building();
    } else {
        piece = FIRST_UNIT(thing & PLACE_SECOND_SIDE);
        while (CELL_OF(command.pieces.x[piece]) != scene_x ||
               CELL_OF(command.pieces.y[piece]) != scene_y || !command.pieces.kind[piece]) {
            ++piece;
        }
        command.pieces.kind[piece] = UNIT_NONE;
        refresh_unit_looks(piece % LOOK_EIGHTHS);
    }
}

static void copy_column(uint8_t column) {
    scene_x = column;
    if (scene_x < MAP_SIZE) {
        shown = command.level.cells + scene_x;
        for (scene_y = 0; scene_y < MAP_SIZE; ++scene_y, shown += MAP_SIZE) {
            copy_terrain();
        }
    }
}

static void copy_row(uint8_t row) {
    scene_y = row;
    if (scene_y < MAP_SIZE) {
        shown = command.level.cells + scene_y * MAP_SIZE;
        for (scene_x = 0; scene_x < MAP_SIZE; ++scene_x, ++shown) {
            copy_terrain();
        }
    }
}

// A map grows by one line at a time, and of what lies beyond it only the first line ever shows.
void scene_resize(void) {
    if (command.level.width != map_draft.settings.width) {
        command.level.width = map_draft.settings.width;
        copy_column(command.level.width - 1);
        copy_column(command.level.width);
    } else {
        command.level.height = map_draft.settings.height;
        copy_row(command.level.height - 1);
        copy_row(command.level.height);
    }
    view_furthest_x[0] = command.level.width * CELL_PIXELS - VIEW_WIDTH;
    view_furthest_y[0] = command.level.height * CELL_PIXELS - view_height;
    command.changes.written += CHANGED_CELL_RING + 1; // too many to list, so all is drawn again
}

uint8_t scene_is_at_rest(void) {
    return view_x[0] == view_wanted_x[0] && view_y[0] == view_wanted_y[0] &&
           view_y[0] % CELL_PIXELS == 0 && changes_read == command.changes.written &&
           !(rings.any_undrawn[0] & rings.strips_shown[0]);
}

// A pace past a piece's middle is in its last cell.
static uint8_t least_length(const uint8_t *middles) {
    static uint8_t furthest;
    furthest = (MAP_MIN_SIZE - 1) * PACES_PER_CELL;
    for (piece = 0; piece < MAX_PIECES; ++piece) {
        if (command.pieces.kind[piece] && middles[piece] > furthest) {
            furthest = middles[piece];
        }
    }
    return CELL_OF(furthest + 1) + 1;
}

uint8_t scene_least_width(void) {
    return least_length(command.pieces.x);
}

uint8_t scene_least_height(void) {
    return least_length(command.pieces.y);
}

static void dress_as_match(void) {
    static uint8_t row, cell;
    command.level.options = 0; // by day, whatever was last played
    memset(&command.pieces, 0, sizeof command.pieces);
    memset(command.pieces.health, UINT8_MAX, MAX_UNITS);
    memset(command.units.flags + UNITS_PER_SIDE, UNIT_FACES_LEFT, UNITS_PER_SIDE);
    memset(command.buildings.stage, STAGE_FINISHED, sizeof command.buildings.stage);
    memset(command.buildings.known_stage, STAGE_FINISHED, sizeof command.buildings.known_stage);
    memset(command.fog.sight, UINT8_MAX, sizeof command.fog.sight);
    memset(command.fog.seen, UINT8_MAX, sizeof command.fog.seen);
    memset(view_mine_looks, (MINE_VEIN_STAGES - 1) * MINE_VEIN_STEP, MAX_MINES);
    view_sides[0] = WATCHER;

    memset(command.level.cells, TERRAIN_GRASS, MAP_CELLS);
    for (row = 0; row < MAP_SIZE; ++row) {
        copy_row(row);
        for (scene_x = 0; scene_x < MAP_SIZE; ++scene_x) {
            cell = *map_draft_cell(scene_x, row);
            if (cell & IS_THING && cell != THING_START) {
                add_piece(cell);
            }
        }
    }
    starts_shown = 0;
    scene_deal_starts();
}

void scene_open(void) {
    dress_as_match();
    asset_unpack(VRAM_SPRITE_TILES, &command_sprites);
    asset_copy(palette + PALETTE_SPRITES, &command_sprite_colours, 0, PALETTE_HALF);
    view_lay_out(1);
    paint_open(1);
    view_open();
}
