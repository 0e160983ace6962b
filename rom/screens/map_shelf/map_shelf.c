#include "screens/map_shelf/map_shelf.h"

#include <stddef.h>
#include <string.h>

#include "nes/asset.h"
#include "rules/command/command.h"
#include "screens/workshop/map/map_slot.h"
#include "ui/text.h"

#define MEMBER(name) offsetof(ShelvedMap, name)

extern const Asset map_shelf_parts[];
void map_expand_runs(uint8_t row);

MATCH_RAM_BEGIN
uint8_t page_map, match_mission;
MATCH_RAM_END

static uint16_t runs_start, runs_size;
uint8_t *map_next_run; // runs.s moves it on

static void read(uint8_t *to, uint16_t offset, uint16_t size) {
    const Asset *part = map_shelf_parts;
    uint16_t rest;
    for (; offset >= part->size; ++part) {
        offset -= part->size;
    }
    rest = part->size - offset;
    if (size <= rest) {
        asset_copy(to, part, offset, size);
    } else {
        asset_copy(to, part, offset, rest);
        asset_copy(to + rest, part + 1, 0, size - rest);
    }
}

static uint16_t word_at(uint16_t offset) {
    uint16_t word;
    read((uint8_t *)&word, offset, sizeof word);
    return word;
}

static uint16_t start_of(uint8_t map) {
    return word_at(offsetof(MapShelfHead, offsets) + map * sizeof(uint16_t));
}

uint8_t map_shelf_skirmishes(void) {
    return (uint8_t)word_at(offsetof(MapShelfHead, skirmishes));
}

uint8_t map_shelf_missions(void) {
    return (uint8_t)word_at(offsetof(MapShelfHead, missions));
}

static uint8_t map_of(uint8_t mission) {
    return map_shelf_skirmishes() + mission - 1;
}

void map_choose_mission(uint8_t mission) {
    match_mission = mission;
    page_map = map_of(mission);
}

static void open_shelved_map(void) {
    const uint16_t start = start_of(page_map);
    const uint16_t level = start + sizeof(ShelvedMap) + word_at(start + MEMBER(lesson_size));
    const uint16_t level_size = word_at(start + MEMBER(level_size));

    read((uint8_t *)&command.scenario, start + MEMBER(scenario), sizeof command.scenario);
    memset(command.level.placements, 0, sizeof command.level.placements);
    read((uint8_t *)&command.level, level, level_size);
    runs_start = level + level_size;
    runs_size = word_at(start + MEMBER(runs_size));
}

void map_open(void) {
    if (map_is_workshops()) {
        map_slot_open();
    } else {
        open_shelved_map();
    }
}

void map_open_outline(void) {
    uint16_t start;
    if (map_is_workshops()) {
        map_slot_open();
        return;
    }
    start = start_of(page_map);
    read((uint8_t *)&command.scenario, start + MEMBER(scenario), sizeof command.scenario);
    read((uint8_t *)&command.level,
         start + sizeof(ShelvedMap) + word_at(start + MEMBER(lesson_size)),
         offsetof(CommandLevel, start_count));
}

// They wait at the end of the cells, which cannot overtake them as they expand.
void map_fetch_runs(void) {
    if (!map_is_workshops()) {
        map_next_run = command.level.cells + MAP_CELLS - runs_size;
        read(map_next_run, runs_start, runs_size);
    }
}

void map_expand_row(uint8_t row) {
    if (map_is_workshops()) {
        map_slot_expand_row(row);
    } else {
        map_expand_runs(row);
    }
}

void map_load(void) {
    uint8_t row;
    if (map_is_workshops()) {
        map_slot_load();
        return;
    }
    map_open();
    map_fetch_runs();
    for (row = 0; row < MAP_SIZE; ++row) {
        map_expand_row(row);
    }
}

void map_copy_name(char *to) {
    if (map_is_workshops()) {
        strcpy(to, "Workshop map");
    } else {
        read((uint8_t *)to, start_of(page_map) + MEMBER(name), MAP_NAME_LIMIT + 1);
    }
}

void map_copy_hint(char *to) {
    if (map_is_workshops()) {
        strcpy(to, "Your own map, from the Workshop.");
    } else {
        read((uint8_t *)to, start_of(page_map) + MEMBER(hint), MAP_HINT_LIMIT + 1);
    }
}

uint16_t map_lesson_size(void) {
    return map_is_workshops() ? 0 : word_at(start_of(page_map) + MEMBER(lesson_size));
}

void map_copy_lesson(void *to, uint16_t offset, uint16_t size) {
    read(to, start_of(page_map) + sizeof(ShelvedMap) + offset, size);
}

uint8_t map_has_briefing(void) {
    return !map_is_workshops() && word_at(start_of(page_map) + MEMBER(briefing_size)) != 0;
}

uint16_t map_briefing_place(void) {
    const uint16_t start = start_of(page_map);
    return start + sizeof(ShelvedMap) + word_at(start + MEMBER(lesson_size)) +
           word_at(start + MEMBER(level_size)) + word_at(start + MEMBER(runs_size));
}

void map_shelf_copy(void *to, uint16_t place, uint16_t size) {
    read(to, place, size);
}

void mission_put_password(uint8_t mission) {
    char letters[PASSWORD_LENGTH + 1];
    read((uint8_t *)letters, start_of(map_of(mission)) + MEMBER(password), sizeof letters);
    text_put(letters);
}
