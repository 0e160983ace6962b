#include "rules/workshop/map/export.h"

#include <stddef.h>
#include <string.h>

static void add_placement(CommandLevel *level, uint8_t what, uint8_t x, uint8_t y) {
    Placement *placement = level->placements + level->placement_count++;
    placement->what = what;
    placement->x = x;
    placement->y = y;
}

void map_export_settings(CommandLevel *level) {
    static uint8_t store;
    memset(level, 0, offsetof(CommandLevel, cells));
    level->width = map_draft.settings.width;
    level->height = map_draft.settings.height;
    level->seed = map_draft.settings.seed;
    level->options = map_draft.settings.options & DRAFT_OPTIONS_MASK;
    level->start_count = map_draft.tallies[TALLY_STARTS];
    memcpy(level->start_x, map_draft.start_x, level->start_count);
    memcpy(level->start_y, map_draft.start_y, level->start_count);
    if (DRAFT_HOUR) {
        add_placement(level, PLACE_HOUR, map_draft_hours[DRAFT_HOUR], 0);
    }
    for (store = 0; store < DRAFT_STORES; ++store) {
        if (map_draft.settings.stores_given >> store & 1) {
            add_placement(level,
                          (uint8_t)(store < STORES_PER_SIDE
                                        ? PLACE_GOLD + store
                                        : PLACE_SECOND_SIDE + PLACE_GOLD - STORES_PER_SIDE + store),
                          map_draft.settings.store_low[store],
                          map_draft.settings.store_high[store]);
        }
    }
}

void map_export_row(CommandLevel *level, uint8_t y) {
    static uint8_t *row, x, cell;
    row = level->cells + y * MAP_SIZE;
    memset(row, TERRAIN_ROCK, MAP_SIZE);
    if (y >= map_draft.settings.height) {
        return;
    }
    memcpy(row, map_draft_cell(0, y), map_draft.settings.width);
    for (x = 0; x < map_draft.settings.width; ++x) {
        cell = row[x];
        if (cell >= TERRAIN_KINDS) {
            row[x] = TERRAIN_GRASS;
            if (cell & IS_THING && cell != THING_START) {
                add_placement(level, (uint8_t)(cell ^ IS_THING), x, y);
            }
        }
    }
}

void map_export(CommandLevel *level) {
    static uint8_t y;
    map_export_settings(level);
    for (y = 0; y < MAP_SIZE; ++y) {
        map_export_row(level, y);
    }
}
