// The `step` lines of a map, which make its lesson.
#ifndef LEVEL_LESSON_TEXT_H
#define LEVEL_LESSON_TEXT_H

#include "level/level.h"
#include "level/settings.h"

// Start from {0}.
typedef struct {
    LessonStep steps[LESSON_MAX_STEPS];
    char words[LESSON_MAX_STEPS][LESSON_WORDS_LIMIT + 1];
    size_t count;    // those over the limit too
    Place unsettled; // of the last step, if it only leads up to a deed; else line 0
} LessonDraft;

// Reads "CONDITION [at TARGET]: WORDS". `map` has its size.
void read_step(Value *value, const CommandLevel *map, LessonDraft *draft);

// Checks the steps as a whole, and lays them out in the level.
void finish_lesson(const LessonDraft *draft, Level *level, Problems *problems);

// Appends a whole line for each step.
void write_lesson(const Level *level, Bytes *text);

#endif
