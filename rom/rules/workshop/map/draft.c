#include "rules/workshop/map/draft.h"

#include <string.h>

#include "rules/command/tuning.h"

#define STARTS (map_draft.tallies[TALLY_STARTS])

MapDraft map_draft;

const uint8_t map_draft_limits[TALLY_KEEPS] = {
    MAP_MAX_STARTS,     MAX_MINES,          UNITS_PER_SIDE,    UNITS_PER_SIDE,
    BUILDINGS_PER_SIDE, BUILDINGS_PER_SIDE, MAP_MAX_PLACEMENTS};

const uint8_t map_draft_hours[DRAFT_HOURS] = {0, HOUR_NOON, HOUR_DUSK, HOUR_NIGHT};

// What one thing adds to each tally.
static uint8_t shares[TALLIES];
static uint8_t tally, start;
static uint8_t *cell;

void map_draft_clear(void) {
    memset(&map_draft, 0, sizeof map_draft);
    map_draft.settings.width = map_draft.settings.height = MAP_SIZE;
}

#ifndef __CC65__
void map_draft_begin(const CommandLevel *level) {
    map_draft_clear();
    map_draft.settings.width = level->width;
    map_draft.settings.height = level->height;
    for (uint8_t y = 0; y < level->height; y++) {
        for (uint8_t x = 0; x < level->width; x++) {
            *map_draft_cell(x, y) = level->cells[y * MAP_SIZE + x] & CELL_TERRAIN_MASK;
        }
    }
}
#endif

uint8_t *map_draft_cell(uint8_t x, uint8_t y) {
    return map_draft.cells + y * MAP_SIZE + x;
}

uint8_t thing_size(uint8_t thing) {
    if (!(thing & PLACE_BUILDING)) {
        return 1;
    }
    return command_buildings[thing == THING_START ? BUILDING_KEEP : thing & THING_KIND_MASK].size;
}

// The starts are dealt to the sides in turn, so a further one counts against the next side.
static void work_out_shares(uint8_t thing) {
    static uint8_t side;
    memset(shares, 0, sizeof shares);
    if (thing == THING_START) {
        shares[TALLY_STARTS] = 1;
        side = STARTS;
        if (side < COMMAND_SIDES) {
            shares[TALLY_UNITS + side] = START_WORKERS;
            shares[TALLY_BUILDINGS + side] = shares[TALLY_KEEPS + side] = 1;
        }
        return;
    }
    side = (thing & PLACE_SECOND_SIDE) != 0;
    shares[TALLY_PLACEMENTS] = 1;
    if (thing == THING_MINE) {
        shares[TALLY_MINES] = 1;
    } else if (thing & PLACE_BUILDING) {
        shares[TALLY_BUILDINGS + side] = 1;
        shares[TALLY_KEEPS + side] = (thing & THING_KIND_MASK) == BUILDING_KEEP;
    } else {
        shares[TALLY_UNITS + side] = 1;
    }
}

uint8_t map_draft_excess(uint8_t thing) {
    work_out_shares(thing);
    for (tally = 0; tally < TALLY_KEEPS; ++tally) {
        if (shares[tally] && map_draft.tallies[tally] + shares[tally] > map_draft_limits[tally]) {
            return (uint8_t)(FAULT_FULL + tally);
        }
    }
    return FAULT_NONE;
}

static uint8_t judge_cell(void) {
    static uint8_t held;
    if (map_draft.fault_x >= map_draft.settings.width ||
        map_draft.fault_y >= map_draft.settings.height) {
        return FAULT_OFF_MAP;
    }
    held = *map_draft_cell(map_draft.fault_x, map_draft.fault_y);
    if (held == TERRAIN_GRASS) {
        return FAULT_NONE;
    }
    return held < TERRAIN_KINDS ? FAULT_NOT_GRASS : FAULT_TAKEN;
}

uint8_t map_draft_obstacle(uint8_t thing, uint8_t x, uint8_t y) {
    static uint8_t size, right, bottom, fault;
    size = thing_size(thing);
    right = (uint8_t)(x + size);
    bottom = (uint8_t)(y + size);
    for (map_draft.fault_y = y; map_draft.fault_y != bottom; ++map_draft.fault_y) {
        for (map_draft.fault_x = x; map_draft.fault_x != right; ++map_draft.fault_x) {
            fault = judge_cell();
            if (fault) {
                return fault;
            }
        }
    }
    return FAULT_NONE;
}

void map_draft_count(uint8_t thing) {
    work_out_shares(thing);
    for (tally = 0; tally < TALLIES; ++tally) {
        map_draft.tallies[tally] += shares[tally];
    }
}

void map_draft_cover(uint8_t thing, uint8_t x, uint8_t y) {
    cell = map_draft_cell(x, y);
    *cell = thing;
    if (thing_size(thing) > 1) {
        cell[1] = IS_PART | PART_RIGHT;
        cell[MAP_SIZE] = IS_PART | PART_LOWER;
        cell[MAP_SIZE + 1] = IS_PART | PART_RIGHT | PART_LOWER;
    }
}

static uint8_t start_follows(uint8_t x, uint8_t y) {
    return map_draft.start_y[start] > y ||
           (map_draft.start_y[start] == y && map_draft.start_x[start] > x);
}

static void copy_start_to(uint8_t to) {
    map_draft.start_x[to] = map_draft.start_x[start];
    map_draft.start_y[to] = map_draft.start_y[start];
}

static void list_start(uint8_t x, uint8_t y) {
    static uint8_t place;
    for (place = STARTS; place; --place) {
        start = (uint8_t)(place - 1);
        if (!start_follows(x, y)) {
            break;
        }
        copy_start_to(place);
    }
    map_draft.start_x[place] = x;
    map_draft.start_y[place] = y;
}

static void unlist_start(uint8_t x, uint8_t y) {
    for (start = 1; start < STARTS; ++start) {
        if (start_follows(x, y)) {
            copy_start_to((uint8_t)(start - 1));
        }
    }
}

void map_draft_put(uint8_t thing, uint8_t x, uint8_t y) {
    if (thing == THING_START) {
        list_start(x, y);
    }
    map_draft_count(thing);
    map_draft_cover(thing, x, y);
}

void map_draft_take(uint8_t x, uint8_t y) {
    static uint8_t thing;
    cell = map_draft_cell(x, y);
    thing = *cell;
    *cell = TERRAIN_GRASS;
    if (thing_size(thing) > 1) {
        cell[1] = cell[MAP_SIZE] = cell[MAP_SIZE + 1] = TERRAIN_GRASS;
    }
    if (thing == THING_START) {
        unlist_start(x, y);
        --STARTS; // so that its shares are those of the last to be dealt
    }
    work_out_shares(thing);
    for (tally = TALLY_STARTS + 1; tally < TALLIES; ++tally) {
        map_draft.tallies[tally] -= shares[tally];
    }
}

// One free cell is enough, because workers can share it.
uint8_t map_draft_is_hemmed_in(uint8_t x, uint8_t y) {
    static uint8_t span, across, down;
    span = (uint8_t)(thing_size(THING_START) + 2);
    map_draft.fault_y = (uint8_t)(y - 1);
    for (down = span; down; --down, ++map_draft.fault_y) {
        map_draft.fault_x = (uint8_t)(x - 1);
        for (across = span; across; --across, ++map_draft.fault_x) {
            if (!judge_cell()) {
                return 0;
            }
        }
    }
    map_draft.fault_x = x;
    map_draft.fault_y = y;
    return 1;
}

uint8_t map_draft_flaw(void) {
    for (tally = 0; tally < COMMAND_SIDES; ++tally) {
        if (!map_draft.tallies[TALLY_KEEPS + tally]) {
            return (uint8_t)(FAULT_NO_KEEP + tally);
        }
    }
    for (start = 0; start < STARTS; ++start) {
        if (map_draft_is_hemmed_in(map_draft.start_x[start], map_draft.start_y[start])) {
            return FAULT_HEMMED_IN;
        }
    }
    return FAULT_NONE;
}
