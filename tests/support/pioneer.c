#include "support/pioneer.h"

#define PATIENCE (60 * SECONDS)

int clear_cell(int x, int y) {
    look_at(x, y);
    let_land_settle();
    if (!is_covered(x, y)) {
        return ORDER_ACCEPTED;
    }
    const int refusal = order_on_land(is_mined(x, y) ? ORDER_FLAG : ORDER_OPEN, x, y);
    if (refusal == ORDER_ACCEPTED) {
        FRONTIER_UNTIL(!is_covered(x, y) || FRONTIER.camp.phase == CAMP_AT_WAR, PATIENCE);
        // With raiders about he does not wait for a defuser.
        if (cell_of_land(x, y) == (TERRAIN_COVERED | CELL_FLAGGED)) {
            assert_accepted(order_on_land(ORDER_FLAG, x, y));
            assert_accepted(order_on_land(ORDER_OPEN, x, y));
        }
        FRONTIER_UNTIL(!is_covered(x, y), PATIENCE);
        let_land_settle();
    }
    return refusal;
}

int tunnel(int x, int y, Shift way, int length) {
    int done = 0;
    for (; done < length; done++) {
        x += direction_x[way];
        y += direction_y[way];
        if (clear_cell(x, y) != ORDER_ACCEPTED) {
            break;
        }
    }
    return done;
}

// One order, towards a barracks in the window or a soldier from it.
static void raise_army(void) {
    for (int slot = 0; slot < BUILDINGS_PER_SIDE; slot++) {
        if (BUILDING_KIND(slot) == BUILDING_BARRACKS) {
            order_train(BUILDING_PIECE(slot), pick_below(3) ? UNIT_RIFLEMAN : UNIT_SPEARMAN);
            return;
        }
    }
    if (command.sides.population[US] < UNITS_PER_SIDE) {
        settle_near(BUILDING_BARRACKS, window_left() + MAP_SIZE / 2, window_top() + MAP_SIZE / 2);
    }
}

static bool has_way_in(int x, int y) {
    for (int way = 0; way < SIDE_DIRECTIONS; way++) {
        if (!is_covered(x + direction_x[way], y + direction_y[way])) {
            return true;
        }
    }
    return false;
}

// Returns how many are left.
static int clear_what_has_a_way_in(int left, int top, int width, int height) {
    int covered = 0;
    for (int y = top; y < top + height; y++) {
        for (int x = left; x < left + width; x++) {
            look_at(x, y);
            if (is_covered(x, y) && has_way_in(x, y)) {
                assert_accepted(clear_cell(x, y));
                win_war();
                raise_army();
                look_at(x, y);
            }
            covered += is_covered(x, y);
        }
    }
    return covered;
}

void clear_land(int left, int top, int width, int height) {
    for (int before = width * height + 1, now; before; before = now) {
        now = clear_what_has_a_way_in(left, top, width, height);
        assert_true(now < before);
    }
}

// Clear of other buildings, so that it shuts nothing in.
static bool is_roomy(int x, int y, int size) {
    for (int down = -1; down <= size; down++) {
        for (int across = -1; across <= size; across++) {
            if (!is_open(x + across - window_left(), y + down - window_top())) {
                return false;
            }
        }
    }
    return true;
}

int settle_near(BuildingKind kind, int x, int y) {
    for (int reach = 0; reach < MAP_SIZE / 2; reach++) {
        for (int at_y = y - reach; at_y <= y + reach; at_y++) {
            for (int at_x = x - reach; at_x <= x + reach; at_x++) {
                if (is_roomy(at_x, at_y, command_buildings[kind].size) &&
                    place_on_land(kind, at_x, at_y) == ORDER_ACCEPTED) {
                    return piece_at(at_x - window_left(), at_y - window_top());
                }
            }
        }
    }
    return NO_PIECE;
}

static void send_idle_soldiers(void) {
    command_order.unit_count = 0;
    for (int unit = 0; unit < UNITS_PER_SIDE; unit++) {
        if (command.pieces.kind[unit] > UNIT_WORKER && command.units.job[unit] == JOB_GUARD) {
            command_order.units[command_order.unit_count++] = unit;
        }
    }
    if (command_order.unit_count >= 6) {
        order_at(ORDER_ADVANCE, CELL_OF(command.pieces.x[CAMP_KEEP]),
                 CELL_OF(command.pieces.y[CAMP_KEEP]));
    }
}

// Each pays for three soldiers.
static void flag_a_mine(void) {
    for (int cell = 0; cell < MAP_CELLS; cell++) {
        const int x = window_left() + cell % MAP_SIZE, y = window_top() + cell / MAP_SIZE;
        if (cell_of_land(x, y) == TERRAIN_COVERED && cell % MAP_SIZE % (MAP_SIZE - 1) &&
            cell / MAP_SIZE % (MAP_SIZE - 1) && is_mined(x, y) && has_way_in(x, y) &&
            order_on_land(ORDER_FLAG, x, y) == ORDER_ACCEPTED) {
            return;
        }
    }
}

static bool has_flags(void) {
    for (int flag = 0; flag < MAX_FLAGS; flag++) {
        if (FRONTIER.flags.x[flag] && FRONTIER.flags.defuser[flag] != FLAG_SHUNNED) {
            return true;
        }
    }
    return false;
}

void win_war(void) {
    for (int seconds = 0; FRONTIER.camp.phase != CAMP_ASLEEP; seconds++) {
        assert_true(seconds < 10 * 60);
        assert_int_equal(command.outcome, COMMAND_PLAYING);
        raise_army();
        if (gold_in_store() < BOUNTY && !has_flags()) {
            flag_a_mine();
        }
        send_idle_soldiers();
        run_frontier(SECONDS);
    }
    FRONTIER_UNTIL(!has_flags(), PATIENCE);
}

void find_first_camp(void) {
    const int x = HOME_BLOCK * MAP_SIZE + CAMP_X + SITE_INSET;
    const int y = HOME_BLOCK * MAP_SIZE + CAMP_Y + SITE_INSET;

    tunnel(HOME, HOME, SHIFT_RIGHT, x - HOME - 2);
    tunnel(x - 2, HOME, SHIFT_DOWN, y - HOME - 2);
    FRONTIER_UNTIL(FRONTIER.camp.phase == CAMP_AT_WAR, 5 * SECONDS);
}

void take_first_camp(void) {
    find_first_camp();
    win_war();
}

static void order_cell_within_reach(int kind) {
    for (int tries = 0; tries < 40; tries++) {
        const int x = pick_below(MAP_SIZE), y = pick_below(MAP_SIZE);
        const bool is_mistake = pick_below(6) == 0;
        const bool has_mine = PLANE_MINES[FOG_BYTE(0, x, y)] & FOG_MASK(x);
        if ((has_mine == (kind == ORDER_FLAG) || is_mistake) &&
            order_at(kind, x, y) == ORDER_ACCEPTED) {
            return;
        }
    }
}

void play_frontier_at_random(void) {
    run_frontier(pick_below(8));
    if (pick_below(2)) {
        order_at((OrderKind)ORDER_SLIDE, 0, 0);
    }
    select_kind(US, pick_below(UNIT_KINDS));
    command_order.what = pick_below(BUILDING_KINDS + 1);
    command_order.piece = pick_below(2) ? BUILDING_PIECE(pick_below(8)) : pick_below(256);
    const int choice = pick_below(100);
    if (choice < 30) {
        order_cell_within_reach(ORDER_OPEN);
    } else if (choice < 45) {
        order_cell_within_reach(ORDER_FLAG);
    } else if (choice < 60) {
        order_cell_within_reach(ORDER_PLACE);
    } else if (choice < 70) {
        // It wanders, but never far.
        const int way = pick_below(SIDE_DIRECTIONS);
        const int away = direction_x[way] * (window_left() + MAP_SIZE / 2 - HOME) +
                         direction_y[way] * (window_top() + MAP_SIZE / 2 - HOME);
        command_order.what = away > 20 ? way ^ 2 : way;
        order_at((OrderKind)ORDER_SHIFT, 0, 0);
    } else if (choice == 70 && command.outcome == COMMAND_PLAYING) {
        travel_to(HOME + pick_below(40) - 20, HOME + pick_below(40) - 20);
    } else {
        command_order.what %= UNIT_KINDS;
        order_at(pick_below(ORDER_TRAVEL), pick_below(MAP_SIZE + 1), pick_below(MAP_SIZE + 1));
    }
}
