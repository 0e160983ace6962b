// Command's maps, numbered from 0: those for skirmishes, and then the missions.
#ifndef SCREENS_MAP_SHELF_H
#define SCREENS_MAP_SHELF_H

#include <stdint.h>

#include "portable.h"
#include "rules/command/map_shelf_format.h"

// The map that is being offered or played.
extern uint8_t page_map;
// The Workshop's map is not on the shelf. It has a number for each way of coming to play it.
enum {
    WORKSHOP_MAP_IN_SKIRMISH = MAP_SHELF_LIMIT,
    WORKSHOP_MAP_FROM_LIST,
    WORKSHOP_MAP_ON_TEST
};
#define map_is_workshops() (page_map >= WORKSHOP_MAP_IN_SKIRMISH)
// Its place in the campaign, from 1, or 0 if it has none.
extern uint8_t match_mission;

FAR_BEGIN(BANK_MAP_SHELF)

uint8_t map_shelf_skirmishes(void);
uint8_t map_shelf_missions(void);

// Sets both of the variables above.
void map_choose_mission(uint8_t mission);

// Only between matches. Fills command.level and command.scenario from page_map.
void map_load(void);
// The same in steps that each fit a frame: all but the cells, their runs, and each row in turn.
// For the Workshop's map they follow map_slot_load.
void map_open(void);
void map_fetch_runs(void);
void map_expand_row(uint8_t row);
// Only the scenario, and the level's size and options, in half the time of map_open.
void map_open_outline(void);

// The rest have no variables, so they may be called in play.
// Each takes page_map's words to RAM with room for their limit and a NUL.
void map_copy_name(char *to);
void map_copy_hint(char *to);

// Of page_map's lesson, which is 0 if it has none.
uint16_t map_lesson_size(void);
void map_copy_lesson(void *to, uint16_t offset, uint16_t size);

// Whether page_map has one, and where on the shelf it begins.
uint8_t map_has_briefing(void);
uint16_t map_briefing_place(void);
void map_shelf_copy(void *to, uint16_t place, uint16_t size);

// Writes the password that opens a mission at the text pen.
void mission_put_password(uint8_t mission);

FAR_END

#endif
