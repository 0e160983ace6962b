// usage: frontier_save LAND > FILE.sav
// Writes battery RAM that holds an expedition of a given size, without the hours of play.
#include "rules/frontier/land/land.h"
#include "rules/progress/records.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEED = 0x3FA0,
    HOME = HOME_BLOCK * MAP_SIZE + HOME_CELL + SITE_INSET,
    FAR_BLOCK = HOME_BLOCK + MOST_CAMP_STRENGTH
};

// A ragged patch round home, a tunnel north from it, and others side by side to the east.
typedef struct {
    const char *name;
    int radius, north, east, lanes;
} Land;

// clang-format off
static const Land LANDS[] = {
    {"none",       0,   0,    0, 0},
    {"damaged",    0,   0,    0, 0},
    {"doomed",     0,   0,    0, 0},
    {"hamlet",    20,   0,   45, 1},
    {"province",  44,  70,  130, 1},
    {"realm",     80, 150,  260, 1},
    {"empire",   150,   0,  500, 1},
    {"tunnels",   30, 900, 1400, 1},
    {"full",       0,   0, 6000, 1},
    // These fit the page at a scale for which there are too few tiles.
    {"lanes",      0,   0,  780, 6},
    {"sieve",      0,   0,    0, 0},
};
// clang-format on

static int cells;

static void spot_on(int x, int y) {
    spot = (WorldCell){(uint8_t)(x / MAP_SIZE), (uint8_t)(y / MAP_SIZE), (uint8_t)(x % MAP_SIZE),
                       (uint8_t)(y % MAP_SIZE)};
}

static void open_cell(int x, int y) {
    spot_on(x & -CHUNK_SIZE, y & -CHUNK_SIZE);
    uint8_t entry = ledger_find_chunk();
    if (entry == CHUNK_UNTOUCHED)
        entry = ledger_claim_chunk();
    if (entry < DETAILED_CHUNKS) {
        chunk_rows[y % CHUNK_SIZE] |= plane_bits[x % CHUNK_SIZE];
        ledger_write_chunk(entry);
        ++cells;
    }
}

static int wave(int along, int height) {
    return abs(along % (4 * height) - 2 * height) - height;
}

// From the middle outwards, so that the edge keeps its detail.
static void open_patch(int radius) {
    for (int ring = 0; ring < radius; ++ring)
        for (int y = -ring; y <= ring; ++y)
            for (int x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring) {
                const int reach = radius - 5 + wave(HOME + x + y / 2, 3) + wave(HOME + y - x, 2);
                if (x * x + y * y < reach * reach)
                    open_cell(HOME + x, HOME + y);
            }
}

static void add_thing_at(uint8_t kind, int x, int y) {
    spot_on(x, y);
    ledger_add_thing(kind);
}

// A Keep at its last gasp, with no men, next to a camp of the greatest strength.
static void doom(void) {
    for (int y = 0; y < MAP_SIZE; ++y)
        for (int x = 0; x < MAP_SIZE; ++x)
            open_cell(FAR_BLOCK * MAP_SIZE + x, HOME_BLOCK * MAP_SIZE + y);
    EXPEDITION.origin.block_x = FAR_BLOCK;
    EXPEDITION.keep = (WorldCell){FAR_BLOCK, HOME_BLOCK, (uint8_t)(CAMP_X + 3), CAMP_Y};
    EXPEDITION.keep_health = 1;
    EXPEDITION.men[0] = 0;
}

static void open_sieve(void) {
    const int first = (HOME & -CHUNK_SIZE) - 3 * CHUNK_SIZE, size = 7 * CHUNK_SIZE;
    for (int at = 0; at < size * size; at += 3)
        open_cell(first + at % size, first + at / size);
}

static void write_figures(void) {
    enum {
        DEFUSED = 123,
        MONUMENTS = 3
    };
    count_up(EXPEDITION.defused, DEFUSED);
    EXPEDITION.monuments = MONUMENTS;
    EXPEDITION.camps = 1;
    count_up(EXPEDITION.score, DEFUSED * SCORE_DEFUSED + MONUMENTS * SCORE_MONUMENT + SCORE_CAMP);
    for (; cells; --cells) {
        count_up(EXPEDITION.cleared, 1);
        count_up(EXPEDITION.score, 1);
    }
    memcpy(EXPEDITION.best, EXPEDITION.score, COUNT_DIGITS);
    for (uint8_t part = 0; part < EXPEDITION_PARTS; ++part)
        ledger_write_expedition(part);
}

static void settle(const Land *land) {
    const int radius = land->radius;
    open_patch(radius);
    for (int lane = 0; lane < land->lanes; ++lane)
        for (int step = 0; step < land->east; ++step)
            open_cell(HOME + step,
                      HOME + 2 * MAP_SIZE * lane + (radius ? wave(step / 3 + 20, 20) : 0));
    for (int step = 0; step < land->north; ++step)
        open_cell(HOME - step / 4, HOME - step);
    if (radius) {
        add_thing_at(THING_FLAG, HOME - radius, HOME + 3);
        add_thing_at(THING_FLAG, HOME + 4, HOME + radius);
        add_thing_at(BUILDING_ARSENAL, HOME - 13, HOME - 2);
    }
}

int main(int argc, char **argv) {
    static uint8_t battery[BATTERY_SIZE];
    for (size_t land = 0; argc == 2 && land < sizeof LANDS / sizeof *LANDS; ++land) {
        if (strcmp(argv[1], LANDS[land].name) != 0)
            continue;
        frontier_found(SEED);
        settle(&LANDS[land]);
        if (strcmp(argv[1], "doomed") == 0)
            doom();
        if (strcmp(argv[1], "sieve") == 0)
            open_sieve();
        write_figures();
        if (strcmp(argv[1], "damaged") == 0)
            LEDGER.entry_rows[0] ^= 1;
        if (strcmp(argv[1], "none") != 0)
            memcpy(battery + RECORD_FRONTIER, &ledger, sizeof ledger);
        return fwrite(battery, sizeof battery, 1, stdout) != 1;
    }
    fputs("usage: frontier_save LAND > FILE.sav\n", stderr);
    return 2;
}
