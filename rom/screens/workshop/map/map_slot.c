#include "screens/workshop/map/map_slot.h"

#include <string.h>

#include "nes/save.h"
#include "rules/command/command.h"
#include "rules/progress/slots.h"
#include "rules/workshop/map/export.h"
#include "rules/workshop/map/record.h"

// The record is staged where the level's cells will be.
#define STAGE command.level.cells
#define BODY (STAGE + RECORD_BODY)

#define NEW_WIDTH 20
#define NEW_HEIGHT 16

typedef struct {
    uint8_t cell, x, y, length;
} Stroke;

// Half of a new map. The other half is the same, turned about.
static const Stroke NEW_HALF[] = {
    {THING_START, 3, 4, 1},    {THING_MINE, 7, 1, 1},     {TERRAIN_BAMBOO, 0, 0, 5},
    {TERRAIN_BAMBOO, 0, 1, 3}, {TERRAIN_BAMBOO, 0, 2, 1}, {TERRAIN_ROCK, 17, 0, 3},
    {TERRAIN_ROCK, 18, 1, 2},  {TERRAIN_WATER, 10, 6, 2}, {TERRAIN_WATER, 9, 7, 3},
};

static void lay(const Stroke *stroke, uint8_t x, uint8_t y) {
    if (stroke->cell & IS_THING) {
        map_draft_put(stroke->cell, x, y);
    } else {
        memset(map_draft_cell(x, y), stroke->cell, stroke->length);
    }
}

static void begin_new_map(void) {
    static const Stroke *stroke;
    static uint8_t more;
    map_draft_clear();
    map_draft.settings.width = NEW_WIDTH;
    map_draft.settings.height = NEW_HEIGHT;
    map_draft.settings.options = MAP_STARTS_FIXED;
    map_draft.settings.skill = SKILL_EASY;
    for (stroke = NEW_HALF; stroke != NEW_HALF + sizeof NEW_HALF / sizeof *NEW_HALF; ++stroke) {
        more = thing_size(stroke->cell) - 1;
        lay(stroke, stroke->x, stroke->y);
        lay(stroke, NEW_WIDTH - stroke->length - more - stroke->x,
            NEW_HEIGHT - 1 - more - stroke->y);
    }
}

static void set_scenario(void) {
    memset(&command.scenario, 0, sizeof command.scenario);
    command.scenario.skill[1] = map_draft.settings.skill;
}

uint8_t map_slot_load(void) {
    static uint8_t state;
    state = slot_load(MAP_SLOT, BODY);
    if (state == SLOT_FULL && !map_record_read(BODY)) {
        state = SLOT_DAMAGED;
    }
    if (state != SLOT_FULL) {
        begin_new_map();
    }
    set_scenario();
    map_export(&command.level);
    return state;
}

uint8_t map_slot_is_playable(void) {
    return map_draft_flaw() == FAULT_NONE;
}

void map_slot_open(void) {
    set_scenario();
    map_export_settings(&command.level);
}

void map_slot_expand_row(uint8_t row) {
    map_export_row(&command.level, row);
}

void map_slot_save(void) {
    map_record_write(BODY);
    slot_save(MAP_SLOT, BODY, STAGE - SAVE_RAM);
}
