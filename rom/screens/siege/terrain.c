#include "screens/siege/terrain.h"

#include "rules/siege/siege.h"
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

#define UPPER_ROWS 8 // a column's marks are two bytes, the top row in bit 0
#define ALL_LOWER ((1 << (SIEGE_ROWS - UPPER_ROWS)) - 1)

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
    KIND(LOOK_CRACKED,   OTHER,       0)           /* falling */ \
    KIND(LOOK_RUBBLE,    OTHER,       0)           /* over the exit */ \
    KIND(LOOK_RUBBLE,    OTHER,       0)           /* over the prize */ \
    KIND(LOOK_BLOCK,     OTHER,       0)           /* in water */

#define KIND(look, family, joins) look,
static const uint8_t looks[SIEGE_CELL_KINDS] = {KINDS};
#undef KIND
#define KIND(look, family, joins) family,
const uint8_t terrain_families[SIEGE_CELL_KINDS] = {KINDS};
#undef KIND
#define KIND(look, family, joins) joins,
static const uint8_t joins[SIEGE_CELL_KINDS] = {KINDS};
// clang-format on

// By row: the marks for that row and the two beside it.
static const uint8_t upper_spread[SIEGE_ROWS] = {0x03, 0x07, 0x0E, 0x1C, 0x38, 0x70, 0xE0,
                                                 0xC0, 0x80, 0,    0,    0,    0};
static const uint8_t lower_spread[SIEGE_ROWS] = {0,    0,    0,    0,    0,    0,   0,
                                                 0x01, 0x03, 0x07, 0x0E, 0x1C, 0x18};

static uint8_t upper_marks[SIEGE_COLUMNS];
static uint8_t lower_marks[SIEGE_COLUMNS];
static uint8_t any_marked;

// By column, the highest cell of the untouched ground and of the masonry that stands now.
// From either downwards is indoors.
static uint8_t ground[SIEGE_COLUMNS];
static uint8_t roof[SIEGE_COLUMNS];

ZERO_PAGE_BEGIN
static uint8_t column;
static uint8_t cell;
static uint8_t kind;
static uint8_t look;
static uint8_t marks;
static uint8_t budget;
ZERO_PAGE_END

// Moves `cell` down to the first of those families, or out of the room.
static void descend_to(uint8_t families) {
    marks = families;
    while (cell < SIEGE_CELLS) {
        kind = SIEGE_KIND(siege.room.cells[cell]);
        if (terrain_families[kind] & marks) {
            return;
        }
        cell += SIEGE_COLUMNS;
    }
}

void terrain_survey(void) {
    for (column = 0; column < SIEGE_COLUMNS; ++column) {
        cell = column;
        descend_to(SOIL | ROCK | WALL);
        roof[column] = cell;
        descend_to(SOIL | ROCK);
        ground[column] = cell;
        upper_marks[column] = 0;
        lower_marks[column] = 0;
    }
}

void terrain_touch_column(uint8_t touched) {
    column = touched;
    upper_marks[column] = 0xFF;
    lower_marks[column] = ALL_LOWER;
    any_marked = 1;
}

void terrain_touch_all(void) {
    for (column = 0; column < SIEGE_COLUMNS; ++column) {
        terrain_touch_column(column);
    }
}

void terrain_touch(uint8_t changed_cell) {
    static uint8_t upper, lower, last;

    cell = changed_cell;
    column = SIEGE_ROW(cell);
    upper = upper_spread[column];
    lower = lower_spread[column];
    column = SIEGE_COLUMN(cell);
    if (cell == roof[column] && cell != ground[column]) {
        descend_to(SOIL | ROCK | WALL);
        if (cell != roof[column]) {
            roof[column] = cell;
            terrain_touch_column(column);
        }
    }

    last = column;
    if (column != 0) {
        --column;
    }
    if (last != SIEGE_COLUMNS - 1) {
        ++last;
    }
    do {
        marks = upper_marks[column] | upper;
        upper_marks[column] = marks;
        marks = lower_marks[column] | lower;
        lower_marks[column] = marks;
        ++column;
    } while (last >= column);
    any_marked = 1;
}

static uint8_t family_above(void) {
    if (painter_cell < SIEGE_COLUMNS) {
        return OPEN;
    }
    cell = painter_cell - SIEGE_COLUMNS;
    cell = SIEGE_KIND(siege.room.cells[cell]);
    return terrain_families[cell];
}

static void paint_cell(void) {
    static uint8_t indoors;

    indoors = 0;
    if (painter_cell >= ground[column] || painter_cell >= roof[column]) {
        ++indoors;
    }
    kind = SIEGE_KIND(siege.room.cells[painter_cell]);
    look = looks[kind];
    switch (look) {
    case LOOK_BACK_WALL:
        if (!indoors) {
            paint_backdrop();
            return;
        }
        break;
    case LOOK_EARTH:
        if (painter_cell == ground[column]) {
            look = LOOK_TURF;
        }
        break;
    case LOOK_WATER:
        if (family_above() & OPEN) {
            look = LOOK_WAVES;
        }
        break;
    case LOOK_FUSE:
        if (family_above() & CORD) {
            look = LOOK_HANGING_FUSE;
        }
        break;
    case LOOK_EXIT:
        if (siege.exit_open) {
            look = LOOK_OPEN_EXIT;
        }
        break;
    }

    painter_joins = joins[kind];
    if (painter_joins) {
        paint_joined(look);
        return;
    }
    if (look >= LOOK_FIRST_TWIN) {
        look += indoors;
    }
    paint_plain(look);
}

// Paints `marks` from painter_cell downwards while the budget lasts, and leaves the rest in it.
static void paint_marks(void) {
    static uint8_t bit;

    for (bit = 1; marks != 0 && budget != 0; bit <<= 1) {
        if (marks & bit) {
            marks ^= bit;
            --budget;
            paint_cell();
        }
        painter_cell += SIEGE_COLUMNS;
    }
}

uint8_t terrain_paint(uint8_t most) {
    if (!any_marked) {
        return 0;
    }
    budget = most;
    for (column = 0; column < SIEGE_COLUMNS; ++column) {
        marks = upper_marks[column];
        if (marks) {
            painter_cell = column;
            paint_marks();
            upper_marks[column] = marks;
        }
        marks = lower_marks[column];
        if (marks) {
            painter_cell = column | SIEGE_CELL(0, UPPER_ROWS);
            paint_marks();
            lower_marks[column] = marks;
        }
        if (budget == 0) {
            return 1;
        }
    }
    any_marked = 0;
    return 1;
}
