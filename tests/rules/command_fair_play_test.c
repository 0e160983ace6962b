// The opponent pays what a player pays, and does nothing that an order could not.
#include "rules/command/opponent/opponent.h"
#include "support/command_lands.h"
#include "support/command_match.h"

#define MATCH_TICKS (8 * 60 * SECONDS)

static void begin_on_land(LandKind kind) {
    random_land(kind, 2);
    command.scenario.skill[US] = SKILL_NORMAL;
    command.scenario.skill[THEM] = SKILL_HARD;
    begin_match();
}

static int gold_in_mines(void) {
    int gold = 0;
    for (int mine = FIRST_MINE; mine < FIRST_MINE + MAX_MINES; mine++) {
        gold += HEALTH(mine) * GOLD_PER_LOAD;
    }
    return gold;
}

static int gold_of_queue(const CommandState *match, int slot) {
    const int first = command_buildings[match->pieces.kind[BUILDING_PIECE(slot)]].first_trained;
    int gold = 0;
    for (int queue = match->buildings.queue[slot]; queue; queue >>= QUEUE_ENTRY_BITS) {
        gold += command_units[first + (queue & QUEUE_ENTRY_MASK) - 1].gold;
    }
    return gold;
}

// At list prices, with what a worker is carrying and what a building is training.
static int gold_in_piece(const CommandState *match, int piece) {
    const int kind = match->pieces.kind[piece];
    if (piece < MAX_UNITS) {
        const bool is_laden = kind == UNIT_WORKER && (match->units.flags[piece] & UNIT_HAS_GOLD);
        return command_units[kind].gold + (is_laden ? GOLD_PER_LOAD : 0);
    }
    return kind ? command_buildings[kind].gold + gold_of_queue(match, SLOT_OF(piece)) : 0;
}

static int wealth(void) {
    int gold = COMMAND_GOLD(US) + COMMAND_GOLD(THEM);
    for (int piece = 0; piece < FIRST_WALL_PIECE; piece++) {
        gold += gold_in_piece(&command, piece);
    }
    return gold;
}

// What the last slice's events added to the two sides' wealth, other than from a mine.
static int windfall_since(const CommandState *before) {
    int gold = 0;
    for (uint8_t number = before->events.written; number != command.events.written; number++) {
        const int entry = number % COMMAND_EVENT_RING, piece = command.events.piece[entry];
        const int event = command.events.kind[entry], detail = command.events.detail[entry];
        if (event == COMMAND_EVENT_EARNED) {
            gold += detail;
        } else if (event == COMMAND_EVENT_DEATH) {
            gold -= gold_in_piece(before, piece);
        } else if (event == COMMAND_EVENT_DESTROYED) {
            gold -= command_buildings[detail].gold; // its queue is refunded
        } else if (event == COMMAND_EVENT_REWOUND) {
            gold += gold_in_piece(&command, piece) - gold_in_piece(before, piece);
        }
    }
    return gold;
}

TEST(all_its_gold_left_a_mine_or_a_pump_and_it_pays_list_prices) {
    for (LandKind kind = 0; kind < LAND_KINDS; kind++) {
        begin_on_land(kind);
        const int unmined = gold_in_mines();
        int owed = wealth() + unmined;
        while (ticks_run < MATCH_TICKS) {
            const CommandState before = command;
            run_slices(1);
            if (command.outcome) {
                break;
            }
            owed += windfall_since(&before);
            assert_int_equal(wealth() + gold_in_mines(), owed);
        }
        assert_true(unmined - gold_in_mines() > 2000);
    }
}

// Thought may also draw lots, and survey the land with the rules' flood.
static void copy_thoughts(const CommandState *from) {
    command.mind = from->mind;
    command.chance = from->chance;
    command.flood = from->flood;
}

TEST(it_changes_the_match_only_as_its_order_would_from_a_player) {
    bool was_given[ORDER_KINDS] = {0};
    for (LandKind kind = 0; kind < LAND_KINDS; kind++) {
        begin_on_land(kind);
        while (ticks_run < MATCH_TICKS && !command.outcome) {
            command.scenario.skill[US] = SKILL_IDLE;
            const CommandState before = command;
            command_order.kind = ORDER_KINDS;
            opponent_think();
            const CommandState after = command;

            command = before;
            if (command_give_order() == ORDER_ACCEPTED) {
                assert_int_equal(command_order.side, THEM);
                was_given[command_order.kind] = true;
            }
            copy_thoughts(&after);
            assert_memory_equal(&command, &after, sizeof command);
            command.scenario.skill[US] = SKILL_NORMAL;
            run_ticks(2);
        }
    }
    const OrderKind expected[] = {ORDER_MOVE,  ORDER_ADVANCE, ORDER_ATTACK, ORDER_HARVEST,
                                  ORDER_PLACE, ORDER_TRAIN,   ORDER_RALLY,  ORDER_BOARD};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_true(was_given[expected[i]]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_its_gold_left_a_mine_or_a_pump_and_it_pays_list_prices),
        cmocka_unit_test(it_changes_the_match_only_as_its_order_would_from_a_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
