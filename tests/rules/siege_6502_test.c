// The rules as cc65 built them, assembly included, against the host's, in rooms wilder than any
// that is shipped.
#include "rules/siege_chance.h"
#include "rules/siege_scene.h"
#include "rules/siege_undo.h"

#include <stdio.h>

TEST(both_builds_agree_on_every_byte_at_every_step) {
    FILE *simulator = popen("tests/rules/siege_6502.sh", "r");
    int undone = 0;
    assert_non_null(simulator);
    for (uint16_t seed = 1; seed <= COMPARED_ROOMS; seed++) {
        start_random_room(seed);
        journal_begin(COMPARED_STASH_ROWS);
        for (int step = 0; step < COMPARED_STEPS && siege.phase <= PHASE_PLAYING; step++) {
            SiegeState cartridge;
            hold(random_pad(), 1);
            undone += UNDO_BY_CHANCE();
            assert_int_equal(fread(&cartridge, sizeof cartridge, 1, simulator), 1);
            if (memcmp(&siege, &cartridge, sizeof siege))
                print_error("seed %u, step %d\n", seed, step);
            assert_memory_equal(&siege, &cartridge, sizeof siege);
        }
    }
    assert_int_equal(pclose(simulator), 0);
    assert_true(undone > COMPARED_ROOMS / 2);
    for (int event = 0; event < SIEGE_EVENT_KINDS; event++)
        assert_int_not_equal(heard[event], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_builds_agree_on_every_byte_at_every_step),
    };
    return cmocka_run_group_tests_name("Siege on the 6502", tests, NULL, NULL);
}
