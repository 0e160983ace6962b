// The cartridge's rules, assembly and all, against the host's, on maps and orders that no replay
// would think of.
#include "support/command_journal.h"
#include "support/command_lands.h"
#include "support/command_match.h"
#include "support/pioneer.h"

#include <stdlib.h>
#include <unistd.h>

static int play_journal(void) {
    fflush(journal);
    lseek(fileno(journal), 0, SEEK_SET);
    dup2(fileno(journal), STDIN_FILENO);
    const int status = system(IS_FRONTIER ? "tests/rules/command_twins/run frontier"
                                          : "tests/rules/command_twins/run");
    fclose(journal);
    journal = NULL;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

TEST(random_matches_agree_at_every_tick) {
    journal = tmpfile();
    for (unsigned seed = 0; seed < 6; seed++) {
        seed_picks(seed);
        random_map();
        begin_match();
        while (ticks_run < 40 * SECONDS) {
            run_slices(pick_below(60));
            order_at_random();
        }
    }
    assert_int_equal(play_journal(), 0);
}

TEST(nights_flares_and_surges_agree_at_every_tick) {
    int dark_strikes = 0, surges = 0, flares = 0;

    journal = tmpfile();
    for (unsigned seed = 0; seed < 3; seed++) {
        seed_picks(seed);
        random_map();
        electrify_at_random();
        command.level.options &= ~MAP_NO_FOG;
        begin_match();
        while (ticks_run < (seed ? 40 : 270) * SECONDS && !command.outcome) {
            const int strikes = events_seen[COMMAND_EVENT_STRIKE];
            run_slices(pick_below(60));
            dark_strikes += command.sun.dark ? events_seen[COMMAND_EVENT_STRIKE] - strikes : 0;
            order_at_random();
        }
        surges += events_seen[COMMAND_EVENT_SURGE];
        flares += events_seen[COMMAND_EVENT_FLARE];
    }
    assert_true(dark_strikes > 100);
    assert_true(surges > 0);
    assert_true(flares >= 3);
    assert_int_equal(play_journal(), 0);
}

static void play_opponents(Skill first, Skill second, int tick_limit) {
    command.scenario.skill[US] = first;
    command.scenario.skill[THEM] = second;
    begin_match();
    while (command.outcome == COMMAND_PLAYING && ticks_run < tick_limit) {
        run_ticks(1);
    }
}

TEST(opponents_agree_at_every_tick) {
    journal = tmpfile();
    load_map("levels/command/03-two-armies.map");
    play_opponents(SKILL_HARD, SKILL_HARD, 120 * SECONDS);
    assert_int_not_equal(events_seen[COMMAND_EVENT_CAST], 0);

    random_land(LAND_ISLANDS, 1);
    play_opponents(SKILL_EASY, SKILL_HARD, 20 * 60 * SECONDS);
    assert_int_not_equal(events_seen[COMMAND_EVENT_BURROW], 0);
    assert_int_not_equal(command.outcome, COMMAND_PLAYING);
    assert_int_equal(play_journal(), 0);
}

TEST(an_expedition_agrees_at_every_tick) {
    journal = tmpfile();
    begin_expedition(7);
    take_first_camp();
    int moves = 0; // a journey sets the window's own count back to 0
    const int last_tick = ticks_run + 100 * SECONDS;
    for (seed_picks(7); ticks_run < last_tick;) {
        const int before = FRONTIER.window.moves;
        play_frontier_at_random();
        moves += FRONTIER.window.moves > before;
    }
    assert_in_range(moves, 11, 100 * SECONDS);
    assert_int_equal(play_journal(), 0);
}

TEST(shuffled_starts_agree) {
    journal = tmpfile();
    for (int seed = 0; seed < 20; seed++) {
        command.level = (CommandLevel){.width = MAP_SIZE,
                                       .height = MAP_SIZE,
                                       .seed = seed * 13,
                                       .start_count = 3,
                                       .start_x = {0, 10, 30},
                                       .start_y = {0, 30, 30}};
        begin_match();
        run_ticks(1);
    }
    assert_int_equal(play_journal(), 0);
}

TEST(one_wrong_byte_is_noticed) {
    journal = tmpfile();
    meadow();
    begin_match();
    command.pieces.health[OUR_KEEP]--;
    run_ticks(1);
    assert_int_equal(play_journal(), JOURNAL_DIFFERS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_matches_agree_at_every_tick),
        cmocka_unit_test(nights_flares_and_surges_agree_at_every_tick),
        cmocka_unit_test(opponents_agree_at_every_tick),
        cmocka_unit_test(an_expedition_agrees_at_every_tick),
        cmocka_unit_test(shuffled_starts_agree),
        cmocka_unit_test(one_wrong_byte_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
