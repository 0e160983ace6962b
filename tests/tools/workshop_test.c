// The Workshop's rooms and slots, and `kohei workshop`. tests/emu has the cartridge's side.
#include "level/level_write.h"
#include "level/room_text.h"
#include "rom/save_file.h"
#include "rules/workshop/room_draft.h"
#include "rules/workshop/room_record.h"
#include "support/level_text.h"
#include "support/run.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#define SKY "................\n"
#define ROOM SKY SKY SKY SKY SKY SKY SKY SKY SKY SKY SKY ".@..G.....$...E.\n################\n"
#define MAP                                                                                        \
    "S...............\n" SKY SKY SKY SKY SKY SKY SKY SKY SKY SKY SKY SKY SKY                       \
    "......~~......S.\n" SKY

static SaveFile save_at(const char *path) {
    const Bytes file = read_file(path);
    SaveFile save;
    assert_true(save_from_bytes(file.data, file.size, &save));
    return save;
}

static void assert_says(const char *arguments, const char *words) {
    const Run run = kohei(arguments);
    assert_int_equal(run.status, 0);
    assert_contains(run.out, words);
}

static void assert_same_level(const char *path, const char *other_path) {
    Level one, other;
    assert_true(level_read(path, &one) && level_read(other_path, &other));
    if (one.kind == LEVEL_ROOM) {
        assert_memory_equal(&one.room, &other.room, sizeof one.room);
    } else {
        assert_memory_equal(&one.map, &other.map, sizeof one.map);
        assert_memory_equal(&one.scenario, &other.scenario, sizeof one.scenario);
    }
}

// Returns whether `check` accepts its text, which must then be the same room.
static bool passes_check(const SiegeRoom *room) {
    static Problems problems;
    Level written = {.room = *room}, read = {0};
    Bytes text = {0};
    level_write_text(&written, &text);
    bytes_push(&text, '\0');
    memset(&problems, 0, sizeof problems);
    read_room_text((const char *)text.data, &read, &problems);
    free(text.data);
    for (size_t i = 0; i < problems.count; i++) {
        free(problems.listed[i].message);
    }
    assert_memory_equal(&read.room, room, sizeof *room);
    return problems.count == 0;
}

TEST(any_edits_leave_a_room_that_its_record_holds_and_check_judges_alike) {
    SiegeRoom draft, kept;
    RoomRecord record = {0};
    size_t verdicts[2] = {0};
    room_draft_begin(&draft);
    assert_int_equal(room_draft_flaw(&draft), CELL_AIR);
    for (int edit = 0; edit < 5000; edit++) {
        const uint8_t cell = SIEGE_CELLS - 1 - rand() % 12 * 17, piece = rand() % DRAFT_PIECES;
        const uint8_t old = room_draft_piece_at(&draft, cell);
        const uint8_t result = room_draft_put(&draft, cell, piece);
        assert_int_equal(room_draft_piece_at(&draft, cell), result == DRAFT_CHANGED ? piece : old);
        if (result == DRAFT_UNCHANGED && piece >= DRAFT_DEFENDER) {
            room_draft_turn(&draft, cell);
        }
        draft.goal = rand() % SIEGE_GOALS;
        room_record_pack(&draft, &record);
        assert_true(room_record_unpack(&record, &kept));
        assert_memory_equal(&kept, &draft, offsetof(SiegeRoom, defender_kind));
        assert_memory_equal(kept.defender_facing, draft.defender_facing, draft.defender_count);
        const bool is_valid = room_draft_flaw(&draft) == CELL_AIR;
        assert_int_equal(passes_check(&kept), is_valid);
        verdicts[is_valid]++;
    }
    assert_true(verdicts[false] > 100 && verdicts[true] > 100);
}

TEST(a_record_with_any_byte_changed_is_refused_or_is_a_room) {
    SiegeRoom room;
    RoomRecord sound = {0}, record;
    room_draft_begin(&room);
    room_draft_put(&room, 7, DRAFT_DEFENDER);
    room_draft_put(&room, 9, DRAFT_DEFENDER);
    room_record_pack(&room, &sound);
    for (size_t at = 0; at < sizeof record; at++) {
        for (int byte = 0; byte <= UINT8_MAX; byte += at < sizeof record.cells ? 15 : 1) {
            record = sound;
            ((uint8_t *)&record)[at] = byte;
            if (room_record_unpack(&record, &room)) {
                assert_int_equal(passes_check(&room), room_draft_flaw(&room) == CELL_AIR);
            }
        }
    }
}

TEST(every_shipped_room_fits_a_slot) {
    glob_t paths;
    SaveFile save = {0};
    assert_int_equal(glob("levels/siege/*.room", 0, NULL, &paths), 0);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        Level level, kept;
        assert_true(level_read(paths.gl_pathv[i], &level));
        save_write_slot(&save, i % ROOM_SLOTS, &level);
        assert_int_equal(save_read_slot(&save, i % ROOM_SLOTS, &kept), SLOT_FULL);
        assert_memory_equal(&kept.room, &level.room, sizeof level.room);
    }
    globfree(&paths);
}

TEST(noise_is_empty_and_damage_to_any_byte_is_reported_for_that_slot_alone) {
    SaveFile sound;
    Level level = {0};
    for (size_t at = 0; at < BATTERY_SIZE; at++) {
        sound.bytes[at] = rand();
    }
    for (uint8_t slot = 0; slot < SLOTS; slot++) {
        assert_int_equal(save_read_slot(&sound, slot, &level), SLOT_EMPTY);
    }
    room_draft_begin(&level.room);
    for (uint8_t slot = 0; slot < ROOM_SLOTS; slot++) {
        save_write_slot(&sound, slot, &level);
    }
    for (size_t at = 0; at < RECORD_BODY + ROOM_RECORD_BYTES; at++) {
        SaveFile save = sound;
        save.bytes[RECORD_WORKSHOP_ROOMS + RECORD_WORKSHOP_ROOM_PITCH + at] ^= 1 << at % 8;
        for (uint8_t slot = 0; slot < ROOM_SLOTS; slot++) {
            assert_int_equal(save_read_slot(&save, slot, &level),
                             slot == 1 ? SLOT_DAMAGED : SLOT_FULL);
        }
    }
}

// FCEUX wrote it: release-2.sav, with room 1 and the map copied in, and room 2 built by pad.
TEST(the_third_release_s_save_still_opens) {
    SaveFile save = save_at("tests/saves/release-3.sav");
    Level drawn, level;
    assert_true(level_read("tests/rooms/workshop.room", &drawn));
    assert_int_equal(save_read_slot(&save, 1, &level), SLOT_FULL);
    assert_memory_equal(&level.room, &drawn.room, sizeof level.room);
    assert_int_equal(save_read_slot(&save, 2, &level), SLOT_EMPTY);
    assert_int_equal(save_read_slot(&save, MAP_SLOT, &level), SLOT_FULL);
    assert_null(save_flaw(&level));
    assert_true(records_load(&siege_record) && records_load(&missions_record));
}

TEST(a_room_and_a_map_go_into_a_new_save_and_come_out_the_same) {
    write_text("in.room", "name: Mine\nhint: Run.\ngoal: steal\npar: 3\nface: 4,11 right\n" ROOM);
    write_text("in.map", "opponent: hard\nplace: 2 rifleman 10,4\n" MAP);
    assert_says("workshop in.room -o game.sav", "slot 1 without its name, hint\n");
    assert_says("workshop in.map -o game.sav", "slot map\n");
    assert_says("workshop game.sav",
                "1: steal, river, day\n2: empty\n3: empty\n4: empty\nmap: 16x16\n");
    assert_done("workshop game.sav -o out.room");
    assert_done("workshop game.sav -o out.map");
    assert_same_level("in.room", "out.room");
    assert_same_level("in.map", "out.map");
    assert_done("workshop game.sav --slot map -o out.tmx");
    assert_same_level("in.map", "out.tmx");
}

TEST(sun_and_power_go_into_a_save_and_come_out_the_same) {
    static const char *const KEYS[] = {"sun: dawn\n", "sun: noon\npower: on\n",
                                       "sun: dusk\nfog: off\npower: on\nsurges: on\n",
                                       "sun: night\nstore: 1 gold 5\n", "power: on\nflares: on\n"};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        write_text("in.map", until_test_ends(format_text("opponent: hard\n%s" MAP, KEYS[i])));
        assert_says("workshop in.map -o game.sav --slot map", "slot map\n");
        assert_done("workshop game.sav -o out.map");
        assert_same_level("in.map", "out.map");
    }
    write_text("in.map", replaced("power: on\n" MAP, "...", "..+"));
    assert_refused("workshop in.map -o game.sav --slot map", "in.map: a save has no room",
                   "cables");
}

TEST(copying_in_finishes_a_cut_write_and_keeps_every_other_record) {
    const size_t second = RECORD_WORKSHOP_ROOMS + RECORD_WORKSHOP_ROOM_PITCH;
    write_text("in.room", ROOM);
    assert_says("workshop in.room -o game.sav", "slot 1");
    SaveFile whole = save_at("game.sav");
    memset(whole.bytes + RECORD_FIRST_HOME, 'c', RECORD_WORKSHOP_ROOMS - RECORD_FIRST_HOME);
    SaveFile cut = whole;
    cut.bytes[RECORD_COMMIT] = RECORD_COMMITTED;
    memset(cut.bytes + RECORD_WORKSHOP_ROOMS + 40, 0xFF, 40);
    write_file("game.sav", &cut, sizeof cut);
    assert_says("workshop game.sav", "1: escape");
    assert_file("game.sav", &cut, sizeof cut);

    assert_says("workshop in.room -o game.sav", "slot 2");
    SaveFile after = save_at("game.sav");
    memset(after.bytes + second, 0, RECORD_WORKSHOP_ROOM_PITCH);
    assert_memory_equal(after.bytes, whole.bytes, RECORD_HOMES_END);
}

TEST(an_unfinished_room_comes_out_as_text_with_a_warning) {
    SaveFile save = {0};
    Level level = {0};
    room_draft_begin(&level.room);
    level.room.goal = GOAL_DESTROY;
    save_write_slot(&save, 2, &level);
    write_file("game.sav", &save, sizeof save);
    assert_says("workshop game.sav", "3: destroy, river, day (unfinished: no target to destroy)");
    assert_refused("workshop game.sav -o out.bin", "game.sav: slot 3 is unfinished", "as text");
    const Run run = kohei("workshop game.sav -o out.room");
    assert_int_equal(run.status, 0);
    assert_contains(run.errors, "warning: slot 3 is unfinished");
    assert_refused("check out.room", "out.room:", "no target to destroy");
}

TEST(what_does_not_fit_is_refused_with_its_cause) {
    static const char *const EXTRAS[][2] = {{"goal: gold 500\n", "'goal:'"},
                                            {"limit: 90\n", "'limit:'"},
                                            {"protect: worker\n", "'protect:'"},
                                            {"step: gold 150: Dig\n", "lesson"},
                                            {"opponent: easy, wave 4\n", "'opponent:'"},
                                            {"sun: 7\n", "number after 'sun:'"},
                                            {"sun: dawn\nplace: 1 lamp 10,4\n", "lamps"}};
    for (size_t i = 0; i < COUNT_OF(EXTRAS); i++) {
        write_text("in.map", until_test_ends(format_text("%s" MAP, EXTRAS[i][0])));
        assert_refused("workshop in.map -o game.sav", "in.map: a save has no room", EXTRAS[i][1]);
    }
    write_text("in.map", MAP);
    write_text("in.room", ROOM);
    write_text("bad.room", replaced(ROOM, "E", "."));
    assert_refused("workshop bad.room -o game.sav", "bad.room:1:1: ", "no exit");
    assert_refused("workshop in.map -o game.sav --slot 2", "in.map: this is a map", "--slot map");
    assert_refused("workshop in.room -o game.sav --slot map", "in.room: this is a room",
                   "--slot 1");
    assert_says("workshop in.map -o game.sav", "slot map");
    assert_refused("workshop in.map -o game.sav", "game.sav: ", "--slot map");
    assert_refused("workshop game.sav -o out.room", "game.sav: the Workshop holds no room", "make");
    assert_refused("workshop game.sav --slot 1 -o out.room", "game.sav: slot 1 is empty", "lists");
    for (int slot = 0; slot < ROOM_SLOTS; slot++) {
        assert_says("workshop in.room -o game.sav", "slot");
    }
    assert_refused("workshop in.room -o game.sav", "game.sav: all four", "--slot");
    assert_refused("workshop game.sav -o out.room", "game.sav: slots 1 and 2", "--slot");
    assert_refused("workshop game.sav --slot 1 -o out.map", "", ".room");
    write_text("other.sav", "a save of another game");
    assert_refused("workshop in.room -o other.sav", "other.sav: 22 bytes", "8192");
    assert_fails(2, "workshop game.sav --slot 5 -o out.room", "kohei workshop: ", "1, 2, 3, 4");
    assert_fails(2, "workshop in.room -o out.room", "kohei workshop: ", ".sav");
    assert_fails(2, "workshop game.srm", "kohei workshop: no file here is a .sav", "rename it");
    assert_fails(2, "workshop game.sav -o new.sav", "kohei workshop: both files", "out of one");
    assert_fails(2, "workshop game.sav -o out.txt", "kohei workshop: ", ".room");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_edits_leave_a_room_that_its_record_holds_and_check_judges_alike),
        cmocka_unit_test(a_record_with_any_byte_changed_is_refused_or_is_a_room),
        cmocka_unit_test(every_shipped_room_fits_a_slot),
        cmocka_unit_test(noise_is_empty_and_damage_to_any_byte_is_reported_for_that_slot_alone),
        FOLDER_TEST(a_room_and_a_map_go_into_a_new_save_and_come_out_the_same),
        FOLDER_TEST(sun_and_power_go_into_a_save_and_come_out_the_same),
        FOLDER_TEST(copying_in_finishes_a_cut_write_and_keeps_every_other_record),
        FOLDER_TEST(an_unfinished_room_comes_out_as_text_with_a_warning),
        FOLDER_TEST(what_does_not_fit_is_refused_with_its_cause),
        cmocka_unit_test(the_third_release_s_save_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
