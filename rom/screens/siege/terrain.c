#include "screens/siege/terrain.h"

#include "nes/deadline.h"
#include "nes/palette.h"
#include "nes/vram.h"
#include "rules/siege/siege.h"
#include "screens/siege/marks.h"
#include "screens/siege/painter.h"
#include "screens/siege/roofs.h"
#include "screens/siege/sheets.h"

#define PALETTE_COST VRAM_COST(2 * PALETTE_HALF)

#define ABOVE ((uint8_t)-SIEGE_COLUMNS)
#define BELOW SIEGE_COLUMNS

// In the order of the CELL_ kinds: look, family, and the families a joined look runs into.
// clang-format off
#define KINDS \
    KIND(LOOK_BACK_WALL, FAMILY_OPEN,               FAMILY_OPEN | FAMILY_WET) /* air */ \
    KIND(LOOK_BEDROCK,   FAMILY_ROCK,               FAMILY_ROCK) \
    KIND(LOOK_EARTH,     FAMILY_SOIL,               FAMILY_SOIL | FAMILY_ROCK) \
    KIND(LOOK_TIMBER,    FAMILY_WOOD,               0) \
    KIND(LOOK_MASONRY,   FAMILY_WALL,               FAMILY_WALL) \
    KIND(LOOK_LADDER,    FAMILY_OPEN,               0) \
    KIND(LOOK_SPIKES,    FAMILY_OPEN,               0) \
    KIND(LOOK_WATER,     FAMILY_WET,                0) \
    KIND(LOOK_EXIT,      FAMILY_OPEN,               0) \
    KIND(LOOK_PRIZE,     FAMILY_OPEN,               0) \
    KIND(LOOK_TARGET,    FAMILY_OTHER,              0) \
    KIND(LOOK_POWDER,    FAMILY_OTHER,              0) \
    KIND(LOOK_RUBBLE,    FAMILY_OTHER,              0) \
    KIND(LOOK_LANTERN,   FAMILY_OPEN,               0) \
    KIND(LOOK_BLOCK,     FAMILY_OTHER,              0) \
    KIND(LOOK_KEG,       FAMILY_OPEN | FAMILY_CORD, 0) \
    KIND(LOOK_KEG,       FAMILY_OPEN | FAMILY_CORD, 0) /* lit */ \
    KIND(LOOK_FUSE,      FAMILY_OPEN | FAMILY_CORD, 0) \
    KIND(LOOK_FUSE,      FAMILY_OPEN | FAMILY_CORD, 0) /* lit */ \
    KIND(LOOK_CRACKED,   FAMILY_WALL,               0) /* shaking */ \
    KIND(LOOK_CRACKED,   FAMILY_OPEN | FAMILY_WALL, 0) /* falling, so no roof */ \
    KIND(LOOK_RUBBLE,    FAMILY_OTHER,              0) /* over the exit */ \
    KIND(LOOK_RUBBLE,    FAMILY_OTHER,              0) /* over the prize */ \
    KIND(LOOK_BLOCK,     FAMILY_OTHER,              0) /* in water */ \
    KIND(LOOK_SNUFFED,   FAMILY_OPEN,               0) 

#define KIND(look, family, joins) look,
const uint8_t terrain_cell_looks[SIEGE_CELL_KINDS] = {KINDS};
#undef KIND
#define KIND(look, family, joins) family,
const uint8_t terrain_families[SIEGE_CELL_KINDS] = {KINDS};
#undef KIND
#define KIND(look, family, joins) joins,
static const uint8_t joins[SIEGE_CELL_KINDS] = {KINDS};
// clang-format on

ZERO_PAGE_BEGIN
static uint8_t cell;
static uint8_t look;
ZERO_PAGE_END

void terrain_touch(uint8_t changed_cell) {
    cell = changed_cell;
    marks_add_around(cell);
    roofs_touch(cell);
}

// The family of the cell so far on from the one being painted, in the same column.
static uint8_t family_at(uint8_t step) {
    cell = painter_cell + step;
    if (cell >= SIEGE_CELLS) {
        return FAMILY_OPEN;
    }
    cell = SIEGE_KIND(siege.room.cells[cell]);
    return terrain_families[cell];
}

static uint8_t is_roofed(void) {
    cell = SIEGE_COLUMN(painter_cell);
    cell = roofs[cell];
    return SIEGE_ROW(painter_cell) > cell;
}

static uint8_t is_walled(void) {
    return is_roofed() && roofs_is_hollow(painter_cell);
}

// A post stands in every fourth column, and between two posts an ornament hangs in every other row.
static void furnish_wall(void) {
    if (!(painter_cell & 1)) {
        return;
    }
    if (painter_cell & 2) {
        cell = painter_cell >> 2;
        cell ^= painter_cell >> 4;
        if (!(cell & 1)) {
            return;
        }
        look = cell & 2 ? LOOK_ORNAMENTS + 1 : LOOK_ORNAMENTS;
    } else {
        look = family_at(ABOVE) & FAMILY_OPEN ? LOOK_POST : LOOK_POST_HEAD;
    }
    painter_joins = 0;
}

// Roofed air shows the back wall or, where there is none, lies in shade. Returns 0 for open sky.
static uint8_t suit_air(void) {
    if (siege.room.sky != SKY_NIGHT && roofs_is_flashing(painter_cell)) {
        painter_group = GROUP_STONE;
    } else if (is_walled()) {
        furnish_wall();
        return 1;
    } else if (siege.room.sky == SKY_NIGHT || !is_roofed()) {
        return 0;
    }
    look = LOOK_SHADE;
    painter_joins = 0;
    return 1;
}

// Exchanges `look` for one that suits its place. Returns 0 if the backdrop shows instead.
static uint8_t suit_look(void) {
    switch (look) {
    case LOOK_BACK_WALL:
        return suit_air();
    case LOOK_EARTH:
        if (family_at(ABOVE) & (FAMILY_OPEN | FAMILY_WOOD) &&
            (painter_cell < SIEGE_COLUMNS || !roofs_is_hollow(painter_cell + ABOVE))) {
            look = LOOK_TURF;
        }
        break;
    case LOOK_WATER:
        if (family_at(ABOVE) & FAMILY_OPEN) {
            look = LOOK_WAVES;
        }
        break;
    case LOOK_TIMBER:
        if (family_at(BELOW) & (FAMILY_OPEN | FAMILY_WET)) {
            look = LOOK_BEAM;
        } else if (family_at(ABOVE) & (FAMILY_WOOD | FAMILY_WALL)) {
            look = LOOK_TRUNK;
        }
        break;
    case LOOK_FUSE:
        if (family_at(ABOVE) & FAMILY_CORD) {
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

void terrain_paint_cell(void) {
    cell = SIEGE_KIND(siege.room.cells[painter_cell]);
    look = terrain_cell_looks[cell];
    painter_joins = joins[cell];
    painter_group = siege.room.sky == SKY_NIGHT ? PAINTER_NO_GROUP : PAINTER_OWN_GROUP;
    if (!suit_look()) {
        paint_backdrop();
    } else if (painter_joins) {
        paint_joined(look);
    } else {
        if (look >= LOOK_FIRST_TWIN && (siege.room.sky == SKY_NIGHT || is_walled())) {
            ++look;
        }
        paint_plain(look);
    }
}

uint8_t terrain_can_paint(void) {
    if (vram_room < (palette_changed ? PAINTER_COST + PALETTE_COST : PAINTER_COST)) {
        return 0;
    }
    return deadline_ahead();
}

void terrain_paint(void) {
    while (terrain_can_paint() && marks_take()) {
        terrain_paint_cell();
    }
}
