#include "play/bearings.h"

#include "rules/siege/grid.h"

#include <stdbool.h>
#include <string.h>
#include <sys/param.h>

// Beside the one that every cell costs.
enum {
    EFFORT_OF_DIGGING = 1,
    EFFORT_OF_BRIDGING = 1,
    EFFORT_OF_RISING = 2,
    EFFORT_OF_BREACHING = 4,
    EFFORT_UNKNOWN = 20, // bedrock is in the way, or the goal has fallen elsewhere
    UNREACHED = UINT8_MAX,
};

static unsigned effort_of_entering(uint8_t from, uint8_t to) {
    const uint8_t flags = siege_flags_of(to);
    unsigned effort = 1;
    if (flags & CELL_IS_SOLID) {
        effort += flags & CELL_IS_DIGGABLE ? EFFORT_OF_DIGGING : EFFORT_OF_BREACHING;
    }
    if (siege_kind_of(to) == CELL_LADDER || to == BELOW(from)) {
        return effort;
    }
    if (to == ABOVE(from)) {
        return effort + EFFORT_OF_RISING;
    }
    return effort + (siege_flags_of(BELOW(to)) & CELL_IS_FOOTING ? 0 : EFFORT_OF_BRIDGING);
}

static bool find_shorter_way(Landmark *landmark, uint8_t from) {
    const uint8_t beside[] = {ABOVE(from), BELOW(from), siege_left_of(from), siege_right_of(from)};
    const uint8_t before = landmark->effort[from];
    for (size_t i = 0; i < sizeof beside; i++) {
        if (beside[i] < SIEGE_CELLS) {
            const unsigned effort =
                landmark->effort[beside[i]] + effort_of_entering(from, beside[i]);
            landmark->effort[from] = (uint8_t)MIN(landmark->effort[from], effort);
        }
    }
    return landmark->effort[from] != before;
}

static void survey(Landmark *landmark, uint8_t cell) {
    landmark->cell = cell;
    memset(landmark->effort, UNREACHED, sizeof landmark->effort);
    landmark->effort[cell] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (uint8_t from = 0; from < SIEGE_CELLS; from++) {
            changed |= siege_kind_of(from) != CELL_BEDROCK && find_shorter_way(landmark, from);
        }
    }
}

static bool is_goal(uint8_t cell) {
    return (siege.room.goal == GOAL_STEAL && siege_kind_of(cell) == CELL_PRIZE) ||
           (siege.room.goal == GOAL_DESTROY && siege_kind_of(cell) == CELL_TARGET);
}

void bearings_take(Bearings *bearings) {
    survey(&bearings->exit, siege.exit_cell);
    bearings->goal_count = 0;
    for (uint8_t cell = 0; cell < SIEGE_CELLS && bearings->goal_count < MOST_LANDMARKS; cell++) {
        if (is_goal(cell)) {
            survey(&bearings->goals[bearings->goal_count++], cell);
        }
    }
}

unsigned count_goals_left(void) {
    return siege.room.goal == GOAL_STEAL     ? siege.prizes_left
           : siege.room.goal == GOAL_DESTROY ? siege.targets_left
                                             : 0;
}

unsigned bearings_effort(const Bearings *bearings, uint8_t from) {
    unsigned least = count_goals_left() ? UNREACHED : bearings->exit.effort[from];
    for (size_t i = 0; i < bearings->goal_count; i++) {
        if (is_goal(bearings->goals[i].cell)) {
            least = MIN(least, bearings->goals[i].effort[from]);
        }
    }
    return least == UNREACHED ? EFFORT_UNKNOWN : least;
}
