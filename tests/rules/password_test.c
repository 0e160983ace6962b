// Progress and its passwords.
#include "rules/progress/missions.h"
#include "rules/progress/password.h"
#include "rules/progress/progress.h"
#include "support/run.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ROOMS = PROGRESS_ROOM_LIMIT,
    COMPO_ROOMS = 16,
    PLACES = ROOMS + PROGRESS_OPEN_ROOMS,
    KINDS = 4
};

static const Progress NOTHING;

static void leave_unsolved(int first, int second, int third) {
    progress = NOTHING;
    for (int room = 0; room < third && room < ROOMS; room++)
        if (room != first && room != second)
            progress_win(room, false);
}

// Rooms past the end stand in for unsolved ones, lowest first.
static void for_each_progress(void (*check)(void)) {
    for (int third = 2; third < PLACES; third++)
        for (int second = 1; second < third; second++)
            for (int first = 0; first < second; first++)
                if ((third <= ROOMS || second == third - 1) &&
                    (second <= ROOMS || first == second - 1)) {
                    leave_unsolved(first, second, third);
                    check();
                }
}

static void assert_refused_as(uint8_t answer, uint8_t kind, uint8_t rooms) {
    progress = NOTHING;
    assert_int_equal(password_accept(kind, rooms), answer);
    assert_memory_equal(&progress, &NOTHING, sizeof progress);
}

static void check_round_trip(void) {
    const Progress before = progress;
    for (int kind = 0; kind < KINDS; kind++) {
        password_make(kind);
        if (password_read(PASSWORD_MASTER) == PASSWORD_ACCEPTED &&
            password_number == PASSWORD_MASTER_NUMBER)
            continue; // which every cartridge takes
        assert_refused_as(PASSWORD_FOREIGN, (kind + 1) % KINDS, ROOMS);
        assert_refused_as(PASSWORD_FOREIGN, (kind + KINDS - 1) % KINDS, ROOMS);
        assert_int_equal(password_accept(kind, ROOMS), PASSWORD_ACCEPTED);
        assert_memory_equal(&progress, &before, sizeof progress);
    }
}

// By induction, then, so does all that play can reach.
static void check_each_win_round_trips(void) {
    const Progress before = progress;
    for (int room = 0; room < ROOMS; room++) {
        if (progress_state(room) == ROOM_OPEN) {
            progress_win(room, false);
            check_round_trip();
            progress = before;
        }
    }
}

TEST(every_progress_round_trips_and_only_on_its_own_cartridge) {
    for_each_progress(check_round_trip);
    for_each_progress(check_each_win_round_trips);
}

static void swap_with_next(int place) {
    const uint8_t letter = password[place];
    password[place] = password[place + 1];
    password[place + 1] = letter;
}

static void check_slips(void) {
    const Progress before = progress;
    for (int kind = PASSWORD_FULL_SIEGE; kind <= PASSWORD_COMPO_SIEGE; kind++) {
        progress = before;
        password_make(kind);
        for (int place = 0; place < PASSWORD_LENGTH; place++) {
            for (int slip = 1; slip < PASSWORD_LETTERS; slip++) {
                password[place] ^= slip;
                assert_refused_as(PASSWORD_MISTYPED, kind, ROOMS);
                password[place] ^= slip;
            }
            if (place + 1 < PASSWORD_LENGTH && password[place] != password[place + 1]) {
                swap_with_next(place);
                assert_refused_as(PASSWORD_MISTYPED, kind, ROOMS);
                swap_with_next(place);
            }
        }
    }
}

TEST(every_wrong_letter_and_swap_of_neighbours_is_refused) {
    for_each_progress(check_slips);
}

TEST(a_row_of_one_letter_is_refused) {
    for (int letter = 0; letter < PASSWORD_LETTERS; letter++) {
        memset(password, letter, sizeof password);
        assert_int_not_equal(password_accept(PASSWORD_FULL_SIEGE, ROOMS), PASSWORD_ACCEPTED);
        assert_int_not_equal(password_accept(PASSWORD_COMPO_SIEGE, ROOMS), PASSWORD_ACCEPTED);
    }
}

TEST(a_password_for_rooms_that_the_cartridge_lacks_is_refused) {
    leave_unsolved(3, 17, 18);
    password_make(PASSWORD_COMPO_SIEGE);
    assert_refused_as(PASSWORD_MISTYPED, PASSWORD_COMPO_SIEGE, 16);
    assert_int_equal(password_accept(PASSWORD_COMPO_SIEGE, 17), PASSWORD_ACCEPTED);
}

TEST(a_password_adds_rooms_and_takes_nothing_away) {
    leave_unsolved(0, 4, 9);
    password_make(PASSWORD_FULL_SIEGE);
    leave_unsolved(2, 4, 6);
    progress_win(0, true);
    assert_int_equal(password_accept(PASSWORD_FULL_SIEGE, ROOMS), PASSWORD_ACCEPTED);

    const Progress merged = progress;
    leave_unsolved(4, 9, 10);
    progress_win(0, true);
    assert_memory_equal(&progress, &merged, sizeof progress);
}

TEST(two_rooms_may_be_left_and_a_medal_is_kept) {
    leave_unsolved(1, 3, 5);
    progress_win(2, true);
    progress_win(2, false);
    const uint8_t expected[] = {ROOM_SOLVED, ROOM_OPEN, ROOM_MEDALLED, ROOM_OPEN,
                                ROOM_SOLVED, ROOM_OPEN, ROOM_SHUT};
    for (size_t room = 0; room < sizeof expected; room++)
        assert_int_equal(progress_state(room), expected[room]);
    assert_int_equal(progress_count(progress.solved), 3);
    assert_int_equal(progress_count(progress.medals), 1);
}

static void dial(const char *letters) {
    for (int place = 0; place < PASSWORD_LENGTH; place++)
        password[place] = strcspn(PASSWORD_ALPHABET, (char[]){letters[place], '\0'});
}

static FILE *open_past_heading(const char *path) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_int_equal(fscanf(file, "%*[^\n]"), 0);
    return file;
}

static uint8_t rooms_of(int kind) {
    return kind == PASSWORD_COMPO_SIEGE ? COMPO_ROOMS : ROOMS;
}

static void check_kept_rooms(const char *path) {
    FILE *file = open_past_heading(path);
    char letters[PASSWORD_LENGTH + 1];
    int kind, first, second, third, count = 0;
    for (; fscanf(file, "%6s %d %d %d %d", letters, &kind, &first, &second, &third) == 5; count++) {
        leave_unsolved(first - 1, second - 1, third - 1);
        const Progress expected = progress;
        dial(letters);
        progress = NOTHING;
        assert_int_equal(password_accept(kind, rooms_of(kind)), PASSWORD_ACCEPTED);
        assert_memory_equal(&progress, &expected, sizeof progress);
    }
    assert_true(feof(file) && count > 0);
    fclose(file);
}

TEST(every_release_s_passwords_still_open_their_rooms) {
    check_kept_rooms("tests/saves/passwords-1.txt");
    check_kept_rooms("tests/saves/passwords-5-siege.txt");
}

TEST(the_master_password_opens_everything_on_both_cartridges_and_wins_nothing) {
    FILE *file = open_past_heading("tests/saves/passwords-5-master.txt");
    char letters[PASSWORD_LENGTH + 1];
    assert_int_equal(fscanf(file, "%6s", letters), 1);
    fclose(file);

    for (int kind = PASSWORD_FULL_SIEGE; kind <= PASSWORD_COMPO_SIEGE; kind++) {
        progress = NOTHING;
        missions = (Missions){0};
        dial(letters);
        assert_int_equal(password_accept(kind, rooms_of(kind)), PASSWORD_ACCEPTED);
        for (int room = 0; room < rooms_of(kind); room++)
            assert_int_equal(progress_state(room), ROOM_OPEN);
        assert_true(MISSION_IS_OPEN(MISSION_LIMIT));
        assert_memory_equal(&progress, &NOTHING, sizeof progress);
        assert_int_equal(missions.won, 0);
        progress_is_unlocked = 0;
    }
}

TEST(no_other_sound_password_is_the_master) {
    int unlocked = 0;
    for (int kind = 0; kind < KINDS; kind++)
        for (int number = 0; number < 1 << 14; number++) {
            password_number = number;
            password_spell(kind);
            password_accept(PASSWORD_FULL_SIEGE, ROOMS);
            unlocked += progress_is_unlocked;
            progress_is_unlocked = 0;
        }
    assert_int_equal(unlocked, 1);
}

TEST(a_mission_s_password_opens_it_and_takes_nothing_away) {
    for (int mission = 1; mission <= MISSION_LIMIT; mission++) {
        missions = (Missions){0};
        missions_make_password(mission);
        assert_refused_as(PASSWORD_FOREIGN, PASSWORD_FULL_SIEGE, ROOMS);
        assert_int_equal(missions_accept_password(mission - 1), 0);
        assert_int_equal(missions.won, 0);
        assert_int_equal(missions_accept_password(mission), mission);
        assert_int_equal(missions.won, mission - 1);

        missions_win(MISSION_LIMIT, 300);
        const Missions before = missions;
        assert_int_equal(missions_accept_password(MISSION_LIMIT), mission);
        assert_memory_equal(&missions, &before, sizeof missions);
    }
}

TEST(no_other_sound_password_opens_a_mission) {
    int opened = 0;
    for (int kind = 0; kind < KINDS; kind++)
        for (int number = 0; number < 1 << 14; number++) {
            password_number = number;
            password_spell(kind);
            opened += missions_accept_password(MISSION_LIMIT) != 0;
        }
    assert_int_equal(opened, MISSION_LIMIT);
}

static void check_kept_missions(const char *path) {
    FILE *file = open_past_heading(path);
    char letters[PASSWORD_LENGTH + 1];
    int mission, count = 0;
    for (; fscanf(file, "%6s %d", letters, &mission) == 2; count++) {
        dial(letters);
        assert_int_equal(missions_accept_password(MISSION_LIMIT), mission);
    }
    assert_true(feof(file) && count > 0);
    fclose(file);
}

TEST(every_release_s_passwords_still_open_their_missions) {
    check_kept_missions("tests/saves/passwords-2.txt");
    check_kept_missions("tests/saves/passwords-5-missions.txt");
}

TEST(a_mission_keeps_its_quickest_win) {
    missions = (Missions){0};
    missions_win(2, 400);
    missions_win(2, 260);
    missions_win(2, 261);
    missions_win(1, 0);
    assert_int_equal(missions.won, 2);
    assert_int_equal(missions_best(2), 260);
    assert_int_not_equal(missions_best(1), MISSION_UNTIMED);
    assert_int_equal(missions_best(3), MISSION_UNTIMED);
}

TEST(no_letter_is_a_vowel_or_within_two_pixels_of_another) {
    enum {
        HEAD = 2,
        GLYPHS = 96,
        ROWS = 6
    };
    uint8_t font[HEAD + ROWS * GLYPHS];
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/chr/fonts/house.font", getenv("BUILD") ?: "build");
    FILE *file = fopen(path, "rb");
    assert_true(file && fread(font, sizeof font, 1, file) == 1);
    fclose(file);

    assert_int_equal(strlen(PASSWORD_ALPHABET), PASSWORD_LETTERS);
    assert_null(strpbrk(PASSWORD_ALPHABET, "AEIOUY01"));
    for (const char *one = PASSWORD_ALPHABET; *one; one++)
        for (const char *other = one + 1; *other; other++) {
            int pixels = 0;
            for (const uint8_t *row = font + HEAD; row < font + sizeof font; row += GLYPHS)
                pixels += __builtin_popcount(row[*one - ' '] ^ row[*other - ' ']);
            if (pixels <= 2)
                fail_msg("%c and %c differ by only %d pixels", *one, *other, pixels);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_progress_round_trips_and_only_on_its_own_cartridge),
        cmocka_unit_test(every_wrong_letter_and_swap_of_neighbours_is_refused),
        cmocka_unit_test(a_row_of_one_letter_is_refused),
        cmocka_unit_test(a_password_for_rooms_that_the_cartridge_lacks_is_refused),
        cmocka_unit_test(a_password_adds_rooms_and_takes_nothing_away),
        cmocka_unit_test(two_rooms_may_be_left_and_a_medal_is_kept),
        cmocka_unit_test(every_release_s_passwords_still_open_their_rooms),
        cmocka_unit_test(the_master_password_opens_everything_on_both_cartridges_and_wins_nothing),
        cmocka_unit_test(no_other_sound_password_is_the_master),
        cmocka_unit_test(a_mission_s_password_opens_it_and_takes_nothing_away),
        cmocka_unit_test(no_other_sound_password_opens_a_mission),
        cmocka_unit_test(every_release_s_passwords_still_open_their_missions),
        cmocka_unit_test(a_mission_keeps_its_quickest_win),
        cmocka_unit_test(no_letter_is_a_vowel_or_within_two_pixels_of_another),
    };
    return cmocka_run_group_tests_name("Passwords", tests, NULL, NULL);
}
