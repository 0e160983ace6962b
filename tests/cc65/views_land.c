#include "views_land.h"

#include <string.h>

#include "rules/command/command.h"
#include "screens/command/view.h"

#define NEAR_EDGE 48 // pixels
#define MAP_PIXELS (MAP_SIZE * PACES_PER_CELL * PIXELS_PER_PACE)
#define NO_SHIFT 0xFF
#define ORIGIN FRONTIER.expedition.origin

// The land repeats every MAP_SIZE cells. A digit is a piece's top left, and + the rest of it.
//   . opened   o a pit   : covered   * and mined   F and flagged   m a laid mine   c a cable
static const char LAND[MAP_SIZE][MAP_SIZE + 1] = {
    "::*:::*::::*::::*:::::*:::*:::*:", ":*::::::*:::::*::::*::::::::*:::",
    "::::*.....*:::::*....*::::*:::::", "*::F........::*:........::::::*:",
    "::*....TT....F.....~~....*::F:::", ":::...TTT.........~~~~....::::*:",
    ":*:....T..o........~~..#..:*::::", ":::F..............V....##..::::*",
    "*:::*....::*:...........*..F::::", "::*::...:***:*....*:....::..:*::",
    ":::::...:*.*::...:F*:..*:*...:::", "*:.....::***:.....::....:.....*:",
    ".......:*:::....................", "..o..........0+.2c3.....1+......",
    "....~~...m...++..c......++..TT..", "...~~~~..m..4cccccc5.........T..",
    "....~~...............##.........", ":*..........*.......*.#...o...::",
    ":::F..*:...***:..6..F*:......*::", "*:::..::*..*.*:.....*.*:...:::::",
    "::*:...:*..*:**.....***:...F::*:", "::::....:...::......*:*.....::::",
    ":*::*....TT......#.....~....*:::", "::::::...TTT....##....~~~....::*",
    "*:::*:....T...o........~.....:::", ":::::::*..............m.....F:*:",
    "::*:::F::...**....*:.......:::::", ":::::*:::*..*.*..::*:....*::*:::",
    "*::::::::::..**..:::::..::::::::", ":::*:::*::::....*::*:::..::*:::*",
    "::::::::::*::..:::::::*..:::::::", ":*:::*::::::*..::*:::::..*:::*::",
};
static const uint8_t KINDS[] = {BUILDING_KEEP,    BUILDING_MONUMENT, BUILDING_MIRROR,
                                BUILDING_BATTERY, BUILDING_TURRET,   BUILDING_TENT,
                                BUILDING_TURRET};
static const uint8_t SLOTS[] = {0, FIRST_MINE_SLOT, 1, 2, 3, 4, SECOND_SIDE_BIT};

static const char LETTERS[] = "#~TVmc:*F";
static const uint8_t CELLS[] = {TERRAIN_ROCK,    TERRAIN_WATER,   TERRAIN_BAMBOO,
                                TERRAIN_VENT,    CELL_LAID_MINE,  CELL_CABLE,
                                TERRAIN_COVERED, TERRAIN_COVERED, TERRAIN_COVERED | CELL_FLAGGED};

static uint8_t unfilled; // a Shift
static uint8_t x, y;

static char letter_at(uint8_t column, uint8_t row) {
    return LAND[(row + ORIGIN.y) % MAP_SIZE][(column + ORIGIN.x) % MAP_SIZE];
}

static uint8_t is_unfilled(void) {
    const uint8_t place = unfilled == SHIFT_UP || unfilled == SHIFT_DOWN ? y : x;
    if (unfilled == SHIFT_UP || unfilled == SHIFT_LEFT) {
        return place < CHUNK_SIZE;
    }
    return unfilled != NO_SHIFT && place >= MAP_SIZE - CHUNK_SIZE;
}

static void put_building(uint8_t *cell, uint8_t number) {
    const uint8_t slot = SLOTS[number], size = command_buildings[KINDS[number]].size;
    const uint8_t middle = size * (PACES_PER_CELL / 2) - 1;
    BUILDING_KIND(slot) = KINDS[number];
    command.pieces.x[BUILDING_PIECE(slot)] = x * PACES_PER_CELL + middle;
    command.pieces.y[BUILDING_PIECE(slot)] = y * PACES_PER_CELL + middle;
    command.buildings.stage[slot] = STAGE_FINISHED;
    *cell = CELL_IS_BUILDING | slot;
    if (size > 1) {
        cell[1] = cell[MAP_SIZE] = cell[MAP_SIZE + 1] = *cell;
    }
}

static void put_cell(uint8_t *cell) {
    const char letter = is_unfilled() ? ':' : letter_at(x, y);
    const char *const known = strchr(LETTERS, letter);
    const uint8_t byte = FOG_BYTE(0, x, y), bit = FOG_MASK(x);
    if (known) {
        *cell = CELLS[known - LETTERS];
    } else if (letter >= '0' && letter < '0' + (char)sizeof SLOTS) {
        put_building(cell, letter - '0');
    }
    if (!strchr(":*F", letter)) {
        PLANE_OPENED[byte] |= bit;
    }
    if (strchr("o*F", letter)) {
        PLANE_MINES[byte] |= bit;
    }
}

static void spread_reach(void) {
    uint8_t byte, bits;
    for (byte = 0; byte < FOG_SIDE_BYTES; ++byte) {
        bits = PLANE_OPENED[byte];
        bits |= bits << 1 | bits >> 1;
        bits |= PLANE_OPENED[(byte - MAP_SIZE) & (FOG_SIDE_BYTES - 1)] >> 7;
        bits |= PLANE_OPENED[(byte + MAP_SIZE) & (FOG_SIDE_BYTES - 1)] << 7;
        PLANE_WITHIN_REACH[byte] |= bits;
        PLANE_WITHIN_REACH[byte - (byte % MAP_SIZE != 0)] |= bits;
        PLANE_WITHIN_REACH[byte + (byte % MAP_SIZE != MAP_SIZE - 1)] |= bits;
    }
}

static void fill_window(void) {
    uint8_t *cell = command.level.cells;
    memset(cell, TERRAIN_GRASS, MAP_CELLS);
    memset(&command.fog, 0, sizeof command.fog);
    for (y = 0; y < MAP_SIZE; ++y) {
        for (x = 0; x < MAP_SIZE; ++x) {
            put_cell(cell++);
        }
    }
    spread_reach();
    for (x = 0; x < WINDOW_CHUNKS; ++x) {
        y = (x + ORIGIN.y / CHUNK_SIZE) % WINDOW_SPAN / 2;
        FRONTIER.biome[x] = (x / WINDOW_SPAN + ORIGIN.x / CHUNK_SIZE) % WINDOW_SPAN / 2 + 2 * y;
    }
}

void land_open(void) {
    command.level.options = MAP_FRONTIER | MAP_SUN;
    command.level.width = command.level.height = MAP_SIZE;
    command.sun.hour = HOUR_NOON / 2;
    memset(&FRONTIER, 0, sizeof FRONTIER);
    unfilled = NO_SHIFT;
    fill_window();
    view_wanted_x[0] = (MAP_PIXELS - VIEW_WIDTH) / 2;
    view_wanted_y[0] = (MAP_PIXELS - view_height) / 2;
}

static uint8_t shift_due(void) {
    if (view_y[0] < NEAR_EDGE) {
        return SHIFT_UP;
    }
    if (view_y[0] + view_height > MAP_PIXELS - NEAR_EDGE) {
        return SHIFT_DOWN;
    }
    if (view_x[0] < NEAR_EDGE) {
        return SHIFT_LEFT;
    }
    return view_x[0] + VIEW_WIDTH > MAP_PIXELS - NEAR_EDGE ? SHIFT_RIGHT : NO_SHIFT;
}

void land_follow_view(void) {
    static const uint8_t ACROSS[] = {0, CHUNK_SIZE, 0, MAP_SIZE - CHUNK_SIZE};
    static const uint8_t DOWN[] = {MAP_SIZE - CHUNK_SIZE, 0, CHUNK_SIZE, 0};
    const uint8_t band = unfilled;
    unfilled = band == NO_SHIFT ? shift_due() : NO_SHIFT;
    if (band != NO_SHIFT) {
        fill_window();
        view_redraw_band(band);
    } else if (unfilled != NO_SHIFT) {
        ORIGIN.block_x += (ORIGIN.x + ACROSS[unfilled]) / MAP_SIZE - (unfilled == SHIFT_LEFT);
        ORIGIN.x = (ORIGIN.x + ACROSS[unfilled]) % MAP_SIZE;
        ORIGIN.y = (ORIGIN.y + DOWN[unfilled]) % MAP_SIZE;
        fill_window();
        view_shift(unfilled);
    }
}
