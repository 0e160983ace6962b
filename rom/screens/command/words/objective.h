// The first side's goal in words: what it is, how far it has come, and how the match ended.
#ifndef COMMAND_OBJECTIVE_H
#define COMMAND_OBJECTIVE_H

#include <stdint.h>

#include "portable.h"
#include "rules/command/command.h"

#define OBJECTIVE_COLUMNS 22 // the most that any of the four phrases takes

#define A_KEEP_HAS_FALLEN ((uint8_t)(command.sides.keep[0] | command.sides.keep[1]) == NO_PIECE)
#define A_FAR_KEEP_HAS_FALLEN (IS_FRONTIER && !FRONTIER.expedition.keep_health)
#define MIDDLE_PACE(cell) ((uint8_t)((uint8_t)((cell)*PACES_PER_CELL) | PACES_PER_CELL / 2))

// Whether the goal is to be met in one part of the map, which flags then mark.
extern uint8_t objective_has_region;

// Only for this folder.
// Points the arrow at what the goal is about.
void objective_point(void);
// The whole of the guide's line.
void objective_write_line(void);

FAR_BEGIN(BANK_COMMAND_WORDS)

// Call it first, whenever command.scenario is new.
void objective_open(void);

// Counts the progress. Returns whether it, or a clock, reads otherwise than at the last count.
uint8_t objective_measure(void);

// Four phrases, written at the pen. The last is empty if there is no limit.
void objective_write_task(void);
void objective_write_progress(void);
void objective_write_ward(void);
void objective_write_limit(void);

// The task, its place and the whole of its time, in twice as many columns.
void objective_write_orders(void);

// After the outcome. Why the match ended, in up to 38 columns.
void objective_write_verdict(void);
// Takes the player's cursor to where it was decided, if that was anywhere.
void objective_show_end(void);

FAR_END

#endif
