#include "screens/command/words/advice.h"

#include "screens/command/player.h"
#include "screens/command/shows/events.h"
#include "screens/command/words/arrow.h"
#include "screens/command/words/bar.h"
#include "screens/command/words/census.h"
#include "screens/command/words/counsel.h"
#include "screens/command/words/curtain.h"
#include "screens/command/words/lesson.h"
#include "screens/command/words/objective.h"
#include "screens/frontier/tutor.h"
#include "screens/map_shelf/map_shelf.h"
#include "screens/title/demo.h"

// Each is one call's work. The parts of the census come first.
typedef enum {
    SURVEY_LESSON = CENSUS_PARTS,
    SURVEY_MEASURE,
    SURVEY_CHOOSE,
    SURVEY_WRITE // and one more for each further part of a step's words
} SurveyStage;

#define LAST_WRITE (SURVEY_WRITE + TEXT_COLUMNS / LESSON_PART_COLUMNS - 1)
#define ALARM_SECONDS 0x02 // an alarm takes turns with the goal, two seconds each
#define POWER_SECONDS 0x08 // and the want of power, eight
#define IDLE_SECONDS 0x08
#define IDLE_CREW 4

// Besides plain words, the advice may be one of these, which are known by their addresses.
static const char VERDICT[] = "", STEP[] = "", OBJECTIVE[] = "";

static const char *advice;
static uint8_t stage;
static uint8_t step_written;
static uint8_t has_progressed; // since the objective was written
static uint8_t shows_goal;

static uint8_t is_timed(void) {
    return COMMAND_LIMIT || command.scenario.goal.kind == GOAL_HOLD;
}

static uint8_t needs_a_worker(void) {
    return command.sides.population[0] == census.soldiers &&
           COMMAND_GOLD(0) >= command_units[UNIT_WORKER].gold;
}

// A whole crew falls idle when its mine is spent, and nothing else would say so.
static uint8_t is_wasting_gold(void) {
    return command.scenario.goal.kind == GOAL_GOLD && census.mine != NO_PIECE &&
           (uint8_t)(census.workers - census.miners - census.cutters - census.builders) >=
               IDLE_CREW;
}

// In view it raises no alarm, but whoever shoots at it may well be out of view.
static uint8_t is_keep_struck(void) {
    return alarm_ticks[0] && alarm_piece[0] == command.sides.keep[0];
}

static const char *choose(void) {
    if (demo) {
        return demo_words;
    }
    arrow_piece = NO_PIECE;
    if (command.outcome) {
        return VERDICT;
    }
    if (match_paused) {
        return "Paused. Give your orders, then press Start";
    }
    if (player.mode == MODE_AIM) {
        return "Aim the spell and press A. The mystic walks into range";
    }
    if (alarm_raised || is_keep_struck()) {
        arrow_piece = alarm_piece[0];
        if (shows_goal && lesson_step == NO_STEP && (command.clock.seconds_low & ALARM_SECONDS)) {
            return OBJECTIVE;
        }
        return alarm_raised ? "You are under attack! Hold Select and press Up"
                            : "Your keep is under attack! Send soldiers at the enemy";
    }
    if (lesson_step != NO_STEP) {
        if (needs_a_worker()) {
            return counsel_a_worker();
        }
        if (lesson_take_up()) {
            return is_timed() && lesson_gives_way() ? OBJECTIVE : STEP;
        }
    }
    if (command.sun.flare) {
        return "A solar flare stops turrets, lamps, tanks and centipedes";
    }
    if (census.unpowered != NO_PIECE &&
        (IS_LAYING_CABLE || (command.clock.seconds_low & POWER_SECONDS))) {
        return counsel_power();
    }
    if (is_wasting_gold() && (command.clock.seconds_low & IDLE_SECONDS)) {
        arrow_piece = census.mine;
        return "Workers stand idle. Pick them, and press B on this mine";
    }
    if (shows_goal) {
        objective_point();
        return OBJECTIVE;
    }
    return counsel_next_move();
}

static uint8_t has_changed(void) {
    const char *const before = advice;
    advice = choose();
    return advice != before || (advice == STEP && step_written != lesson_step) ||
           (advice == OBJECTIVE && has_progressed);
}

// Returns whether there is more to write.
static uint8_t write_advice(void) {
    guide_at(0, (uint8_t)(stage - SURVEY_WRITE) * LESSON_PART_COLUMNS);
    if (advice == VERDICT) {
        objective_write_verdict();
    } else if (advice == STEP) {
        step_written = lesson_step;
        if (lesson_write_part() && stage != LAST_WRITE) {
            guide_hold();
            return 1;
        }
    } else if (advice == OBJECTIVE) {
        objective_write_line();
    } else {
        text_put(advice);
    }
    text_pad(TEXT_COLUMNS);
    return 0;
}

void advice_survey(void) {
    if (IS_FRONTIER) {
        if (tutor_think()) {
            guide_at(0, 0);
            tutor_write();
            text_pad(TEXT_COLUMNS);
        }
        return;
    }
    if (stage == SURVEY_WRITE && curtain_end) {
        return;
    }
    if (stage < SURVEY_LESSON) {
        census_take(stage);
    } else if (stage == SURVEY_LESSON) {
        if (!lesson_review()) {
            return;
        }
    } else if (stage == SURVEY_MEASURE) {
        has_progressed = shows_goal && objective_measure();
    } else if (stage == SURVEY_CHOOSE ? !has_changed() : !write_advice()) {
        stage = 0;
        return;
    }
    ++stage;
}

void advice_rewrite(void) {
    advice = 0;
    stage = 0;
    do {
        advice_survey();
    } while (stage);
}

void advice_open(void) {
    arrow_piece = NO_PIECE;
    if (IS_FRONTIER) {
        return;
    }
    objective_open();
    lesson_open();
    // Where the goal is plain, a pupil is better served by counsel, which starts from what is left.
    shows_goal = command.scenario.goal.kind != GOAL_CONQUER || command.scenario.ward ||
                 COMMAND_LIMIT || (match_mission && lesson_step == NO_STEP);
}
