#include "rom/save_file.h"

#include "rules/workshop/map/record.h"
#include "rules/workshop/room_draft.h"
#include "rules/workshop/room_record.h"

#include <stdio.h>
#include <string.h>

// Past the homes is a match's RAM, which holds nothing from one power-on to the next.
#define STAGE RECORD_HOMES_END

typedef union {
    RoomRecord room;
    uint8_t map[MAP_RECORD_BYTES];
} Body;

static SaveFile *opened;

// A staged record may overlap its home.
static void write_battery(uint16_t offset, const void *bytes, uint16_t count) {
    memmove(opened->bytes + offset, bytes, count);
}

static void open_records(SaveFile *save) {
    opened = save;
    records_open(&(Battery){save->bytes, write_battery});
}

bool save_from_bytes(const uint8_t *bytes, size_t size, SaveFile *save) {
    if (size != sizeof save->bytes) {
        return false;
    }
    memcpy(save->bytes, bytes, size);
    return true;
}

static bool unpack(const Body *body, uint8_t slot, Level *level) {
    memset(level, 0, sizeof *level);
    if (slot == MAP_SLOT) {
        level->kind = LEVEL_MAP;
        level->names_opponent = true;
        strcpy(level->name, "Workshop Map");
        return map_record_unpack(body->map, &level->map, &level->scenario.skill[1]);
    }
    level->kind = LEVEL_ROOM;
    snprintf(level->name, sizeof level->name, "Workshop Room %d", slot + 1);
    return room_record_unpack(&body->room, &level->room);
}

SlotState save_read_slot(SaveFile *save, uint8_t slot, Level *level) {
    Body body;
    open_records(save);
    const SlotState state = slot_load(slot, (uint8_t *)&body);
    return state == SLOT_FULL && !unpack(&body, slot, level) ? SLOT_DAMAGED : state;
}

void save_write_slot(SaveFile *save, uint8_t slot, const Level *level) {
    Body body;
    if (slot == MAP_SLOT) {
        // As `pack` does, so that there is somebody to play against.
        const uint8_t skill = level->names_opponent ? level->scenario.skill[1] : SKILL_NORMAL;
        map_record_pack(&level->map, skill, body.map);
    } else {
        room_record_pack(&level->room, &body.room);
    }
    open_records(save);
    slot_save(slot, (uint8_t *)&body, STAGE);
}

const char *save_obstacle(const Level *level) {
    const CommandScenario *scenario = &level->scenario;
    if (level->kind == LEVEL_ROOM) {
        return NULL;
    }
    if (scenario->goal.kind != GOAL_CONQUER) {
        return "'goal:'";
    }
    if (scenario->ward) {
        return "'protect:'";
    }
    if (scenario->limit_low || scenario->limit_high) {
        return "'limit:'";
    }
    if (level->lesson_size) {
        return "lesson";
    }
    return scenario->skill[1] == SKILL_OWN ? "numbers after the skill in 'opponent:'"
                                           : map_record_obstacle(&level->map);
}

const char *save_flaw(const Level *level) {
    if (level->kind == LEVEL_MAP) {
        const uint8_t flaw = map_draft_flaw();
        if (flaw == FAULT_NONE) {
            return NULL;
        }
        return flaw == FAULT_HEMMED_IN ? "a start is hemmed in" : "a side has no Keep";
    }
    switch (room_draft_flaw(&level->room)) {
    case CELL_EXIT:
        return "no exit";
    case CELL_PRIZE:
        return "no prize to steal";
    case CELL_TARGET:
        return "no target to destroy";
    }
    return NULL;
}
