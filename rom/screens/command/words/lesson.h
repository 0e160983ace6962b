// Takes a lone player through the steps of the map's lesson, if it has one.
#ifndef COMMAND_WORDS_LESSON_H
#define COMMAND_WORDS_LESSON_H

#include <stdint.h>

#define NO_STEP 0xFF
#define LESSON_PART_COLUMNS 15

// The step to show, or NO_STEP after the last.
extern uint8_t lesson_step;

// The pause sets it.
extern uint8_t lesson_saw_chart;

// The rest is only for this folder, and all but the first need a whole census.
void lesson_open(void);

// Looks at one more step. Returns whether lesson_step is now up to date.
uint8_t lesson_review(void);

// Whether the step has shown for so long that it can spare the line for a moment.
uint8_t lesson_gives_way(void);

// Points the arrow for lesson_step, and finds its words. Returns 0 if the step is about a building
// that the player does not have, when they would mislead.
uint8_t lesson_take_up(void);
// Writes the next part of them at the pen, for a whole line would take too long and too much RAM.
// Returns whether there may be more.
uint8_t lesson_write_part(void);

#endif
