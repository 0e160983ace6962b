#include "level/sun_text.h"

#include "rules/command/sun/sun.h"

#include <wctype.h>

const char *const SUN_NAMES[SUN_WORDS] = {"off", "dawn", "noon", "dusk", "night"};
static const uint8_t HOURS[SUN_WORDS] = {0, 0, HOUR_NOON, HOUR_DUSK, HOUR_NIGHT};

bool read_sun(Value *value, uint8_t *hour) {
    Span rest = value->rest;
    const Span first = span_take_word(&rest);
    if (first.length && iswdigit((wint_t)first.text[0])) {
        return value_number(value, "hour", 0, UINT8_MAX, hour);
    }
    uint8_t word;
    if (!value_choice(value, "time of day", SUN_NAMES, SUN_WORDS, &word)) {
        return false;
    }
    *hour = HOURS[word];
    return word != 0;
}

void write_hour(uint8_t hour, Bytes *text) {
    for (size_t word = 1; word < SUN_WORDS; word++) {
        if (HOURS[word] == hour) {
            bytes_print(text, "sun: %s\n", SUN_NAMES[word]);
            return;
        }
    }
    bytes_print(text, "sun: %d\n", hour);
}

void note_building(SunPlaces *places, uint8_t kind, Place place) {
    if (kind < MAP_BUILDING_KINDS && !places->is_asked[kind]) {
        places->is_asked[kind] = true;
        places->buildings[kind] = place;
    }
}

void check_sun(const CommandLevel *map, const SunPlaces *places, Problems *problems) {
    if (map->options & MAP_POWER) {
        return;
    }
    for (size_t kind = PLAIN_BUILDING_KINDS; kind < MAP_BUILDING_KINDS; kind++) {
        if (!places->is_asked[kind]) {
            continue;
        }
        if (kind != BUILDING_LAMP) {
            problem_at(problems, places->buildings[kind],
                       "a %s needs a map with power; add 'power: on'",
                       command_buildings[kind].name);
        } else if (!(map->options & MAP_SUN)) {
            problem_at(problems, places->buildings[kind],
                       "a lamp needs a map with nights; add 'sun: dusk', or another time of day");
        }
    }
    if (map->options & MAP_SURGES) {
        problem_at(problems, places->surges, "surges need a map with power; add 'power: on'");
    }
    if (map->options & MAP_FLARES) {
        problem_at(problems, places->flares, "flares need a map with power; add 'power: on'");
    }
}

static bool has_grid(uint8_t slot) {
    return (POWER.grid[slot] & GRID_MASK) != NO_GRID;
}

// A lesson may leave the player to wire his own.
static bool is_left_unfed(const Level *level, uint8_t slot) {
    const uint8_t kind = BUILDING_KIND(slot);
    return (kind == BUILDING_TURRET || kind == BUILDING_LAMP) && !has_grid(slot) &&
           !(SIDE_OF(slot) == 0 && level->lesson_size);
}

void warn_of_unfed(const Level *level, const SunPlaces *places, Problems *problems) {
    if (!(level->map.options & MAP_POWER)) {
        return;
    }
    const CommandState before = command;
    command.level = level->map;
    command.scenario = level->scenario;
    command_start();
    for (size_t i = 0; i < level->map.placement_count; i++) {
        const Placement placed = level->map.placements[i];
        if (!(placed.what & PLACE_BUILDING)) {
            continue;
        }
        const uint8_t slot = SLOT_OF(command.level.cells[placed.y * MAP_SIZE + placed.x]);
        if (is_left_unfed(level, slot)) {
            warning_at(
                problems, places->placements[i],
                "the %s at %d,%d has no power; join it to a mirror, plant or battery with %s",
                command_buildings[BUILDING_KIND(slot)].name, placed.x, placed.y,
                marker(problems, MAP_CABLE_LETTER, "cable").text);
        }
    }
    command = before;
}
