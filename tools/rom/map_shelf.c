#include "rom/map_shelf.h"

#include "rules/command/map_shelf_format.h"
#include "rules/progress/missions.h"

#include <stdlib.h>
#include <string.h>

static void set_word(uint8_t word[2], size_t value) {
    word[0] = (uint8_t)value;
    word[1] = (uint8_t)(value >> 8);
}

static void encode_cells(const uint8_t *cells, Bytes *runs) {
    for (size_t cell = 0, run; cell < MAP_CELLS; cell += run) {
        run = 1;
        while ((cell + run) % MAP_SIZE != 0 && cells[cell + run] == cells[cell]) {
            run++;
        }
        const uint8_t terrain = cells[cell] == CELL_CABLE ? MAP_SHELF_CABLE : cells[cell];
        bytes_push(runs, (uint8_t)((run - 1) * MAP_SHELF_RUN_STEP + terrain));
    }
}

static void spell_password(size_t mission, char *letters) {
    missions_make_password((uint8_t)mission);
    for (size_t i = 0; i < PASSWORD_LENGTH; i++) {
        letters[i] = PASSWORD_ALPHABET[password[i]];
    }
}

// The mission is 0 for a map that is none.
static void encode_map(const Level *level, size_t mission, Bytes *bytes) {
    const size_t level_size =
        offsetof(CommandLevel, placements) + level->map.placement_count * sizeof(Placement);
    Bytes runs = {0};
    encode_cells(level->map.cells, &runs);

    ShelvedMap map = {.scenario = level->scenario};
    set_word(map.briefing_size, briefing_size(&level->briefing));
    set_word(map.lesson_size, level->lesson_size);
    set_word(map.level_size, level_size);
    set_word(map.runs_size, runs.size);
    memcpy(map.name, level->name, strlen(level->name));
    memcpy(map.hint, level->hint, strlen(level->hint));
    if (mission) {
        spell_password(mission, map.password);
    }
    bytes_append(bytes, &map, sizeof map);
    bytes_append(bytes, level->lesson, level->lesson_size);
    bytes_append(bytes, &level->map, level_size);
    bytes_append(bytes, runs.data, runs.size);
    bytes_append(bytes, &level->briefing, briefing_size(&level->briefing));
    free(runs.data);
}

void map_shelf_encode(const Level *maps, size_t count, size_t mission_count, Bytes *shelf) {
    MapShelfHead head = {.skirmishes = (uint8_t)(count - mission_count),
                         .missions = (uint8_t)mission_count};
    Bytes records = {0};
    for (size_t i = 0; i < count; i++) {
        set_word(head.offsets[i], sizeof head + records.size);
        encode_map(&maps[i], i < head.skirmishes ? 0 : i - head.skirmishes + 1, &records);
    }
    bytes_append(shelf, &head, sizeof head);
    bytes_append(shelf, records.data, records.size);
    free(records.data);
}
