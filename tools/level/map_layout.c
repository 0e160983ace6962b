#include "level/map_layout.h"

#include "rules/command/tables.h"
#include "rules/command/tuning.h"

static bool is_free(const Layout *layout, int x, int y) {
    return x >= 0 && y >= 0 && x < layout->map->width && y < layout->map->height &&
           layout->map->cells[y * MAP_SIZE + x] == TERRAIN_GRASS &&
           !layout->occupants[y * MAP_SIZE + x].name;
}

static void note_obstacle(const Layout *layout, const char *name, int x, int y, Place place) {
    const CommandLevel *map = layout->map;
    const int cell = y * MAP_SIZE + x;
    if (x >= map->width || y >= map->height) {
        problem_at(layout->problems, place,
                   "the %s needs cell %d,%d, outside the %dx%d map; move it further in", name, x, y,
                   map->width, map->height);
    } else if (layout->occupants[cell].name) {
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

static void occupy(Layout *layout, const char *name, int left, int top, int size, Place place) {
    if (!layout->ground_known) {
        return;
    }
    for (int i = 0; i < size * size; i++) {
        if (!is_free(layout, left + i % size, top + i / size)) {
            note_obstacle(layout, name, left + i % size, top + i / size, place);
            return;
        }
    }
    for (int i = 0; i < size * size; i++) {
        const int cell = (top + i / size) * MAP_SIZE + left + i % size;
        layout->occupants[cell].name = name;
        layout->occupants[cell].place = place;
    }
}

// Only the first one over a limit is reported.
static bool count_within(Layout *layout, size_t *count, size_t limit, const char *holder,
                         const char *things, Place place) {
    if (*count == limit) {
        problem_at(layout->problems, place, "a %s holds %zu %s; remove this one and any after it",
                   holder, limit, things);
    }
    return ++*count <= limit;
}

void layout_add_start(Layout *layout, uint8_t x, uint8_t y, Place place) {
    CommandLevel *map = layout->map;
    const size_t start = layout->start_count;
    if (!count_within(layout, &layout->start_count, MAP_MAX_STARTS, "map", "starts", place)) {
        return;
    }
    occupy(layout, "start", x, y, command_buildings[BUILDING_KEEP].size, place);
    layout->starts[start] = place;
    map->start_x[start] = x;
    map->start_y[start] = y;
    map->start_count++;
    if (start < COMMAND_SIDES) {
        layout->has_keep[start] = true;
        layout->buildings[start]++;
        layout->units[start] += START_WORKERS;
    }
}

static bool count_placement(Layout *layout, uint8_t what, Place place) {
    const uint8_t kind = what & PLACE_KIND_MASK;
    const size_t side = (what & PLACE_SECOND_SIDE) != 0;
    if (!(what & PLACE_BUILDING)) {
        return count_within(layout, &layout->units[side], UNITS_PER_SIDE, "side",
                            "units, those of its start included", place);
    }
    if (kind == BUILDING_MINE) {
        return count_within(layout, &layout->mine_count, MAX_MINES, "map", "mines", place);
    }
    layout->has_keep[side] |= kind == BUILDING_KEEP;
    return count_within(layout, &layout->buildings[side], BUILDINGS_PER_SIDE, "side",
                        "buildings, its Keep included", place);
}

static bool append(Layout *layout, Placement placement, Place place) {
    if (!count_within(layout, &layout->placement_count, MAP_MAX_PLACEMENTS, "map",
                      "mines, stores and placed things", place)) {
        return false;
    }
    layout->map->placements[layout->map->placement_count++] = placement;
    return true;
}

void layout_add_store(Layout *layout, Placement placement, Place place) {
    append(layout, placement, place);
}

void layout_add(Layout *layout, Placement placement, Place place) {
    if (!count_placement(layout, placement.what, place) || !append(layout, placement, place)) {
        return;
    }
    const uint8_t kind = placement.what & PLACE_KIND_MASK;
    if (placement.what & PLACE_BUILDING) {
        const BuildingInfo *building = &command_buildings[kind];
        occupy(layout, building->name, placement.x, placement.y, building->size, place);
    } else {
        occupy(layout, command_units[kind].name, placement.x, placement.y, 1, place);
    }
}

static void check_room_for_workers(const Layout *layout, size_t start) {
    const int size = command_buildings[BUILDING_KEEP].size;
    const int left = layout->map->start_x[start];
    const int top = layout->map->start_y[start];
    // A start that could not be put down has had its message.
    if (!layout->ground_known || !layout->occupants[top * MAP_SIZE + left].name) {
        return;
    }
    // One cell is enough, because workers can share it.
    for (int y = top - 1; y <= top + size; y++) {
        for (int x = left - 1; x <= left + size; x++) {
            if (is_free(layout, x, y)) {
                return;
            }
        }
    }
    problem_at(layout->problems, layout->starts[start],
               "this start has no room round it for its workers; clear a cell beside it");
}

void layout_check_starts(const Layout *layout) {
    for (size_t start = 0; start < layout->map->start_count; start++) {
        check_room_for_workers(layout, start);
    }
}

void layout_check_keeps(const Layout *layout, Place place) {
    if (!layout->has_keep[0] && !layout->has_keep[1]) {
        problem_at(layout->problems, place,
                   "the map has no start; put %s where each side's Keep begins",
                   marker(layout->problems, MAP_START_LETTER, "start").text);
        return;
    }
    for (size_t side = 0; side < COMMAND_SIDES; side++) {
        if (!layout->has_keep[side]) {
            problem_at(layout->problems, place,
                       "side %zu has no start; add %s to the grid, or 'place: %zu keep X,Y'",
                       side + 1, marker(layout->problems, MAP_START_LETTER, "start").text,
                       side + 1);
        }
    }
}
