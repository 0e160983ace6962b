#include "level/map_layout.h"

void layout_begin(const Layout *layout) {
    map_draft_begin(layout->map);
}

static void note_obstacle(const Layout *layout, const char *name, MapFault fault, Place place) {
    const CommandLevel *map = layout->map;
    const int x = map_draft.fault_x, y = map_draft.fault_y;
    const int cell = y * MAP_SIZE + x;
    if (fault == FAULT_OFF_MAP) {
        problem_at(layout->problems, place,
                   "the %s needs cell %d,%d, outside the %dx%d map; move it further in", name, x, y,
                   map->width, map->height);
    } else if (fault == FAULT_TAKEN) {
        problem_at(layout->problems, place,
                   "the %s needs cell %d,%d, which the %s %s has; move one of them", name, x, y,
                   layout->occupants[cell].name,
                   where(layout->problems, layout->occupants[cell].place).text);
    } else {
        problem_at(layout->problems, place,
                   "the %s needs cell %d,%d, which is %s; move it, or put %s there", name, x, y,
                   command_terrain[map->cells[cell]].name,
                   marker(layout->problems, command_terrain[TERRAIN_GRASS].letter, "grass").text);
    }
}

static void occupy(Layout *layout, const char *name, uint8_t thing, uint8_t left, uint8_t top,
                   Place place) {
    if (!layout->ground_known) {
        return;
    }
    const MapFault fault = map_draft_obstacle(thing, left, top);
    if (fault) {
        note_obstacle(layout, name, fault, place);
        return;
    }
    map_draft_cover(thing, left, top);
    const int size = thing_size(thing);
    for (int i = 0; i < size * size; i++) {
        const int cell = (top + i / size) * MAP_SIZE + left + i % size;
        layout->occupants[cell].name = name;
        layout->occupants[cell].place = place;
    }
}

static void note_excess(Layout *layout, Tally tally, Place place) {
    static const char UNITS[] = "units, those of its start included";
    static const char BUILDINGS[] = "buildings, its Keep included";
    static const char *const COUNTED[TALLY_KEEPS] = {
        "starts", "mines", UNITS, UNITS, BUILDINGS, BUILDINGS, "mines, stores and placed things"};
    if (!layout->is_overfull[tally]) {
        layout->is_overfull[tally] = true;
        problem_at(layout->problems, place, "a %s holds %u %s; remove this one and any after it",
                   tally >= TALLY_UNITS && tally < TALLY_PLACEMENTS ? "side" : "map",
                   map_draft_limits[tally], COUNTED[tally]);
    }
}

static bool count_in(Layout *layout, uint8_t thing, Place place) {
    const MapFault fault = map_draft_excess(thing);
    if (fault) {
        note_excess(layout, (Tally)(fault - FAULT_FULL), place);
        return false;
    }
    map_draft_count(thing);
    return true;
}

void layout_add_start(Layout *layout, uint8_t x, uint8_t y, Place place) {
    CommandLevel *map = layout->map;
    if (count_in(layout, THING_START, place)) {
        occupy(layout, "start", THING_START, x, y, place);
        layout->starts[map->start_count] = place;
        map->start_x[map->start_count] = x;
        map->start_y[map->start_count++] = y;
    }
}

void layout_add_store(Layout *layout, Placement placement, Place place) {
    if (map_draft.tallies[TALLY_PLACEMENTS] == map_draft_limits[TALLY_PLACEMENTS]) {
        note_excess(layout, TALLY_PLACEMENTS, place);
        return;
    }
    map_draft.tallies[TALLY_PLACEMENTS]++;
    layout->map->placements[layout->map->placement_count++] = placement;
}

// The draft knows only grass to build on, so a vent is made that for the plant's sake.
static bool cap_vent(const Layout *layout, Placement plant, Place place) {
    uint8_t *cell = map_draft_cell(plant.x, plant.y);
    if (*cell == TERRAIN_VENT) {
        *cell = TERRAIN_GRASS;
    } else if (*cell < TERRAIN_KINDS && layout->ground_known && plant.x < layout->map->width &&
               plant.y < layout->map->height) {
        problem_at(
            layout->problems, place,
            "the steam plant needs a vent at cell %d,%d; move it, or put %s there", plant.x,
            plant.y,
            marker(layout->problems, command_terrain[TERRAIN_VENT].letter, "steam vent").text);
        return false;
    }
    return true;
}

void layout_add(Layout *layout, Placement placement, Place place) {
    const uint8_t kind = placement.what & PLACE_KIND_MASK;
    const bool is_building = placement.what & PLACE_BUILDING;
    uint8_t thing = placement.what | IS_THING;
    if (is_building && kind >= DRAFT_BUILDING_KINDS) {
        thing = (uint8_t)(thing - kind + BUILDING_HOUSE); // which takes the same room
    }
    if (!count_in(layout, thing, place)) {
        layout->lost_a_keep |= is_building && kind == BUILDING_KEEP;
        return;
    }
    layout->map->placements[layout->map->placement_count++] = placement;
    if (is_building && kind == BUILDING_STEAM_PLANT && !cap_vent(layout, placement, place)) {
        return;
    }
    occupy(layout, is_building ? command_buildings[kind].name : command_units[kind].name, thing,
           placement.x, placement.y, place);
}

void layout_check_starts(const Layout *layout) {
    for (size_t start = 0; start < layout->map->start_count; start++) {
        const uint8_t x = layout->map->start_x[start], y = layout->map->start_y[start];
        // A start that could not be put down has had its message.
        if (layout->ground_known && layout->occupants[y * MAP_SIZE + x].name &&
            map_draft_is_hemmed_in(x, y)) {
            problem_at(layout->problems, layout->starts[start],
                       "this start has no room round it for its workers; clear a cell beside it");
        }
    }
}

bool layout_check_keeps(const Layout *layout, Place place) {
    const uint8_t *keeps = map_draft.tallies + TALLY_KEEPS;
    if (layout->lost_a_keep) {
        return false;
    }
    if (!keeps[0] && !keeps[1]) {
        problem_at(layout->problems, place,
                   "the map has no start; put %s where each side's Keep begins",
                   marker(layout->problems, MAP_START_LETTER, "start").text);
        return false;
    }
    for (size_t side = 0; side < COMMAND_SIDES; side++) {
        if (!keeps[side]) {
            problem_at(layout->problems, place,
                       "side %zu has no start; add %s to the grid, or 'place: %zu keep X,Y'",
                       side + 1, marker(layout->problems, MAP_START_LETTER, "start").text,
                       side + 1);
        }
    }
    return keeps[0] && keeps[1];
}
