// The steps are reviewed from the last deed done up to the next. The one to show follows the last
// that is met, so a player who runs ahead skips steps, and one who undoes a step is asked again.
#include "screens/command/words/lesson.h"

#include <string.h>

#include "nes/sound.h"
#include "rules/command/lesson.h"
#include "rules/command/sun/sun.h"
#include "rules/command/world/goal.h"
#include "screens/command/orders/menu.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/words/arrow.h"
#include "screens/command/words/census.h"
#include "screens/command/words/objective.h"
#include "screens/map_shelf/map_shelf.h"
#include "ui/text.h"

#define OWN_BUILDINGS (command.pieces.kind + MAX_UNITS)
#define STEP_TURN 16 // seconds, of which all but the first begin with the goal's turn
#define GOAL_TURN 4

MATCH_RAM_BEGIN
uint8_t lesson_step, lesson_saw_chart;
static uint8_t first;     // the step after the last deed, or NO_STEP
static uint8_t began;     // the second at which that was done
static uint8_t reviewed;  // the next to look at
static uint8_t candidate; // the step after the last that was met
MATCH_RAM_END

static uint16_t next_words; // in the lesson
static uint8_t piece, wanted, count;

void lesson_open(void) {
    first = reviewed = candidate = lesson_step = map_lesson_size() ? 0 : NO_STEP;
    began = lesson_saw_chart = 0;
}

static void read_step(LessonStep *step, uint8_t number) {
    map_copy_lesson(step, number * sizeof *step, sizeof *step);
}

static uint8_t count_wanted_units(void) {
    if (!wanted) {
        return census.workers + census.soldiers;
    }
    count = 0;
    for (piece = 0; piece < UNITS_PER_SIDE; ++piece) {
        if (command.pieces.kind[piece] == wanted) {
            ++count;
        }
    }
    return count;
}

static uint8_t count_wanted_buildings(void) {
    count = 0;
    for (piece = 0; piece < BUILDINGS_PER_SIDE; ++piece) {
        if (OWN_BUILDINGS[piece] == wanted) {
            ++count;
        }
    }
    return count;
}

// Those of a side that have this POWER_FED or POWER_LACKING.
static uint8_t count_turrets(uint8_t side, uint8_t flag) {
    count = 0;
    for (piece = FIRST_UNIT(side); (piece & GRID_MASK) < BUILDINGS_PER_SIDE; ++piece) {
        if (OWN_BUILDINGS[piece] == BUILDING_TURRET && (POWER.grid[piece] & flag)) {
            ++count;
        }
    }
    return count;
}

// Nobody is asked for more men than are left.
static uint8_t is_enough(uint8_t men, uint8_t amount, uint8_t left) {
    return men >= amount || men >= left;
}

static uint8_t has_picked_units(uint8_t amount) {
    return is_enough(!wanted || (player.unit_kinds & KIND_BIT(wanted)) ? player.unit_count : 0,
                     amount, count_wanted_units());
}

static uint8_t menu_offers(uint8_t item) {
    if (player.mode != MODE_MENU) {
        return 0;
    }
    menu_list();
    return memchr(menu.items, item, menu.count) != 0;
}

static uint8_t seconds_waited(void) {
    return command.clock.seconds_low - began;
}

uint8_t lesson_gives_way(void) {
    count = seconds_waited();
    return count >= STEP_TURN && (count & (STEP_TURN - 1)) < GOAL_TURN;
}

static uint8_t is_met(const CommandGoal *until) {
    const uint8_t amount = until->amount_low;
    const uint8_t is_building = until->what & PLACE_BUILDING;
    wanted = until->what & PLACE_KIND_MASK;
    switch (until->kind) {
    case UNTIL_MINING:
        return is_enough(census.miners, amount, census.workers);
    case UNTIL_CUTTING:
        return is_enough(census.cutters, amount, census.workers);
    case UNTIL_MEN:
        return command.sides.population[0] >= amount;
    case UNTIL_SITE:
        return count_wanted_buildings() >= amount;
    case UNTIL_CHART:
        return lesson_saw_chart;
    case UNTIL_WAIT:
        return seconds_waited() >= amount;
    case UNTIL_POWERED:
        return !HAS_POWER || count_turrets(0, POWER_FED) >= amount;
    case UNTIL_SILENCED:
        return HAS_POWER && count_turrets(1, POWER_LACKING) >= amount;
    case UNTIL_PICKED:
        return is_building
                   ? player.building != NO_PIECE && command.pieces.kind[player.building] == wanted
                   : has_picked_units(amount);
    case UNTIL_MENU:
        return menu_offers(wanted | (is_building ? ITEM_BUILD : ITEM_TRAIN));
    case UNTIL_PLACING:
        return player.mode == MODE_PLACE && player.what == wanted;
    default:
        return goal_is_met(until);
    }
}

static void pass_deed(void) {
    first = candidate = reviewed;
    began = command.clock.seconds_low;
}

uint8_t lesson_review(void) {
    LessonStep step;
    if (first == NO_STEP) {
        return 1;
    }
    read_step(&step, reviewed);
    ++reviewed;
    if (step.until.kind == UNTIL_END) {
        first = lesson_step = NO_STEP;
        return 1;
    }
    if (!IS_DEED(step.until.kind)) {
        if (is_met(&step.until)) {
            candidate = reviewed;
        }
    } else if (is_met(&step.until)) {
        sound_play(EFFECT_PICK_UP);
        pass_deed();
    } else if (seconds_waited() >= LESSON_PATIENCE) {
        pass_deed();
    } else {
        lesson_step = candidate;
        reviewed = candidate = first;
        return 1;
    }
    return 0;
}

// At the first of `wanted`, or of any kind, that shows among a side's units.
static void point_at_unit(uint8_t side) {
    piece = FIRST_UNIT(side);
    do {
        if (!(unit_looks[0][piece] & LOOK_HIDDEN) && command.pieces.kind[piece] &&
            (!wanted || command.pieces.kind[piece] == wanted)) {
            arrow_piece = piece;
            return;
        }
        ++piece;
    } while (piece & (UNITS_PER_SIDE - 1));
}

static void point_at_building(void) {
    for (piece = 0; piece < BUILDINGS_PER_SIDE; ++piece) {
        if (OWN_BUILDINGS[piece] == wanted) {
            arrow_piece = BUILDING_PIECE(piece);
        }
    }
}

uint8_t lesson_take_up(void) {
    LessonStep step;
    read_step(&step, lesson_step);
    next_words = (uint16_t)step.words_high << 8 | step.words_low;
    wanted = step.arrow & PLACE_KIND_MASK;
    if (step.arrow == ARROW_AT_CELL) {
        arrow_piece = ARROW_PLACE;
        arrow_x = MIDDLE_PACE(step.arrow_x);
        arrow_y = MIDDLE_PACE(step.arrow_y);
    } else if (step.arrow == ARROW_AT_ENEMY) {
        wanted = UNIT_NONE;
        point_at_unit(1);
    } else if (step.arrow == PLACE_BUILDING + BUILDING_MINE) {
        arrow_piece = census.mine;
    } else if (step.arrow & PLACE_BUILDING) {
        point_at_building();
        return arrow_piece != NO_PIECE;
    } else if (step.arrow != ARROW_NONE) {
        point_at_unit(0);
    }
    return 1;
}

uint8_t lesson_write_part(void) {
    char letters[LESSON_PART_COLUMNS + 1];
    letters[LESSON_PART_COLUMNS] = '\0';
    map_copy_lesson(letters, next_words, LESSON_PART_COLUMNS);
    next_words += LESSON_PART_COLUMNS;
    text_put(letters);
    return strlen(letters) == LESSON_PART_COLUMNS;
}
