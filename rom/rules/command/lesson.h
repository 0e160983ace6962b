// A map's lesson, as the cartridge stores it: LessonSteps, the last of which is an UNTIL_END, and
// then their words. The rules never read it.
#ifndef COMMAND_LESSON_H
#define COMMAND_LESSON_H

#include "rules/command/scenario.h"

#define LESSON_MAX_STEPS 32
#define LESSON_WORDS_LIMIT 60
#define LESSON_PATIENCE 120 // seconds, after which a deed is asked for no longer

// What ends a step, besides a GoalKind. Each names the fields of CommandGoal that it reads.
typedef enum {
    UNTIL_MINING = MATCH_GOALS, // amount: so many workers have that job, or all that are left
    UNTIL_CUTTING,              // likewise
    UNTIL_MEN,                  // amount: so many are alive or in training
    UNTIL_SITE,                 // amount, what: such buildings, finished or not
    UNTIL_CHART,                // the player has paused
    UNTIL_WAIT,                 // amount: seconds since the last deed
    // Those above are deeds. These only lead up to the next, and are asked for again if undone.
    UNTIL_PICKED,  // amount, what: so many units, or all that are left; or a building
    UNTIL_MENU,    // what: the open menu offers it
    UNTIL_PLACING, // what
    UNTIL_END,
    // More deeds, which follow it so that the others keep their numbers.
    UNTIL_POWERED,  // amount: so many of the player's turrets have power
    UNTIL_SILENCED, // amount: so many of the enemy's lack it
    UNTIL_KINDS
} LessonUntil;

#define IS_DEED(kind) ((kind) < UNTIL_PICKED || (kind) > UNTIL_END)

// LessonStep.arrow is one of these or, like the `what` of the three that lead up, a UnitKind or
// PLACE_BUILDING + BuildingKind.
#define ARROW_NONE 0
#define ARROW_AT_ENEMY 0x3E // a unit in sight
#define ARROW_AT_CELL 0x3F

typedef struct {
    CommandGoal until;
    uint8_t arrow, arrow_x, arrow_y;
    uint8_t words_low, words_high; // from the lesson's start; they are NUL-ended
} LessonStep;

#define LESSON_MAX_BYTES ((LESSON_MAX_STEPS + 1) * (sizeof(LessonStep) + LESSON_WORDS_LIMIT + 1))

#endif
