// Frontier's save, through power cuts and damage.
#include "rules/progress/records.h"
#include "support/pioneer.h"

#include <string.h>

#define MOST_CUTS 20000

// The ledger after each byte that was written.
static Ledger cuts[MOST_CUTS];
static int cut_count;

static void keep_cut(void) {
    assert_true(cut_count < MOST_CUTS);
    cuts[cut_count++] = ledger;
}

static void keep_cuts(void) {
    cut_count = 0;
    keep_cut();
    ledger_watcher = keep_cut;
}

static int saved_cells_round_home(void) {
    int count = 0;
    for (int chunk = 0; chunk < 64; chunk++) {
        is_saved_as_opened(HOME + (chunk % 8 - 4) * CHUNK_SIZE,
                           HOME + (chunk / 8 - 4) * CHUNK_SIZE);
        for (int row = 0; row < CHUNK_SIZE; row++) {
            count += __builtin_popcount(chunk_rows[row]);
        }
    }
    return count;
}

// Every cut leaves what the last whole patch made, or what the next one does.
static void check_cuts(void) {
    ledger_watcher = NULL;
    for (int cut = 0, whole = 0, cells = 0; cut < cut_count; cut++) {
        whole = cuts[cut].patch_size ? whole : cut;
        int next = cut;
        while (cuts[next].patch_size) {
            next++;
        }
        ledger = cuts[cut];
        assert_int_equal(ledger_open(), LEDGER_SOUND);
        assert_true(memcmp(&LEDGER, &cuts[whole].body, sizeof LEDGER) == 0 ||
                    memcmp(&LEDGER, &cuts[next].body, sizeof LEDGER) == 0);
        assert_true(saved_cells_round_home() >= cells);
        cells = saved_cells_round_home();
        if (cuts[cut].patch_size && !cuts[cut - 1].patch_size) {
            resume_expedition();
            run_frontier(2);
            assert_int_equal(command.outcome, COMMAND_PLAYING);
        }
    }
}

TEST(a_power_cut_at_any_write_of_taking_a_camp_leaves_a_sound_expedition) {
    begin_expedition(1);
    keep_cuts();
    take_first_camp();
    assert_true(cut_count > 1000);
    check_cuts();
}

TEST(so_does_one_while_old_chunks_are_settled) {
    begin_expedition(2);
    tunnel(HOME, HOME, SHIFT_LEFT, 400);
    assert_int_equal(LEDGER.entries, DETAILED_CHUNKS);
    keep_cuts();
    tunnel(HOME - 400, HOME, SHIFT_LEFT, 70);
    check_cuts();
}

TEST(the_chunks_worked_longest_ago_are_settled_first) {
    begin_expedition(2);
    tunnel(HOME, HOME, SHIFT_LEFT, 700);
    travel_to(HOME - 40, HOME);
    assert_int_equal(FRONTIER.chunks.entry[FOG_BYTE(0, 16, HOME - window_top()) / CHUNK_SIZE],
                     CHUNK_SETTLED);
    assert_true(count_of(EXPEDITION.defused) < 700 / 4); // its mines went without a bounty
    travel_to(HOME - 600, HOME);
    assert_null(memchr(FRONTIER.chunks.entry, CHUNK_SETTLED, WINDOW_CHUNKS));
}

TEST(a_cut_while_founding_leaves_the_old_expedition_or_none_or_the_new) {
    for (int has_old = 0; has_old < 2; has_old++) {
        begin_expedition(3);
        tunnel(HOME, HOME, SHIFT_UP, 20);
        save_expedition();
        const LedgerBody old = LEDGER;
        if (!has_old) {
            memset(&ledger, 0xFF, sizeof ledger);
        }
        keep_cuts();
        frontier_found(4);
        ledger_watcher = NULL;
        const LedgerBody new = LEDGER;
        for (int cut = 0; cut < cut_count; cut++) {
            ledger = cuts[cut];
            const uint8_t found = ledger_open();
            assert_true(found == LEDGER_SOUND || (found == LEDGER_BLANK && !has_old));
            if (found == LEDGER_SOUND && LEDGER.expedition.status != EXPEDITION_NONE) {
                assert_true(!memcmp(&LEDGER, &old, sizeof old) ||
                            !memcmp(&LEDGER, &new, sizeof new));
            }
            assert_true(!has_old ||
                        count_of(LEDGER.expedition.best) == count_of(old.expedition.best));
        }
    }
}

TEST(any_damaged_byte_is_reported) {
    begin_expedition(5);
    tunnel(HOME, HOME, SHIFT_UP, 20);
    const Ledger sound = ledger;
    for (size_t at = 0; at < sizeof ledger; at++) {
        if (at < offsetof(Ledger, patch_size) || at >= offsetof(Ledger, body)) {
            ledger = sound;
            ((uint8_t *)&ledger)[at] ^= 1 << at % 8;
            assert_int_equal(ledger_open(), LEDGER_DAMAGED);
        }
    }
}

TEST(blank_or_random_memory_starts_clean) {
    seed_picks(1);
    for (int fill = 0; fill < 200; fill++) {
        for (size_t at = 0; at < sizeof ledger; at++) {
            ((uint8_t *)&ledger)[at] = fill < 2 ? -fill : pick_below(256);
        }
        assert_int_equal(ledger_open(), LEDGER_BLANK);
        frontier_found(fill);
        resume_expedition();
        assert_int_equal(count_of(EXPEDITION.best), 0);
    }
}

// Damage that happens to keep the sum must be refused, or be safe to play.
TEST(bytes_that_add_up_are_safe_whatever_they_are) {
    begin_expedition(6);
    take_first_camp();
    const Ledger sound = ledger;
    seed_picks(6);
    for (int round = 0; round < 400; round++) {
        ledger = sound;
        for (int swap = 0; swap < 60; swap++) {
            uint8_t *one = (uint8_t *)&LEDGER + pick_below(sizeof LEDGER);
            uint8_t *other = (uint8_t *)&LEDGER + pick_below(sizeof LEDGER), kept = *one;
            *one = *other;
            *other = kept;
        }
        if (ledger_open() == LEDGER_SOUND && LEDGER.expedition.status == EXPEDITION_LIVE) {
            frontier_start();
            for (int slice = 0; slice < 10 * SLICES_PER_TICK; slice++) {
                command_slice();
            }
            assert_int_equal(ledger_open(), LEDGER_SOUND);
        }
    }
}

TEST(the_first_ledger_that_was_released_opens_whole) {
    FILE *save = fopen("tests/saves/release-4.sav", "rb");
    assert_non_null(save);
    fseek(save, RECORD_FRONTIER, SEEK_SET);
    assert_int_equal(fread(&ledger, sizeof ledger, 1, save), 1);
    fclose(save);
    resume_expedition();
    run_frontier(10 * SECONDS);
    assert_int_equal(count_of(EXPEDITION.cleared), 555);
    assert_int_equal(count_of(EXPEDITION.score), 1695);
    assert_int_equal(gold_in_store(), 3005);
    assert_int_equal(count_units(US, ALL_KINDS), 19);
    assert_int_equal(FRONTIER.colony.buildings, 7);
    assert_int_equal(EXPEDITION.camps, 1);
    assert_int_equal(piece_at(HOME - 48 - window_left(), HOME + 8 - window_top()),
                     command.sides.keep[US]);
    for (int x = HOME - 48; x <= HOME; x++) {
        assert_true(is_saved_as_opened(x, HOME));
    }
    look_at(HOME, HOME);
    assert_int_equal(
        command.pieces.kind[piece_at(HOME - 2 - window_left(), HOME - 3 - window_top())],
        BUILDING_BARRACKS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_power_cut_at_any_write_of_taking_a_camp_leaves_a_sound_expedition),
        cmocka_unit_test(so_does_one_while_old_chunks_are_settled),
        cmocka_unit_test(the_chunks_worked_longest_ago_are_settled_first),
        cmocka_unit_test(a_cut_while_founding_leaves_the_old_expedition_or_none_or_the_new),
        cmocka_unit_test(any_damaged_byte_is_reported),
        cmocka_unit_test(blank_or_random_memory_starts_clean),
        cmocka_unit_test(bytes_that_add_up_are_safe_whatever_they_are),
        cmocka_unit_test(the_first_ledger_that_was_released_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
