#include "screens/siege/terrain.h"

#include "rules/siege/siege.h"
#include "screens/siege/marks.h"
#include "screens/siege/painter.h"
#include "screens/siege/sheets.h"

#define SOIL 0x01
#define ROCK 0x02
#define WALL 0x04
#define WOOD 0x08
#define WET 0x10
#define OPEN 0x20
#define CORD 0x40
#define OTHER 0x80

#define ABOVE ((uint8_t)-SIEGE_COLUMNS)
#define BELOW SIEGE_COLUMNS

// In the order of the CELL_ kinds: look, family, and the families a joined look runs into.
// clang-format off
#define KINDS \
    KIND(LOOK_BACK_WALL, OPEN,        OPEN | WET)  /* air */ \
    KIND(LOOK_BEDROCK,   ROCK,        ROCK) \
    KIND(LOOK_EARTH,     SOIL,        SOIL | ROCK) \
    KIND(LOOK_TIMBER,    WOOD,        WOOD | WALL) \
    KIND(LOOK_MASONRY,   WALL,        WALL) \
    KIND(LOOK_LADDER,    OPEN,        0) \
    KIND(LOOK_SPIKES,    OPEN,        0) \
    KIND(LOOK_WATER,     WET,         0) \
    KIND(LOOK_EXIT,      OPEN,        0) \
    KIND(LOOK_PRIZE,     OPEN,        0) \
    KIND(LOOK_TARGET,    OTHER,       0) \
    KIND(LOOK_POWDER,    OTHER,       0) \
    KIND(LOOK_RUBBLE,    OTHER,       0) \
    KIND(LOOK_LANTERN,   OPEN,        0) \
    KIND(LOOK_BLOCK,     OTHER,       0) \
    KIND(LOOK_KEG,       OPEN | CORD, 0) \
    KIND(LOOK_KEG,       OPEN | CORD, 0)           /* lit */ \
    KIND(LOOK_FUSE,      OPEN | CORD, 0) \
    KIND(LOOK_FUSE,      OPEN | CORD, 0)           /* lit */ \
    KIND(LOOK_CRACKED,   WALL,        0)           /* shaking */ \
    KIND(LOOK_CRACKED,   WALL,        0)           /* falling */ \
    KIND(LOOK_RUBBLE,    OTHER,       0)           /* over the exit */ \
    KIND(LOOK_RUBBLE,    OTHER,       0)           /* over the prize */ \
    KIND(LOOK_BLOCK,     OTHER,       0)           /* in water */ \
    KIND(LOOK_LANTERN,   OPEN,        0)           /* snuffed */

#define KIND(look, family, joins) look,
static const uint8_t looks[SIEGE_CELL_KINDS] = {KINDS};
#undef KIND
#define KIND(look, family, joins) family,
const uint8_t terrain_families[SIEGE_CELL_KINDS] = {KINDS};
#undef KIND
#define KIND(look, family, joins) joins,
static const uint8_t joins[SIEGE_CELL_KINDS] = {KINDS};
// clang-format on

// By column, the row of the untouched ground, and of the highest masonry that still stands above
// it. From the roof downwards is indoors.
static uint8_t ground[SIEGE_COLUMNS];
static uint8_t roof[SIEGE_COLUMNS];

ZERO_PAGE_BEGIN
static uint8_t column;
static uint8_t row;
static uint8_t cell;
static uint8_t kind;
static uint8_t look;
ZERO_PAGE_END

// Finds the roof over the column's ground, and leaves it in `row` too.
static void find_roof(void) {
    cell = column;
    for (row = ground[column]; row != 0; --row) {
        kind = SIEGE_KIND(siege.room.cells[cell]);
        if (terrain_families[kind] & WALL) {
            break;
        }
        cell += SIEGE_COLUMNS;
    }
    row = SIEGE_ROW(cell);
    roof[column] = row;
}

void terrain_survey(void) {
    for (column = 0; column < SIEGE_COLUMNS; ++column) {
        for (cell = column; cell < SIEGE_CELLS; cell += SIEGE_COLUMNS) {
            kind = siege.room.cells[cell];
            if (kind == CELL_EARTH || kind == CELL_BEDROCK) {
                break;
            }
        }
        row = SIEGE_ROW(cell);
        ground[column] = row;
        find_roof();
    }
}

void terrain_touch_all(void) {
    for (column = 0; column < SIEGE_COLUMNS; ++column) {
        marks_add_column(column);
    }
}

void terrain_touch(uint8_t changed_cell) {
    static uint8_t changed_row;

    cell = changed_cell;
    marks_add_around(cell);
    column = SIEGE_COLUMN(cell);
    changed_row = SIEGE_ROW(cell);
    if (changed_row == roof[column]) {
        find_roof();
        if ((uint8_t)(row - changed_row) > 1) { // daylight reaches past the neighbours
            marks_add_column(column);
        }
    }
}

// The family of the cell so far on from the one being painted, in the same column.
static uint8_t family_at(uint8_t step) {
    cell = painter_cell + step;
    if (cell >= SIEGE_CELLS) {
        return OPEN;
    }
    cell = SIEGE_KIND(siege.room.cells[cell]);
    return terrain_families[cell];
}

// Exchanges `look` for one that suits its place. Returns 0 if the backdrop shows instead.
static uint8_t suit_look(void) {
    switch (look) {
    case LOOK_BACK_WALL:
        return row >= roof[column];
    case LOOK_EARTH:
        if (row == ground[column] && family_at(ABOVE) & (OPEN | WOOD)) {
            look = LOOK_TURF;
        }
        break;
    case LOOK_WATER:
        if (family_at(ABOVE) & OPEN) {
            look = LOOK_WAVES;
        }
        break;
    case LOOK_TIMBER:
        if (family_at(BELOW) & (OPEN | WET)) {
            look = LOOK_BEAM;
            painter_joins = 0;
        }
        break;
    case LOOK_FUSE:
        if (family_at(ABOVE) & CORD) {
            look = LOOK_HANGING_FUSE;
        }
        break;
    case LOOK_EXIT:
        if (siege.exit_open) {
            look = LOOK_OPEN_EXIT;
        }
        break;
    }
    return 1;
}

static void paint_cell(void) {
    column = SIEGE_COLUMN(painter_cell);
    row = SIEGE_ROW(painter_cell);
    kind = SIEGE_KIND(siege.room.cells[painter_cell]);
    look = looks[kind];
    painter_joins = joins[kind];
    if (!suit_look()) {
        paint_backdrop();
    } else if (painter_joins) {
        paint_joined(look);
    } else {
        if (look >= LOOK_FIRST_TWIN && row >= roof[column]) {
            ++look;
        }
        paint_plain(look);
    }
}

uint8_t terrain_paint(uint8_t most) {
    static uint8_t left;

    for (left = most; left != 0 && marks_take(); --left) {
        paint_cell();
    }
    return left;
}
