// The match's clock, and the first side's goal.
#ifndef COMMAND_WORLD_GOAL_H
#define COMMAND_WORLD_GOAL_H

#include "portable.h"
#include "rules/command/scenario.h"

#define GOAL_AMOUNT(goal) ((uint16_t)((goal)->amount_high << 8 | (goal)->amount_low))

// Counts the time, and once a second may give the match its outcome.
void goal_tick(void);

FAR_BEGIN(BANK_COMMAND_WORLD)

// These two change nothing. The goal must be in RAM.
// How much the first side has of what the goal counts; for GOAL_RAZE, the buildings left.
uint16_t goal_count(const CommandGoal *goal);
uint8_t goal_is_met(const CommandGoal *goal);

FAR_END

#endif
