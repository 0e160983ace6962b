// What a match needs besides its map: who the computer plays, and what the first side must do.
// All zeros is a match between people, to destroy the other's Keep.
#ifndef COMMAND_SCENARIO_H
#define COMMAND_SCENARIO_H

#include "rules/command/level.h"

typedef enum {
    SKILL_IDLE, // a person's side, or nobody's
    SKILL_EASY,
    SKILL_NORMAL,
    SKILL_HARD,
    SKILL_OWN // the scenario's own numbers
} Skill;

#define SECONDS_PER_LULL 4 // the unit of the opponent's waits

// Difficulty is these and nothing else. The counts are targets, which it keeps up as it can.
typedef struct {
    uint8_t pause; // it thinks ten times a second, divided by one more than this
    uint8_t miners, cutters;
    uint8_t barracks, arsenals, turrets;
    uint8_t mystics, centipedes;
    uint8_t army;                 // the most soldiers that it keeps, its garrison apart
    uint8_t wave;                 // soldiers in the first; 0 never attacks
    uint8_t first_wave, cooldown; // in lulls
    uint8_t holds_posts;          // whether the soldiers that the map gives it are a garrison
    uint8_t scouting;             // lulls until it sends two ahead of the first wave; 0 never
} OpponentNumbers;

// Each names the fields of CommandGoal that it reads. A `what` of 0 is any kind.
typedef enum {
    GOAL_CONQUER, // the enemy's Keep, which wins whatever the goal
    GOAL_GOLD,    // amount: have it in store
    GOAL_WOOD,    // likewise
    GOAL_HOLD,    // amount: last so many seconds
    GOAL_DEFEAT,  // amount: so many of the enemy's units
    GOAL_RAZE,    // what: leave the enemy no such building
    GOAL_MUSTER,  // amount, what, region: have such units there, and in the open
    GOAL_BUILD,   // amount, what, region: have such buildings finished there
    MATCH_GOALS
} GoalKind;

typedef struct {
    uint8_t kind, what;
    uint8_t amount_low, amount_high;
    uint8_t left, top, right, bottom; // cells, both ends included
} CommandGoal;

typedef struct {
    uint8_t skill[COMMAND_SIDES];
    OpponentNumbers numbers; // for SKILL_OWN
    CommandGoal goal;
    uint8_t ward;                  // a UnitKind: the first side loses with the last of them
    uint8_t limit_low, limit_high; // seconds in which to win, or 0
} CommandScenario;

// By Skill, from SKILL_EASY. Only the host and the opponent's bank can read them.
extern const OpponentNumbers opponent_skills[SKILL_OWN - SKILL_EASY];

#endif
