// The body of the Workshop's map record, which holds any draft. See docs/saves.md.
#ifndef RULES_WORKSHOP_MAP_RECORD_H
#define RULES_WORKSHOP_MAP_RECORD_H

#include "rules/workshop/map/draft.h"

#define MAP_RECORD_VERSION 1
#define MAP_RECORD_CELL_BITS 3

typedef struct {
    DraftSettings settings;
    // Each eight cells are three bytes: their lowest bits, and so on, with the first cell lowest.
    // A cell is its Terrain, or TERRAIN_KINDS where the next of the things has its top left.
    uint8_t cells[MAP_CELLS / 8 * MAP_RECORD_CELL_BITS];
    uint8_t things[MAP_MAX_STARTS + MAP_MAX_PLACEMENTS];
} MapRecord;

#define MAP_RECORD_BYTES sizeof(MapRecord)

// From map_draft.
void map_record_write(uint8_t *body);
// Into map_draft, which may then have a flaw. Any bytes are safe: it returns 0, and leaves only
// part of a map, unless they are a draft that keeps the rules of what may stand where.
uint8_t map_record_read(const uint8_t *body);

#ifndef __CC65__
// What of a level the record has no room for, in words, or NULL.
const char *map_record_obstacle(const CommandLevel *level);

// By way of map_draft: from a sound level with no such obstacle, and to a level. `skill` is
// the second side's Skill, short of SKILL_OWN. Placements come back in reading order.
void map_record_pack(const CommandLevel *level, uint8_t skill, uint8_t *body);
uint8_t map_record_unpack(const uint8_t *body, CommandLevel *level, uint8_t *skill);
#endif

#endif
