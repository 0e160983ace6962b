#include "rules/frontier/expedition.h"

#include <string.h>

#include "rules/frontier/land/land.h"
#include "rules/frontier/men.h"
#include "rules/frontier/things.h"
#include "rules/frontier/window.h"

#define FIRST_HOUR 44
#define TENT_X 6 // in the home chunk
#define TENT_Y 2
#define WORK_NOTE 60

// Parts of an Expedition.
enum {
    PART_PLACES,
    PART_STORES,
    PART_SCORES
};

static uint8_t turn;

static void write_all(void) {
    for (turn = 0; turn < EXPEDITION_PARTS; ++turn) {
        ledger_write_expedition(turn);
    }
}

static void spot_at_home(uint8_t x, uint8_t y) {
    spot.block_x = spot.block_y = HOME_BLOCK;
    spot.x = HOME_CELL + x;
    spot.y = HOME_CELL + y;
}

// The status is in the last part, so until that is written there is no expedition.
void frontier_found(uint16_t seed) {
    ledger_clear();
    memset(&FRONTIER, 0, sizeof FRONTIER);
    memcpy(EXPEDITION.best, LEDGER.expedition.best, COUNT_DIGITS);
    EXPEDITION.seed_low = (uint8_t)seed;
    EXPEDITION.seed_high = (uint8_t)(seed >> 8);
    EXPEDITION.origin.block_x = EXPEDITION.origin.block_y = HOME_BLOCK;
    EXPEDITION.keep_health = command_buildings[BUILDING_KEEP].health;
    EXPEDITION.hour = FIRST_HOUR;
    EXPEDITION.gold_low = FRONTIER_START_GOLD;
    EXPEDITION.men[0] = START_DEFUSERS;
    EXPEDITION.status = EXPEDITION_LIVE;
    spot_at_home(SITE_INSET, SITE_INSET);
    EXPEDITION.keep = spot;
    spot_at_home(TENT_X, TENT_Y);
    ledger_add_thing(BUILDING_TENT);
    spot_at_home(0, 0);
    turn = ledger_claim_chunk();
    memset(chunk_rows, UINT8_MAX, CHUNK_SIZE);
    ledger_write_chunk(turn);
    write_all();
}

void frontier_start(void) {
    memset(&command, 0, COMMAND_SETUP_BYTES);
    command.level.width = command.level.height = MAP_SIZE;
    command.level.seed = LEDGER.expedition.seed_low;
    command.level.options =
        MAP_FRONTIER | MAP_NO_FOG | MAP_SUN | MAP_POWER | MAP_SURGES | MAP_FLARES;
    command_start();
    memcpy(&EXPEDITION, &LEDGER.expedition, sizeof EXPEDITION);
    command.sun.hour = EXPEDITION.hour;
    command.sides.gold_low[0] = EXPEDITION.gold_low;
    command.sides.gold_high[0] = EXPEDITION.gold_high;
    command.sides.wood_low[0] = EXPEDITION.mines;
    for (turn = UNIT_WORKER; turn < FRONTIER_UNIT_KINDS; ++turn) {
        COLONY.reserve[turn] = EXPEDITION.men[turn - UNIT_WORKER];
        command.sides.population[0] += COLONY.reserve[turn];
    }
    count_things();
    window_fill();
    command.sides.housing[0] = UNITS_PER_SIDE;
}

static void note_best(void) {
    for (turn = COUNT_DIGITS - 1; turn && EXPEDITION.score[turn] == EXPEDITION.best[turn];) {
        --turn;
    }
    if (EXPEDITION.score[turn] > EXPEDITION.best[turn]) {
        memcpy(EXPEDITION.best, EXPEDITION.score, COUNT_DIGITS);
    }
}

void expedition_note(uint8_t part) {
    spend(WORK_NOTE);
    if (part == PART_PLACES) {
        EXPEDITION.hour = command.sun.hour;
        if (command.sides.keep[0] != NO_PIECE) {
            EXPEDITION.keep_health = command.pieces.health[command.sides.keep[0]];
        }
    } else if (part == PART_STORES) {
        EXPEDITION.gold_low = command.sides.gold_low[0];
        EXPEDITION.gold_high = command.sides.gold_high[0];
        EXPEDITION.mines = command.sides.wood_low[0];
    } else {
        note_best();
    }
    ledger_write_expedition(part);
}

void expedition_lose(void) {
    EXPEDITION.status = EXPEDITION_LOST;
    expedition_note(PART_SCORES);
}

void expedition_save(void) {
    window_settle_down();
    if (command.outcome != COMMAND_PLAYING) {
        expedition_lose(); // to a blast that was under way
    }
    count_men();
    expedition_note(PART_PLACES);
    expedition_note(PART_STORES);
    expedition_note(PART_SCORES);
}

// Of the origin, along one axis: so that the cell is from 12 to 19 cells in.
static void centre_on(uint8_t *block, uint8_t *cell) {
    *cell = (uint8_t)(*cell - (MAP_SIZE - CHUNK_SIZE) / 2);
    if (*cell >= MAP_SIZE) {
        --*block;
    }
    *cell &= MAP_SIZE - CHUNK_SIZE;
}

void expedition_travel(void) {
    expedition_save();
    if (command.outcome != COMMAND_PLAYING) {
        return;
    }
    window_leave();
    EXPEDITION.origin.block_x = command_order.what;
    EXPEDITION.origin.block_y = command_order.piece;
    EXPEDITION.origin.x = command_order.x;
    EXPEDITION.origin.y = command_order.y;
    centre_on(&EXPEDITION.origin.block_x, &EXPEDITION.origin.x);
    centre_on(&EXPEDITION.origin.block_y, &EXPEDITION.origin.y);
    window_fill();
    expedition_save();
}
