#include "screens/workshop/map/brush.h"

#include "rules/workshop/map/draft.h"
#include "screens/workshop/bench.h"
#include "screens/workshop/map/scene.h"
#include "screens/workshop/map/stock.h"

MapBrush map_brush;

static uint8_t left, top; // of the item, kept on the map

static void look_under(void) {
    map_brush.under_x = bench.x;
    map_brush.under_y = bench.y;
    map_brush.under = *map_draft_cell(bench.x, bench.y);
    if (map_brush.under & IS_PART) {
        map_brush.under_x -= (map_brush.under & PART_RIGHT) != 0;
        map_brush.under_y -= (map_brush.under & PART_LOWER) != 0;
        map_brush.under = *map_draft_cell(map_brush.under_x, map_brush.under_y);
    }
}

void map_brush_judge(void) {
    look_under();
    map_brush.item = bench_is_at_settings() ? TERRAIN_GRASS : stock_item(bench.thing);
    map_brush.size = thing_size(map_brush.item);
    if (!(map_brush.item & IS_THING)) {
        map_brush.fault = map_brush.under & IS_THING ? FAULT_TAKEN : FAULT_NONE;
        return;
    }
    left = bench.x - (bench.x + map_brush.size > bench.columns);
    top = bench.y - (bench.y + map_brush.size > bench.rows);
    map_brush.fault = map_draft_excess(map_brush.item);
    if (!map_brush.fault) {
        map_brush.fault = map_draft_obstacle(map_brush.item, left, top);
    }
}

static uint8_t lay(uint8_t terrain) {
    if (terrain == map_brush.under) {
        return 0;
    }
    scene_x = bench.x;
    scene_y = bench.y;
    *map_draft_cell(scene_x, scene_y) = terrain;
    scene_show_terrain();
    return 1;
}

uint8_t map_brush_place(void) {
    if (map_brush.fault) {
        return 0;
    }
    if (!(map_brush.item & IS_THING)) {
        return lay(map_brush.item);
    }
    scene_x = left;
    scene_y = top;
    map_draft_put(map_brush.item, left, top);
    scene_add(map_brush.item);
    return 1;
}

uint8_t map_brush_erase(void) {
    if (!(map_brush.under & IS_THING)) {
        return lay(TERRAIN_GRASS);
    }
    scene_x = map_brush.under_x;
    scene_y = map_brush.under_y;
    map_draft_take(scene_x, scene_y);
    scene_remove(map_brush.under);
    return 1;
}
