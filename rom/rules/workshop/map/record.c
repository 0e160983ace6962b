#include "rules/workshop/map/record.h"

#include <stddef.h>
#include <string.h>

#include "rules/command/scenario.h"
#include "rules/command/tuning.h"
#include "rules/workshop/map/export.h"

#define THING_FOLLOWS TERRAIN_KINDS

static uint8_t *cells; // eight of the draft's
static uint8_t place, bit, code;
static uint8_t low, middle, high; // their bits

void map_record_write(uint8_t *body) {
    static uint8_t *bits, *thing;
    memset(body, 0, MAP_RECORD_BYTES);
    memcpy(body, &map_draft.settings, sizeof map_draft.settings);
    bits = body + offsetof(MapRecord, cells);
    thing = body + offsetof(MapRecord, things);
    for (cells = map_draft.cells; cells != map_draft.cells + MAP_CELLS; cells += 8) {
        low = middle = high = 0;
        for (place = 0, bit = 1; bit; ++place, bit = (uint8_t)(bit << 1)) {
            code = cells[place];
            if (code & IS_THING) {
                *thing++ = code;
                code = THING_FOLLOWS;
            } else if (code & IS_PART) {
                continue;
            }
            if (code & 1) {
                low |= bit;
            }
            if (code & 2) {
                middle |= bit;
            }
            if (code & 4) {
                high |= bit;
            }
        }
        *bits++ = low;
        *bits++ = middle;
        *bits++ = high;
    }
}

static uint8_t is_side_length(uint8_t length) {
    return length >= MAP_MIN_SIZE && length <= MAP_SIZE;
}

static uint8_t count_stores(void) {
    static uint8_t store, given;
    static uint16_t amount, most;
    given = map_draft.settings.stores_given;
    for (store = 0; store < DRAFT_STORES; ++store, given >>= 1) {
        amount = (uint16_t)(map_draft.settings.store_high[store] << 8 |
                            map_draft.settings.store_low[store]);
        most = 0;
        if (given & 1) {
            ++map_draft.tallies[TALLY_PLACEMENTS];
            most = PLACE_GOLD + store % STORES_PER_SIDE == PLACE_MANA ? MANA_LIMIT : STORE_LIMIT;
        }
        if (amount > most) {
            return 0;
        }
    }
    return !given;
}

// Surges and flares need power, and an hour the sun.
static uint8_t count_options(void) {
    code = map_draft.settings.options;
    if ((code & (MAP_SURGES | MAP_FLARES)) && !(code & MAP_POWER)) {
        return 0;
    }
    if (!DRAFT_HOUR) {
        return 1;
    }
    ++map_draft.tallies[TALLY_PLACEMENTS];
    return code & MAP_SUN;
}

static uint8_t read_settings(const uint8_t *body) {
    memcpy(&map_draft.settings, body, sizeof map_draft.settings);
    return is_side_length(map_draft.settings.width) && is_side_length(map_draft.settings.height) &&
           count_options() && map_draft.settings.skill < SKILL_OWN && count_stores();
}

// A wall is terrain, and starts and mines have no side.
static uint8_t is_thing(uint8_t thing) {
    static uint8_t kind;
    if (thing == THING_START || thing == THING_MINE) {
        return 1;
    }
    if ((thing & (IS_THING | IS_PART)) != IS_THING) {
        return 0;
    }
    kind = thing & THING_KIND_MASK;
    if (thing & PLACE_BUILDING) {
        return kind && kind < DRAFT_BUILDING_KINDS && kind != BUILDING_MINE &&
               kind != BUILDING_WALL;
    }
    return kind && kind < UNIT_KINDS;
}

static uint8_t read_thing(uint8_t thing) {
    static uint8_t x, y;
    static uint16_t index;
    index = (uint16_t)(cells - map_draft.cells + place);
    x = index % MAP_SIZE;
    y = (uint8_t)(index / MAP_SIZE);
    if (!is_thing(thing) || map_draft_excess(thing) || map_draft_obstacle(thing, x, y)) {
        return 0;
    }
    map_draft_put(thing, x, y);
    return 1;
}

uint8_t map_record_read(const uint8_t *body) {
    static const uint8_t *bits, *thing;
    map_draft_clear();
    if (!read_settings(body)) {
        return 0;
    }
    bits = body + offsetof(MapRecord, cells);
    thing = body + offsetof(MapRecord, things);
    for (cells = map_draft.cells; cells != map_draft.cells + MAP_CELLS; cells += 8) {
        low = *bits++;
        middle = *bits++;
        high = *bits++;
        for (place = 0; low || middle || high; ++place, low >>= 1, middle >>= 1, high >>= 1) {
            code = low & 1;
            if (middle & 1) {
                code |= 2;
            }
            if (high & 1) {
                code |= 4;
            }
            if (code == THING_FOLLOWS) {
                if (thing == body + MAP_RECORD_BYTES || !read_thing(*thing++)) {
                    return 0;
                }
            } else if (code != TERRAIN_GRASS) {
                if (cells[place] & IS_PART) {
                    return 0;
                }
                cells[place] = code;
            }
        }
    }
    return 1;
}

#ifndef __CC65__

// DRAFT_HOURS if it has none.
static uint8_t number_of_hour(uint8_t hour) {
    uint8_t number = 0;
    while (number < DRAFT_HOURS && map_draft_hours[number] != hour) {
        number++;
    }
    return number;
}

const char *map_record_obstacle(const CommandLevel *level) {
    for (size_t i = 0; i < level->placement_count; i++) {
        const Placement placed = level->placements[i];
        const uint8_t kind = placed.what & PLACE_KIND_MASK;
        if (kind == PLACE_HOUR && number_of_hour(placed.x) == DRAFT_HOURS) {
            return "number after 'sun:'";
        }
        if (kind >= PLACE_BOTH_GOLD && kind < PLACE_HOUR) {
            return "'store: both'";
        }
        if ((placed.what & PLACE_BUILDING) && kind >= DRAFT_BUILDING_KINDS) {
            return "mirrors, plants, batteries or lamps";
        }
    }
    return memchr(level->cells, CELL_CABLE, MAP_CELLS) ? "cables" : NULL;
}

static void import_placement(const Placement *placement) {
    const uint8_t kind = placement->what & PLACE_KIND_MASK;
    if (kind == PLACE_HOUR) {
        map_draft.settings.options |= (uint8_t)(number_of_hour(placement->x) << DRAFT_HOUR_SHIFT);
        return;
    }
    if (kind < PLACE_GOLD) {
        map_draft_put(placement->what | IS_THING, placement->x, placement->y);
        return;
    }
    const int store =
        kind - PLACE_GOLD + (placement->what & PLACE_SECOND_SIDE ? STORES_PER_SIDE : 0);
    map_draft.settings.stores_given |= (uint8_t)(1 << store);
    map_draft.settings.store_low[store] = placement->x;
    map_draft.settings.store_high[store] = placement->y;
}

void map_record_pack(const CommandLevel *level, uint8_t skill, uint8_t *body) {
    map_draft_begin(level);
    map_draft.settings.seed = level->seed;
    map_draft.settings.options = level->options;
    map_draft.settings.skill = skill;
    for (size_t start = 0; start < level->start_count; start++) {
        map_draft_put(THING_START, level->start_x[start], level->start_y[start]);
    }
    for (size_t i = 0; i < level->placement_count; i++) {
        import_placement(&level->placements[i]);
    }
    map_record_write(body);
}

uint8_t map_record_unpack(const uint8_t *body, CommandLevel *level, uint8_t *skill) {
    if (!map_record_read(body)) {
        return 0;
    }
    map_export(level);
    *skill = map_draft.settings.skill;
    return 1;
}

#endif
