#include "screens/command/words/objective.h"

#include "nes/sound.h"
#include "rules/command/world/goal.h"
#include "screens/command/orders/presses.h"
#include "screens/command/player.h"
#include "screens/command/shows/events.h"
#include "screens/command/words/arrow.h"
#include "screens/command/words/names.h"
#include "ui/text.h"

#define GOAL command.scenario.goal
#define SECONDS_PER_MINUTE 60
#define LIMIT_COLUMN 45
#define WARD_TURN 0x0C  // of the seconds: the line names the ward for four in sixteen
#define LAST_SECONDS 10 // of a limit, each of which is sounded

static const char *const VERBS[MATCH_GOALS] = {
    "Destroy enemy keep", "Gather ", "Gather ", "Hold out for ", "Defeat ",
    "Raze each ",         "Muster ", "Build "};
static const char *const VICTORIES[MATCH_GOALS] = {"",
                                                   "The gold is gathered",
                                                   "The wood is gathered",
                                                   "The keep has held out",
                                                   "The enemy is beaten off",
                                                   "The last of them is razed",
                                                   "They have come through",
                                                   "The work is finished"};

MATCH_RAM_BEGIN
uint8_t objective_has_region;
static uint16_t goal_reached;
static uint8_t second; // when it was counted
MATCH_RAM_END

void objective_open(void) {
    objective_has_region = GOAL.kind >= GOAL_MUSTER &&
                           (GOAL.left || GOAL.top || (GOAL.right & GOAL.bottom) != MAP_SIZE - 1);
}

uint8_t objective_measure(void) {
    const uint16_t before = goal_reached;
    goal_reached = goal_count(&GOAL);
    if (second != command.clock.seconds_low && (command.scenario.ward || COMMAND_LIMIT)) {
        second = command.clock.seconds_low;
        if ((uint16_t)(COMMAND_LIMIT - 1 - COMMAND_SECONDS) < LAST_SECONDS) {
            sound_play(EFFECT_ALERT);
        }
        return 1;
    }
    return goal_reached != before;
}

static void point_at_region(void) {
    arrow_piece = ARROW_PLACE;
    arrow_x = MIDDLE_PACE(GOAL.left) + (uint8_t)(GOAL.right - GOAL.left) * (PACES_PER_CELL / 2);
    arrow_y = MIDDLE_PACE(GOAL.top) + (uint8_t)(GOAL.bottom - GOAL.top) * (PACES_PER_CELL / 2);
}

static void point_at_enemy_building(void) {
    for (arrow_piece = BUILDING_PIECE(SECOND_SIDE_BIT); arrow_piece < FIRST_WALL_PIECE;
         ++arrow_piece) {
        if (command.pieces.kind[arrow_piece] == GOAL.what) {
            return;
        }
    }
    arrow_piece = NO_PIECE;
}

// The enemy is pointed out only to soldiers.
void objective_point(void) {
    if (objective_has_region) {
        point_at_region();
    } else if (player.unit_kinds & ~KIND_BIT(UNIT_WORKER)) {
        if (GOAL.kind == GOAL_CONQUER) {
            arrow_piece = command.sides.keep[1];
        } else if (GOAL.kind == GOAL_RAZE) {
            point_at_enemy_building();
        }
    }
}

static void write_time(uint16_t seconds) {
    text_number(seconds / SECONDS_PER_MINUTE);
    text_char(':');
    seconds %= SECONDS_PER_MINUTE;
    if (seconds < 10) {
        text_char('0');
    }
    text_number(seconds);
}

static void write_time_until(uint16_t end) {
    write_time(end > COMMAND_SECONDS ? end - COMMAND_SECONDS : 0);
}

static void write_buildings(void) {
    text_number(GOAL.amount_low);
    text_char(' ');
    text_put(command_buildings[GOAL.what].name);
    if (GOAL.amount_low > 1 && GOAL.what != BUILDING_BARRACKS) {
        text_char('s');
    }
}

static uint8_t is_escort(void) {
    return GOAL.kind == GOAL_MUSTER && objective_has_region && GOAL.amount_low == 1 && GOAL.what &&
           GOAL.what == command.scenario.ward;
}

void objective_write_task(void) {
    if (is_escort()) {
        text_put("Escort the ");
        text_put(command_units[GOAL.what].name);
        return;
    }
    text_put(VERBS[GOAL.kind]);
    switch (GOAL.kind) {
    case GOAL_GOLD:
    case GOAL_WOOD:
        text_number(GOAL_AMOUNT(&GOAL));
        text_put(GOAL.kind == GOAL_GOLD ? " gold" : " wood");
        break;
    case GOAL_HOLD:
        write_time(GOAL_AMOUNT(&GOAL));
        break;
    case GOAL_DEFEAT:
        text_number(GOAL.amount_low);
        text_put(GOAL.amount_low == 1 ? " enemy" : " enemies");
        break;
    case GOAL_RAZE:
        text_put(command_buildings[GOAL.what].name);
        break;
    case GOAL_MUSTER:
        write_head_count(GOAL.amount_low, GOAL.what);
        break;
    case GOAL_BUILD:
        write_buildings();
        break;
    }
}

void objective_write_orders(void) {
    objective_write_task();
    if (objective_has_region) {
        text_put(is_escort() ? " to the flags" : " at the flags");
    }
    if (COMMAND_LIMIT) {
        text_put(" in ");
        write_time(COMMAND_LIMIT);
    }
}

void objective_write_progress(void) {
    if (GOAL.kind == GOAL_HOLD) {
        write_time_until(GOAL_AMOUNT(&GOAL));
        text_put(" to go");
    } else if (GOAL.kind == GOAL_RAZE) {
        text_number(goal_reached);
        text_put(" left");
    } else if (is_escort()) {
        text_put("to the flags");
    } else {
        text_number(goal_reached);
        text_char('/');
        text_number(GOAL_AMOUNT(&GOAL));
        if (objective_has_region) {
            text_put(" at the flags");
        }
    }
}

void objective_write_ward(void) {
    if (command.scenario.ward == UNIT_TANK) {
        text_put("A tank"); // its full name is too long
    } else {
        text_put("A ");
        text_put(command_units[command.scenario.ward].name);
    }
    text_put(" must live");
}

void objective_write_limit(void) {
    if (COMMAND_LIMIT) {
        text_put("Time left ");
        write_time_until(COMMAND_LIMIT);
    }
}

void objective_write_line(void) {
    if (command.scenario.ward && (command.clock.seconds_low & WARD_TURN) == WARD_TURN) {
        objective_write_ward();
        text_put(", or all is lost");
    } else {
        objective_write_task();
        if (GOAL.kind != GOAL_CONQUER) {
            text_put(is_escort() ? " " : ": ");
            objective_write_progress();
        }
    }
    text_pad(LIMIT_COLUMN);
    objective_write_limit();
}

static uint8_t is_out_of_time(void) {
    return COMMAND_LIMIT && COMMAND_SECONDS >= COMMAND_LIMIT;
}

void objective_write_verdict(void) {
    if (A_KEEP_HAS_FALLEN) {
        text_put(command.outcome == COMMAND_WON ? "The enemy keep has fallen"
                                                : "Your keep has fallen");
    } else if (command.outcome == COMMAND_WON) {
        text_put(VICTORIES[GOAL.kind]);
    } else if (is_out_of_time()) {
        text_put("Time has run out");
    } else {
        text_put("Your last ");
        text_put(command_units[command.scenario.ward].name);
        text_put(" has fallen");
    }
}

void objective_show_end(void) {
    if (A_KEEP_HAS_FALLEN) {
        if (fallen_keep) {
            cursor_jump(fallen_keep);
        }
    } else if (command.outcome == COMMAND_LOST) {
        if (!is_out_of_time()) {
            cursor_jump(fallen_ward);
        }
    } else if (objective_has_region) {
        point_at_region();
        player.x = arrow_x;
        player.y = arrow_y;
        player.centring = CENTRING;
    }
}
