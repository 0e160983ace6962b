// Armies of one kind and equal cost, set on each other in the open.
#include "support/command_match.h"

enum {
    SEEDS = 3,
    MIDDLE = 15, // of the meadow
    SCATTER = 4, // cells each way in which an army stands
    HALF_APART = 7,
    LONGEST_FIGHT = 180 * SECONDS,
};

// Gold and wood together. The last buys a whole side of spearmen.
static const int BUDGETS[] = {480, 960, 1920};

static int price(UnitKind kind) {
    return command_units[kind].gold + command_units[kind].wood;
}

// The armies face each other across, down or aslant, by the seed.
static void place_army(int side, UnitKind kind, int budget, unsigned seed) {
    const int away = (side == US ? -HALF_APART : HALF_APART) * (seed % 2 ? -1 : 1);
    const int left = MIDDLE + (seed % 3 == 1 ? 0 : away), top = MIDDLE + (seed % 3 == 0 ? 0 : away);
    for (int count = budget / price(kind); count; count--) {
        const int x = left + pick_below(SCATTER);
        place_units(side, kind, 1, x, top + pick_below(SCATTER));
    }
}

// Sends all who are idle against the nearest of the enemy, as a player would. Workers fight only
// when told to.
static void urge_on(int side) {
    for (int unit = FIRST_UNIT(side); unit < FIRST_UNIT(side) + UNITS_PER_SIDE; unit++) {
        if (!command.pieces.kind[unit] || command.units.job[unit] != JOB_GUARD ||
            command.units.target[unit] != NO_PIECE) {
            continue;
        }
        const int x = CELL_OF(command.pieces.x[unit]), y = CELL_OF(command.pieces.y[unit]);
        int nearest = NO_PIECE;
        for (int foe = FIRST_UNIT(!side); foe < FIRST_UNIT(!side) + UNITS_PER_SIDE; foe++) {
            if (command.pieces.kind[foe] &&
                (nearest == NO_PIECE || cells_from(foe, x, y) < cells_from(nearest, x, y))) {
                nearest = foe;
            }
        }
        select_units(unit, 1);
        assert_accepted(command.pieces.kind[unit] == UNIT_WORKER
                            ? order_on(ORDER_ATTACK, nearest)
                            : order_at(ORDER_ADVANCE, CELL_OF(command.pieces.x[nearest]),
                                       CELL_OF(command.pieces.y[nearest])));
    }
}

// Whether `kind`, played by `side`, is left holding the field.
static bool beats(UnitKind kind, UnitKind other, int side, int budget, unsigned seed) {
    meadow();
    seed_picks(seed + 1);
    place_army(side, kind, budget, seed);
    place_army(!side, other, budget, seed);
    begin_match();
    while (count_units(US, ALL_KINDS) && count_units(THEM, ALL_KINDS)) {
        assert_true(ticks_run < LONGEST_FIGHT);
        urge_on(US);
        urge_on(THEM);
        run_ticks(SECONDS);
    }
    return count_units(side, ALL_KINDS);
}

static void check_is_beaten(UnitKind kind, UnitKind victor) {
    for (size_t i = 0; i < COUNT_OF(BUDGETS); i++) {
        const int budget = MIN(BUDGETS[i], UNITS_PER_SIDE * MIN(price(kind), price(victor)));
        for (unsigned seed = 0; seed < SEEDS; seed++) {
            for (int side = 0; side < COMMAND_SIDES; side++) {
                if (!beats(victor, kind, side, budget, seed)) {
                    fail_msg("%s as side %d lost to %s at %d, seed %u", command_units[victor].name,
                             side + 1, command_units[kind].name, budget, seed);
                }
            }
        }
    }
}

// The kind that the menu says beats it. Those that are no soldiers lose to the cheapest.
static UnitKind answer_to(UnitKind kind) {
    for (UnitKind answer = UNIT_WORKER; answer < UNIT_KINDS; answer++) {
        if (command_units[answer].beats == kind) {
            return answer;
        }
    }
    return UNIT_SPEARMAN;
}

TEST(every_kind_that_can_fight_loses_to_another_at_equal_cost) {
    for (UnitKind kind = UNIT_WORKER; kind < UNIT_KINDS; kind++) {
        if (command_units[kind].damage) {
            check_is_beaten(kind, answer_to(kind));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_that_can_fight_loses_to_another_at_equal_cost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
