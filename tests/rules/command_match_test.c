// Whole matches: the start, the shipped map, and random orders.
#include "rules/command/map.h"
#include "support/command_match.h"

#include <string.h>

#define FIRST_MAP "levels/command/01-heron-ford.map"
#define MINUTES (60 * SECONDS)

static void begin_first_map(void) {
    load_map(FIRST_MAP);
    begin_match();
}

TEST(a_start_depends_on_the_map_alone) {
    begin_first_map();
    const CommandState clean = command;
    memset(&command, 0xA5, sizeof command);
    begin_first_map();
    assert_memory_equal(&clean, &command, sizeof command);
    assert_int_equal(count_units(US, UNIT_WORKER), START_WORKERS);
    assert_int_equal(count_units(THEM, UNIT_WORKER), START_WORKERS);
}

TEST(shuffled_starts_come_up_in_every_pairing) {
    bool seen[3][3] = {{false}};

    for (int seed = 0; seed < 256; seed++) {
        command.level = (CommandLevel){.width = MAP_SIZE,
                                       .height = MAP_SIZE,
                                       .seed = seed,
                                       .start_count = 3,
                                       .start_x = {0, 10, 20}};
        begin_match();
        seen[BUILDING_LEFT(SLOT_OF(OUR_KEEP)) / 10][BUILDING_LEFT(SLOT_OF(THEIR_KEEP)) / 10] = true;
        assert_int_equal(command.live_units, 2 * START_WORKERS);
    }
    for (int pair = 0; pair < 9; pair++) {
        assert_int_equal(seen[pair / 3][pair % 3], pair / 3 != pair % 3);
    }
}

// As a newcomer plays: no new workers, and one order for the whole army.
static void play_first_map(int spearmen, int riflemen, OrderKind assault) {
    const int mine_x = 10, mine_y = 2, site_x = 7, site_y = 8;

    begin_first_map();
    assert_int_equal(order_place(BUILDING_BARRACKS, site_x, site_y), REFUSAL_GOLD);
    assert_accepted(order_at(ORDER_HARVEST, mine_x, mine_y));
    RUN_UNTIL(order_place(BUILDING_BARRACKS, site_x, site_y) == ORDER_ACCEPTED, MINUTES);
    RUN_UNTIL(events_seen[COMMAND_EVENT_BUILT], MINUTES);
    assert_accepted(order_at(ORDER_HARVEST, mine_x, mine_y));
    for (int soldier = 0; soldier < spearmen + riflemen; soldier++) {
        const UnitKind kind = soldier < spearmen ? UNIT_SPEARMAN : UNIT_RIFLEMAN;
        RUN_UNTIL(order_train(piece_at(site_x, site_y), kind) == ORDER_ACCEPTED, MINUTES);
    }
    RUN_UNTIL(events_seen[COMMAND_EVENT_TRAINED] == spearmen + riflemen, MINUTES);
    select_units(START_WORKERS, spearmen + riflemen);
    command_order.piece = THEIR_KEEP;
    const int keep = SLOT_OF(THEIR_KEEP);
    assert_accepted(order_at(assault, BUILDING_LEFT(keep), BUILDING_TOP(keep)));
    while (!command.outcome && ticks_run < 5 * MINUTES) {
        run_ticks(1);
    }
}

TEST(six_soldiers_win_the_first_map) {
    for (int riflemen = 0; riflemen <= 4; riflemen++) {
        play_first_map(6 - riflemen, riflemen, ORDER_ADVANCE);
        assert_int_equal(command.outcome, COMMAND_WON);
        play_first_map(6 - riflemen, riflemen, ORDER_ATTACK);
        assert_int_equal(command.outcome, COMMAND_WON);
    }
}

TEST(three_soldiers_do_not) {
    play_first_map(2, 1, ORDER_ADVANCE);
    assert_int_equal(count_units(US, ALL_KINDS), START_WORKERS);
    assert_int_equal(command.outcome, COMMAND_PLAYING);
}

TEST(nor_do_the_workers) {
    begin_first_map();
    assert_accepted(order_on(ORDER_ATTACK, THEIR_KEEP));
    RUN_UNTIL(count_units(US, ALL_KINDS) == 0, 2 * MINUTES);
    assert_int_equal(command.outcome, COMMAND_PLAYING);
}

TEST(nor_does_doing_nothing) {
    begin_first_map();
    run_ticks(10 * MINUTES);
    assert_int_equal(command.outcome, COMMAND_PLAYING);
    assert_int_equal(events_seen[COMMAND_EVENT_STRIKE], 0);
}

typedef struct {
    int gold, wood;
} Worth;

static Worth worth_of_piece(const CommandState *match, int piece) {
    const int kind = match->pieces.kind[piece];

    if (piece >= MAX_UNITS) {
        return (Worth){command_buildings[kind].gold, command_buildings[kind].wood};
    }
    const int flags = kind == UNIT_WORKER ? match->units.flags[piece] : 0;
    return (Worth){command_units[kind].gold + (flags & UNIT_HAS_GOLD ? GOLD_PER_LOAD : 0),
                   command_units[kind].wood + (flags & UNIT_HAS_WOOD ? WOOD_PER_LOAD : 0)};
}

static void add(Worth *total, Worth more) {
    total->gold += more.gold;
    total->wood += more.wood;
}

// All that is in the ground, in stores, in hands, or spent on something that is still there.
static Worth worth_of_world(void) {
    Worth total = {COMMAND_GOLD(US) + COMMAND_GOLD(THEM), COMMAND_WOOD(US) + COMMAND_WOOD(THEM)};

    for (int piece = 0; piece < FIRST_WALL_PIECE; piece++) {
        add(&total, worth_of_piece(&command, piece));
    }
    for (int slot = 0; slot < BUILDING_SLOTS; slot++) {
        if (BUILDING_KIND(slot) == BUILDING_MINE) {
            total.gold += command.pieces.health[BUILDING_PIECE(slot)] * GOLD_PER_LOAD;
        }
        for (int queue = command.buildings.queue[slot]; queue; queue >>= QUEUE_ENTRY_BITS) {
            const int first = command_buildings[BUILDING_KIND(slot)].first_trained;
            const UnitInfo *info = &command_units[first + (queue & QUEUE_ENTRY_MASK) - 1];
            add(&total, (Worth){info->gold, info->wood});
        }
    }
    for (int i = 0; i < MAP_CELLS; i++) {
        const int cell = command.level.cells[i] & ~CELL_FLOODED;
        if (IS_BAMBOO(cell)) {
            total.wood += (LOADS_PER_BAMBOO - cell / CELL_ONE_CUT) * WOOD_PER_LOAD;
        }
    }
    return total;
}

// A piece that falls takes its price and its load with it, as does a wall that becomes terrain, and
// repairs use up wood. Pits, pumps, regrowth and the time knot make more.
static void run_slice_counting_losses(Worth *lost) {
    const CommandState before = command;

    run_slices(1);
    for (int piece = 0; piece < FIRST_WALL_PIECE; piece++) {
        if (before.pieces.kind[piece] && !command.pieces.kind[piece]) {
            add(lost, worth_of_piece(&before, piece));
        }
    }
    for (uint8_t entry = before.events.written; entry != command.events.written; entry++) {
        const int kind = command.events.kind[entry % COMMAND_EVENT_RING];
        const int detail = command.events.detail[entry % COMMAND_EVENT_RING];
        lost->wood += kind == COMMAND_EVENT_REPAIR;
        lost->gold -= kind == COMMAND_EVENT_EARNED ? detail : 0;
        if (kind == COMMAND_EVENT_REWOUND && detail) {
            const int unit = command.events.piece[entry % COMMAND_EVENT_RING];
            const UnitInfo *info = &command_units[command.pieces.kind[unit]];
            add(lost, (Worth){-info->gold, -info->wood});
        }
    }
    const int growing = CELL_OF(command.growth_y) * MAP_SIZE + command.growth_x;
    if (IS_BAMBOO(command.level.cells[growing]) && !IS_BAMBOO(before.level.cells[growing])) {
        lost->wood -= LOADS_PER_BAMBOO * WOOD_PER_LOAD;
    }
}

TEST(random_orders_conserve_gold_and_wood) {
    int accepted[ORDER_KINDS] = {0}, deliveries = 0;

    for (unsigned seed = 0; seed < 38; seed++) {
        seed_picks(seed);
        random_map();
        if (seed >= 30) {
            electrify_at_random();
        }
        begin_match();
        const Worth at_start = worth_of_world();
        Worth lost = {0};
        while (ticks_run < 2 * MINUTES && !command.outcome) {
            if (!pick_below(60) && order_at_random() == ORDER_ACCEPTED) {
                accepted[command_order.kind]++;
                if (command_order.kind == ORDER_PLACE && command_order.what == BUILDING_CABLE) {
                    lost.gold += command_buildings[BUILDING_CABLE].gold;
                }
            }
            run_slice_counting_losses(&lost);
        }
        add(&lost, worth_of_world());
        assert_int_equal(lost.gold, at_start.gold);
        assert_int_equal(lost.wood, at_start.wood);
        deliveries += events_seen[COMMAND_EVENT_GOLD] * events_seen[COMMAND_EVENT_WOOD];
    }
    assert_true(deliveries);
    for (int kind = 0; kind < ORDER_KINDS; kind++) {
        assert_true(accepted[kind]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_start_depends_on_the_map_alone),
        cmocka_unit_test(shuffled_starts_come_up_in_every_pairing),
        cmocka_unit_test(six_soldiers_win_the_first_map),
        cmocka_unit_test(three_soldiers_do_not),
        cmocka_unit_test(nor_do_the_workers),
        cmocka_unit_test(nor_does_doing_nothing),
        cmocka_unit_test(random_orders_conserve_gold_and_wood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
