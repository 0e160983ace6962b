// What `kohei pack` puts on the map shelf, and what it refuses. tests/emu plays the cartridges.
#include "rules/command/map_shelf_format.h"
#include "rules/progress/missions.h"
#include "rules/siege/shelf_format.h"
#include "support/run.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum {
    SIZE = MAP_MIN_SIZE,
    ROOM_CAPACITY = 1000
};

#define PACK "pack --cartridge in.nes -o out.nes "

static void write_map(const char *path, const char *keys) {
    char grid[SIZE][SIZE + 1];
    memset(grid, '.', sizeof grid);
    for (int row = 0; row < SIZE; row++) {
        grid[row][SIZE] = '\n';
    }
    grid[0][0] = grid[SIZE - 2][SIZE - 2] = 'S';
    write_text(path, until_test_ends(format_text("%s\n%.*s", keys, (int)sizeof grid, grid[0])));
}

static void add_shelf(Bytes *cartridge, const char *mark, size_t capacity) {
    bytes_append(cartridge, mark, strlen(mark));
    bytes_push(cartridge, (uint8_t)capacity);
    bytes_push(cartridge, (uint8_t)(capacity >> 8));
    while (capacity--) {
        bytes_push(cartridge, 0);
    }
}

// Its shelves and nothing else. With a capacity of 0 it has none for maps.
static void write_cartridge(size_t map_capacity) {
    Bytes cartridge = {0};
    add_shelf(&cartridge, SHELF_MARK, ROOM_CAPACITY);
    if (map_capacity) {
        add_shelf(&cartridge, MAP_SHELF_MARK, map_capacity);
    }
    write_file("in.nes", until_test_ends(cartridge.data), cartridge.size);
}

static const MapShelfHead *packed_head(void) {
    const Bytes cartridge = read_file("out.nes");
    return (const void *)(cartridge.data + cartridge.size - MAP_SHELF_CAPACITY);
}

static const ShelvedMap *map_of(const MapShelfHead *head, int number) {
    const uint8_t *offset = head->offsets[number];
    return (const void *)((const uint8_t *)head + (offset[0] | offset[1] << 8));
}

static const char *repeated(const char *start, const char *word, int count) {
    while (count--) {
        start = until_test_ends(format_text("%s %s", start, word));
    }
    return start;
}

TEST(maps_keep_their_order_and_only_a_plain_one_is_given_an_opponent) {
    static const struct {
        const char *keys;
        Skill skill;
    } MAPS[] = {{"", SKILL_NORMAL},
                {"opponent: idle", SKILL_IDLE},
                {"opponent: hard", SKILL_HARD},
                {"opponent: easy, wave 2", SKILL_OWN},
                {"goal: hold 5", SKILL_IDLE},
                {"step: gold 500: Dig", SKILL_IDLE}};
    write_cartridge(MAP_SHELF_CAPACITY);
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        write_map(until_test_ends(format_text("%zu.map", i)),
                  until_test_ends(format_text("name: %zu\n%s", i, MAPS[i].keys)));
    }
    assert_done(PACK "5.map 4.map 3.map 2.map 1.map 0.map");
    const MapShelfHead *head = packed_head();
    assert_int_equal(head->skirmishes, COUNT_OF(MAPS));
    assert_int_equal(head->missions, 0);
    for (int i = 0; i < head->skirmishes; i++) {
        const ShelvedMap *map = map_of(head, head->skirmishes - 1 - i);
        assert_int_equal(map->name[0], '0' + i);
        assert_int_equal(map->scenario.skill[1], MAPS[i].skill);
    }
}

TEST(one_map_too_many_is_named) {
    write_cartridge(MAP_SHELF_CAPACITY);
    write_map("a.map", "");
    write_map("extra.map", "");
    const char *full = repeated(PACK, "a.map", MAP_SHELF_LIMIT);
    assert_done(full);
    assert_int_equal(packed_head()->skirmishes, MAP_SHELF_LIMIT);
    assert_refused(repeated(full, "extra.map", 2), "extra.map:", "holds 48 maps");
}

TEST(maps_too_large_for_the_shelf_are_refused_with_both_sizes) {
    write_cartridge(500);
    write_map("a.map", "");
    assert_done(PACK "a.map");
    assert_refused(PACK "a.map a.map a.map", "in.nes: the maps take ", "holds 500; pack fewer");
}

TEST(a_cartridge_without_command_refuses_maps) {
    write_cartridge(0);
    write_map("a.map", "");
    assert_refused(PACK "a.map", "in.nes:", "cannot hold Command's maps");
}

TEST(a_bad_map_is_named_by_its_line) {
    write_cartridge(MAP_SHELF_CAPACITY);
    write_map("a.map", "");
    write_map("bad.map", "name: Bad\nopponent: heard");
    assert_refused(PACK "a.map bad.map", "bad.map:2:11:", "hard");
}

TEST(the_build_s_shelf_ends_with_the_campaign) {
    assert_int_equal(mkdir("campaign", 0700), 0);
    write_map("a.map", "");
    write_map("campaign/m.map", "");
    assert_done("pack -o out.maps a.map campaign/m.map campaign/m.map");
    const MapShelfHead *head = (const void *)read_file("out.maps").data;
    assert_int_equal(head->skirmishes, 1);
    assert_int_equal(head->missions, 2);
    assert_string_equal(map_of(head, 0)->password, "");
    assert_string_equal(map_of(head, 1)->password, "JXX32R");

    const Run run = kohei(repeated("pack -o out.maps", "campaign/m.map", MISSION_LIMIT + 1));
    assert_int_equal(run.status, 1);
    assert_contains(run.errors, "24 missions at most");
    assert_int_equal(remove("campaign/m.map") | remove("campaign"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(maps_keep_their_order_and_only_a_plain_one_is_given_an_opponent),
        FOLDER_TEST(one_map_too_many_is_named),
        FOLDER_TEST(maps_too_large_for_the_shelf_are_refused_with_both_sizes),
        FOLDER_TEST(a_cartridge_without_command_refuses_maps),
        FOLDER_TEST(a_bad_map_is_named_by_its_line),
        FOLDER_TEST(the_build_s_shelf_ends_with_the_campaign),
    };
    return cmocka_run_group_tests_name("Pack", tests, NULL, NULL);
}
