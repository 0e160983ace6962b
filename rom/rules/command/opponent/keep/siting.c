// Where the Keep's next building goes. The places are tried in a spiral, from the last that served.
#include "rules/command/opponent/duties.h"

#define FARTHEST_VENT 7
#define KEEP_SIZE 2
#define LONGEST_LANE 10
#define SPOTS_A_STEP 8
#define STEPS_A_TURN 8 // on average; a power of two
#define RUIN_REACH CELLS(2)
#define WORK_SEEK 90

// The way round a site, from its top left: each side is as long as the site, and one more.
static const int8_t ROUND_X[SIDE_DIRECTIONS] = {1, 0, -1, 0};
static const int8_t ROUND_Y[SIDE_DIRECTIONS] = {0, 1, 0, -1};

static uint8_t left, top, size, x, y, cell;

// The spiral is mirrored to face the enemy, so that opposite starts build alike.
static void find_spot(void) {
    cell = command.pieces.x[staff.keep];
    left = (uint8_t)MIND.spot_x;
    if (cell > command.pieces.x[staff.enemy_keep]) {
        left = (uint8_t)(KEEP_SIZE - size - left);
    }
    left += CELL_OF(cell);
    cell = command.pieces.y[staff.keep];
    top = (uint8_t)MIND.spot_y;
    if (cell > command.pieces.y[staff.enemy_keep]) {
        top = (uint8_t)(KEEP_SIZE - size - top);
    }
    top += CELL_OF(cell);
    focus.x = MIDDLE_OF(left);
    focus.y = MIDDLE_OF(top);
}

void restart_spiral(void) {
    MIND.spot_x = 1;
    MIND.spot_y = 0;
}

static uint8_t focus_is_by_ruin(void) {
    actor.x = MIND.ruin_x;
    actor.y = MIND.ruin_y;
    return gap_to_focus() <= RUIN_REACH;
}

void note_setback(uint8_t building) {
    focus_on(building);
    if (!focus_is_by_ruin()) {
        MIND.setbacks = 0;
        MIND.ruin_x = focus.x;
        MIND.ruin_y = focus.y;
    }
    if (MIND.setbacks < SETBACKS_TO_LEAVE) {
        ++MIND.setbacks;
    }
}

// After a whole spiral in vain it makes do with less room, and after another with none.
static void next_spot(void) {
    static uint8_t across, down, up; // from the spiral's edge, since signed bytes are slow

    across = (uint8_t)(MIND.spot_x + CAMP_REACH);
    down = (uint8_t)(MIND.spot_y + CAMP_REACH);
    up = 2 * CAMP_REACH;
    up -= down;
    if (across == 2 * CAMP_REACH && !down) {
        MIND.concerns |= MIND.concerns & CRAMPED ? NO_ROOM : CRAMPED;
        MIND.setbacks = 0;
        restart_spiral();
    } else if (across > down && across > up) {
        ++MIND.spot_y;
    } else if (across > up) {
        --MIND.spot_x;
    } else if (across < down) {
        --MIND.spot_y;
    } else {
        ++MIND.spot_x;
    }
}

static void read_cell(void) {
    cell = (x | y) < MAP_SIZE ? CELL_AT(x, y) : TERRAIN_ROCK;
}

// Stumps are left alone, since a grove that is built over never comes back. So are cables.
static uint8_t is_clear_and_in_sight(void) {
    static uint8_t right, bottom, ground;

    ground = MIND.job == BUILDING_STEAM_PLANT ? TERRAIN_VENT : TERRAIN_GRASS;
    right = left;
    right += size;
    bottom = top;
    bottom += size;
    for (y = top; y != bottom; ++y) {
        for (x = left; x != right; ++x) {
            read_cell();
            if ((cell & (CELL_KIND_MASK | CELL_GROUND_MASK)) != ground) {
                return 0;
            }
        }
    }
    return sees_focus(staff.side);
}

static uint8_t needs_elbow_room(void) {
    if (!(cell & CELL_IS_BUILDING)) {
        return !(MIND.concerns & CRAMPED) && (IS_BAMBOO(cell) || IS_FELLED(cell));
    }
    cell = BUILDING_KIND(SLOT_OF(cell));
    return !(MIND.concerns & CRAMPED) || cell == BUILDING_MINE ||
           command_buildings[cell].trained_kinds;
}

// If the open cells round a site are all in one run, any walk through it can go round instead, so
// it shuts nothing off. Felled bamboo will grow again, and counts as shut.
static uint8_t leaves_way_round(void) {
    static uint8_t edge, along, is_open, was_open, first_was_open, runs, open_cells;

    x = left - 1;
    y = top - 1;
    runs = open_cells = was_open = 0;
    for (edge = 0; edge < SIDE_DIRECTIONS; ++edge) {
        for (along = 0; along <= size; ++along) {
            read_cell();
            is_open = !(cell & (CELL_KIND_MASK | CELL_NOTICED));
            if (is_open) {
                ++open_cells;
                if (!was_open) {
                    ++runs;
                }
            } else if (needs_elbow_room()) {
                return 0;
            }
            if (!edge && !along) {
                first_was_open = is_open;
            }
            was_open = is_open;
            x += (uint8_t)ROUND_X[edge];
            y += (uint8_t)ROUND_Y[edge];
        }
    }
    return open_cells > size && runs <= 1 + (first_was_open && was_open);
}

// Whether the site overlaps what lies from one to the other, along an axis.
static uint8_t lies_between(uint8_t start, uint8_t from, uint8_t to) {
    x = CELL_OF(from);
    y = CELL_OF(to);
    if (y < x) {
        cell = x;
        x = y;
        y = cell;
    }
    cell = start;
    return (uint8_t)(y - x) < LONGEST_LANE && cell <= ++y && (cell += size) > x;
}

static uint8_t is_in_miners_lane(void) {
    return MIND.mine &&
           lies_between(left, command.pieces.x[staff.keep], command.pieces.x[MIND.mine]) &&
           lies_between(top, command.pieces.y[staff.keep], command.pieces.y[MIND.mine]);
}

static uint8_t has_land_to_keep(void) {
    static uint8_t keep_x, keep_y;

    keep_x = CELL_OF(command.pieces.x[staff.keep]);
    keep_y = CELL_OF(command.pieces.y[staff.keep]);
    for (x = left, y = top; x != keep_x || y != keep_y;) {
        if (x < keep_x) {
            ++x;
        } else if (x > keep_x) {
            --x;
        }
        if (y < keep_y) {
            ++y;
        } else if (y > keep_y) {
            --y;
        }
        read_cell();
        if (!(cell & CELL_IS_BUILDING) && !IS_OPEN(cell)) {
            return 0;
        }
    }
    return 1;
}

static uint8_t faces_enemy(void) {
    static uint8_t gap;

    gap = gap_from(staff.enemy_keep);
    focus_on(staff.keep);
    return gap < gap_to_focus();
}

// With no mine and too little for a pump, only a gem pit will do.
static uint8_t waits_for_rock(void) {
    if (MIND.mine || MIND.job != BUILDING_OIL_PUMP ||
        can_spend(command_buildings[BUILDING_OIL_PUMP].gold, 0)) {
        return 0;
    }
    x = focus_beside(TERRAIN_ROCK);
    find_spot();
    return !x;
}

static uint8_t needs_wire(void) {
    return HAS_POWER && (MIND.job >= BUILDING_MIRROR || MIND.job == BUILDING_TURRET ||
                         MIND.job == BUILDING_ARSENAL);
}

static uint8_t has_way_to_keep(void) {
    if (!needs_wire()) {
        return has_land_to_keep();
    }
    find_spot();
    return can_wire_focus();
}

static uint8_t is_good_site(void) {
    if (MIND.setbacks == SETBACKS_TO_LEAVE && focus_is_by_ruin()) {
        return 0;
    }
    if (MIND.job == BUILDING_STEAM_PLANT) {
        return can_wire_focus(); // a vent was never a way
    }
    if (MIND.concerns & CRAMPED) {
        return leaves_way_round() && (!needs_wire() || has_way_to_keep());
    }
    return !waits_for_rock() && !is_in_miners_lane() &&
           ((MIND.job != BUILDING_TURRET && MIND.job != BUILDING_LAMP) || faces_enemy()) &&
           leaves_way_round() && has_way_to_keep();
}

uint8_t seek_site(void) {
    static uint8_t tries;

    if (!MIND.job || (MIND.concerns & SEEK_MINE)) {
        return NOTHING_TO_DO;
    }
    slice_work += WORK_SEEK;
    size = command_buildings[MIND.job].size;
    for (tries = SPOTS_A_STEP; tries; --tries) {
        find_spot();
        if (is_clear_and_in_sight()) {
            if (is_good_site()) {
                MIND.concerns |= SITE_FOUND;
                return DONE;
            }
            tries = 1;
        }
        next_spot();
        if (MIND.job == BUILDING_STEAM_PLANT &&
            (uint8_t)(MIND.spot_x + FARTHEST_VENT) > 2 * FARTHEST_VENT) {
            POWER.has_no_vent[staff.side] = 1;
            MIND.job = BUILDING_MIRROR;
            restart_spiral();
            return MORE_TO_DO;
        }
    }
    return roll() & (STEPS_A_TURN - 1) ? MORE_TO_DO : DONE;
}

uint8_t place_site(void) {
    static uint8_t worker, refusal;

    if (!(MIND.concerns & SITE_FOUND)) {
        return NOTHING_TO_DO;
    }
    MIND.concerns ^= SITE_FOUND;
    if (!MIND.job) {
        return NOTHING_TO_DO;
    }
    size = command_buildings[MIND.job].size;
    find_spot();
    command_order.what =
        MIND.job == BUILDING_OIL_PUMP && focus_beside(TERRAIN_ROCK) ? BUILDING_GEM_PIT : MIND.job;
    if (!can_spend(command_buildings[command_order.what].gold,
                   command_buildings[command_order.what].wood)) {
        return DONE;
    }
    worker = spare_worker();
    call_unit(worker);
    MIND.site = free_building(staff.side);
    find_spot();
    refusal = order_at_focus(ORDER_PLACE);
    if (refusal) {
        MIND.site = 0;
        next_spot();
    } else {
        MIND.job = BUILDING_NONE;
        MIND.concerns &= (uint8_t)~NO_ROOM;
        restart_spiral();
    }
    return DONE;
}
