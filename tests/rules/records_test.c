// Records in battery RAM, with the power cut at every write.
#include "rules/progress/missions.h"
#include "rules/progress/options.h"
#include "rules/progress/progress.h"
#include "rules/progress/records.h"
#include "support/run.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NEVER = INT_MAX,
    LARGE_LENGTH = 2048,
    LARGE_HOME = 0x40,
    LARGE_STAGE = 0x1000
};

static const Progress RELEASED = {{0xFD, 0x0B}, {0x01}};
static const Progress OLDER = {{0x07}, {0x02}};
static const Progress NEWER = {{0xFF, 0x1B, 1, 2, 3}, {0x12, 0x09, 1, 0, 2}};

// Such as a later release might add.
static uint8_t large_body[LARGE_LENGTH];
static const Record large_record = {LARGE_HOME, LARGE_STAGE, LARGE_LENGTH, 1, large_body};

static uint8_t ram[BATTERY_SIZE];
static int writes_left;
static jmp_buf power_cut;

// The byte that meets the cut is left as noise.
static void write_until_cut(uint16_t offset, const void *bytes, uint16_t count) {
    assert_in_range(offset + count, 1, BATTERY_SIZE);
    for (int index = 0; index < count; index++) {
        if (writes_left-- == 0) {
            ram[offset + index] = rand();
            longjmp(power_cut, 1);
        }
        ram[offset + index] = ((const uint8_t *)bytes)[index];
    }
}

// Powers on and saves the record, if there is one. Returns whether the power was cut first.
static bool run_until_cut(int writes, const Record *record) {
    static const Battery battery = {ram, write_until_cut};
    writes_left = writes;
    if (setjmp(power_cut))
        return true;
    records_open(&battery);
    if (record)
        records_save(record);
    return false;
}

static void power_on(void) {
    run_until_cut(NEVER, NULL);
}

static void fill_with_noise(uint8_t *bytes, size_t count) {
    while (count--)
        *bytes++ = rand();
}

static void save(Progress saved) {
    progress = saved;
    records_save(&siege_record);
}

static bool loads(Progress expected) {
    progress = (Progress){0};
    return records_load(&siege_record) && memcmp(&progress, &expected, sizeof progress) == 0;
}

static void save_both(void) {
    fill_with_noise(ram, sizeof ram);
    power_on();
    memset(large_body, 'o', sizeof large_body);
    records_save(&large_record);
    save(OLDER);
}

static bool large_loads(uint8_t fill) {
    memset(large_body, 0, sizeof large_body);
    return records_load(&large_record) && large_body[0] == fill &&
           memcmp(large_body, large_body + 1, LARGE_LENGTH - 1) == 0;
}

TEST(blank_or_random_ram_starts_clean) {
    for (int trial = 0; trial < 2000; trial++) {
        if (trial <= UINT8_MAX) {
            memset(ram, trial, sizeof ram);
        } else {
            fill_with_noise(ram, sizeof ram);
            ram[RECORD_COMMIT] = RECORD_COMMITTED;
        }
        power_on();
        assert_false(records_load(&siege_record));
        save(NEWER);
        assert_true(loads(NEWER));
    }
}

TEST(a_cut_at_any_write_and_again_while_mending_leaves_the_old_or_the_new) {
    bool is_new = false, was_cut = true;
    for (int cut = 0; was_cut; cut++) {
        for (int second_cut = 0; second_cut <= RECORD_BODY + (int)sizeof progress; second_cut++) {
            save_both();
            progress = NEWER;
            was_cut = run_until_cut(cut, &siege_record);
            run_until_cut(second_cut, NULL);
            power_on();
            is_new = loads(NEWER);
            assert_true(is_new || loads(OLDER));
            assert_true(large_loads('o'));
        }
    }
    assert_true(is_new);
}

TEST(a_large_record_staged_in_match_ram_survives_a_cut_at_any_write) {
    static uint8_t before[BATTERY_SIZE];
    save_both();
    memcpy(before, ram, sizeof ram);
    for (int cut = 0, was_cut = true; was_cut; cut++) {
        memcpy(ram, before, sizeof ram);
        memset(large_body, 'n', sizeof large_body);
        was_cut = run_until_cut(cut, &large_record);
        power_on();
        memset(ram + RECORD_HOMES_END, 0, BATTERY_SIZE - RECORD_HOMES_END);
        assert_true(large_loads('n') || (was_cut && large_loads('o')));
        assert_true(loads(OLDER));
    }
}

TEST(a_damaged_record_is_refused_and_costs_no_other) {
    save_both();
    for (size_t offset = 0; offset < RECORD_BODY + sizeof progress; offset++)
        for (int damage = 1; damage <= UINT8_MAX; damage++) {
            ram[RECORD_SIEGE + offset] ^= damage;
            power_on();
            assert_false(records_load(&siege_record));
            assert_true(large_loads('o'));
            ram[RECORD_SIEGE + offset] ^= damage;
        }
    ram[LARGE_HOME + LARGE_LENGTH] ^= 1;
    assert_false(records_load(&large_record));
    assert_true(loads(OLDER));
}

TEST(another_version_is_not_misread) {
    Record later = siege_record;
    later.version++;
    save_both();
    records_save(&later);
    assert_false(records_load(&siege_record));
}

static void power_on_with(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_true(file && fread(ram, sizeof ram, 1, file) == 1);
    fclose(file);
    power_on();
}

// FCEUX wrote it, after a password that left rooms 2 and 11 and a win of room 1 at par.
TEST(the_first_release_s_save_still_opens) {
    power_on_with("tests/saves/release-1.sav");
    assert_true(loads(RELEASED));
    assert_false(records_load(&missions_record));
}

// The same, after a win of mission 1 and the password of mission 16.
TEST(the_second_release_s_save_still_opens) {
    power_on_with("tests/saves/release-2.sav");
    assert_true(loads(RELEASED));
    assert_true(records_load(&missions_record));
    assert_int_equal(missions.won, 15);
    assert_int_equal(missions_best(1), 61);
    assert_int_equal(missions_best(2), MISSION_UNTIMED);
}

TEST(a_cut_while_a_mission_is_saved_leaves_the_old_or_the_new) {
    for (int cut = 0, was_cut = true; was_cut; cut++) {
        power_on_with("tests/saves/release-2.sav");
        assert_true(records_load(&missions_record));
        missions_win(16, 700);
        was_cut = run_until_cut(cut, &missions_record);
        power_on();
        assert_true(records_load(&missions_record));
        assert_int_equal(missions_best(16), missions.won == 16 ? 700 : MISSION_UNTIMED);
        assert_true(missions.won == 16 || (was_cut && missions.won == 15));
        assert_true(loads(RELEASED));
    }
}

// The fourth's, with every option changed by pad.
TEST(the_fifth_release_s_options_still_open) {
    static const Options CHANGED = {FONT_WIDE, 1, 1, 1, CURSOR_SLOW};
    power_on_with("tests/saves/release-5.sav");
    options_load();
    assert_memory_equal(&options, &CHANGED, sizeof options);
}

TEST(an_option_out_of_range_is_its_default_and_costs_no_other) {
    static const Options KEPT = {FONT_HOUSE, 1, 0, 1, CURSOR_NORMAL};
    power_on_with("tests/saves/release-5.sav");
    options = (Options){FONTS, 1, 2, 1, UINT8_MAX};
    records_save(&options_record);
    options_load();
    assert_memory_equal(&options, &KEPT, sizeof options);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blank_or_random_ram_starts_clean),
        cmocka_unit_test(a_cut_at_any_write_and_again_while_mending_leaves_the_old_or_the_new),
        cmocka_unit_test(a_large_record_staged_in_match_ram_survives_a_cut_at_any_write),
        cmocka_unit_test(a_damaged_record_is_refused_and_costs_no_other),
        cmocka_unit_test(another_version_is_not_misread),
        cmocka_unit_test(the_first_release_s_save_still_opens),
        cmocka_unit_test(the_second_release_s_save_still_opens),
        cmocka_unit_test(a_cut_while_a_mission_is_saved_leaves_the_old_or_the_new),
        cmocka_unit_test(the_fifth_release_s_options_still_open),
        cmocka_unit_test(an_option_out_of_range_is_its_default_and_costs_no_other),
    };
    srand(1);
    return cmocka_run_group_tests_name("Records", tests, NULL, NULL);
}
