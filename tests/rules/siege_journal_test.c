// Undo: what it restores, and how far back it reaches in each board's stash.
#include "rules/siege_chance.h"
#include "rules/siege_scene.h"
#include "rules/siege_undo.h"

#include "rules/siege/journal.h"
#include "rules/siege/light.h"
#include "rules/siege/stash.h"

#include <stddef.h>

enum {
    ROOMS = 600,
    STEPS = 900,
    STATE_BYTES = offsetof(SiegeState, next_event)
};

// The state before each action not yet taken back.
static SiegeState past[STEPS];
static int depth;

static void begin(uint8_t rows) {
    journal_begin(rows);
    depth = 0;
}

static void step(unsigned pad) {
    past[depth] = siege;
    hold(pad, 1);
    depth += siege.actions != past[depth].actions || siege.prizes_held != past[depth].prizes_held;
}

// The earlier state, but that time waits, no button is down, and light on its way has arrived.
static void assert_restored(void) {
    const SiegeState restored = siege;
    assert_true(depth > 0);
    siege = past[--depth];
    siege.phase = PHASE_WAITING;
    siege.held = 0;
    if (siege.light_due || siege.light_is_stale)
        siege_settle_light();
    assert_memory_equal(&restored, &siege, STATE_BYTES);
    siege = restored;
}

static int unwind(void) {
    int steps = 0;
    for (; undo(); steps++)
        assert_restored();
    return steps;
}

TEST(undo_restores_the_exact_earlier_state_in_random_play) {
    static const uint8_t sizes[] = {3, STASH_NAMETABLE_ROWS, STASH_RAM_ROWS};
    int undone = 0, out_of_reach = 0;
    for (uint16_t seed = 1; seed <= ROOMS; seed++) {
        start_random_room(seed);
        begin(sizes[seed % sizeof sizes]);
        for (int i = 0; i < STEPS; i++) {
            step(random_pad());
            if (siege.phase <= PHASE_PLAYING && roll(120))
                continue;
            const SiegeState before = siege;
            if (undo()) {
                assert_restored();
                undone++;
            } else {
                assert_memory_equal(&siege.room, &before.room, sizeof siege.room);
                out_of_reach += depth > 0;
                if (siege.phase > PHASE_PLAYING)
                    break;
            }
        }
        undone += unwind();
    }
    assert_true(undone > 2 * ROOMS);
    assert_true(out_of_reach > 0);
}

static void work_in_steps(unsigned aim) {
    step(B | aim);
    for (int i = 0; i < SIEGE_SWING_STEPS; i++)
        step(0);
}

// With six defenders an entry is at its longest.
static int reach_in(uint8_t rows) {
    SCENE("*@", "", "GSCOWD..........");
    nightfall();
    begin(rows);
    for (int action = 0; action < 100; action++)
        work_in_steps(LEFT);
    assert_int_equal(depth, 100);
    return unwind();
}

TEST(ram_holds_fifty_eight_of_the_longest_entries_and_a_nametable_ten) {
    assert_int_equal(reach_in(STASH_RAM_ROWS), 58);
    assert_int_equal(reach_in(STASH_NAMETABLE_ROWS), 10);
}

TEST(a_nametable_holds_eight_actions_and_a_great_collapse) {
    SCENE("###====", "###====", "###====", "###====", "###====", "#*@%...", "###....", "###....",
          "###....", "", "GSCOWD..........");
    begin(STASH_NAMETABLE_ROWS);
    for (int action = 0; action < 7; action++)
        work_in_steps(LEFT);
    work_in_steps(RIGHT);
    hold(0, 10 * SECOND);
    assert_int_equal(heard[EVENT_CRASH], 4);
    assert_int_equal(unwind(), 8);
}

TEST(a_prize_taken_back_can_be_left_and_undo_can_go_past_it) {
    for (int delay = 0; delay < 4; delay++) {
        SCENE("%@..$.");
        begin(STASH_RAM_ROWS);
        work_in_steps(LEFT);
        siege.x = (uint8_t)(siege.x + delay);
        while (!siege.prizes_held)
            step(RIGHT);
        assert_true(undo());
        assert_restored();
        hold(BUTTON_SELECT, 5);
        assert_int_equal(siege.phase, PHASE_WAITING);
        hold(LEFT, 10);
        ASSERT_CELLS("....$.");
        assert_int_equal(unwind(), 1);
    }
}

TEST(the_select_that_asks_for_undo_leaves_the_piece_alone) {
    for (int actions = 0; actions <= 1; actions++) {
        SCENE("%@");
        begin(STASH_RAM_ROWS);
        if (actions)
            work(LEFT);
        hold(BUTTON_SELECT, 5);
        assert_int_equal(undo(), actions);
        hold(0, 5);
        assert_int_equal(siege.piece, PIECE_BLOCK);
    }
}

TEST(a_fresh_start_keeps_nothing) {
    SCENE("%@");
    begin(STASH_RAM_ROWS);
    work(LEFT);
    SCENE("%@");
    work(LEFT);
    assert_false(undo());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_restores_the_exact_earlier_state_in_random_play),
        cmocka_unit_test(ram_holds_fifty_eight_of_the_longest_entries_and_a_nametable_ten),
        cmocka_unit_test(a_nametable_holds_eight_actions_and_a_great_collapse),
        cmocka_unit_test(a_prize_taken_back_can_be_left_and_undo_can_go_past_it),
        cmocka_unit_test(the_select_that_asks_for_undo_leaves_the_piece_alone),
        cmocka_unit_test(a_fresh_start_keeps_nothing),
    };
    return cmocka_run_group_tests_name("Siege undo", tests, NULL, NULL);
}
