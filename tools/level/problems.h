// Gathers what is wrong with a level, so that one run can list it all in the order of the file.
#ifndef LEVEL_PROBLEMS_H
#define LEVEL_PROBLEMS_H

#include "io/report.h"
#include "level/origins.h"

// A file with more is hardly a level, and the rest are only counted.
enum {
    MAX_LISTED_PROBLEMS = 100
};

typedef struct {
    Place place;
    char *message;
} Problem;

// Start from {0}.
typedef struct {
    Problem listed[MAX_LISTED_PROBLEMS];
    size_t count; // warnings included
    size_t warning_count;
    bool wants_warnings;
    const Origins *origins; // if the text was made from a Tiled map
} Problems;

typedef struct {
    char text[128];
} Phrase;

// Returns false, so that a function can fail with `return problem_at(...)`.
bool problem_at(Problems *problems, Place place, const char *format, ...) PRINTF_LIKE(3);
// The same for what is legal, but seldom meant.
void warning_at(Problems *problems, Place place, const char *format, ...) PRINTF_LIKE(3);
// Prints and frees them. Returns true if there were none but warnings.
bool problems_report(Problems *problems, const char *path);

// These let one message suit both text and Tiled.
// "on line 3", or "in layer 'Ground', cell 3,4".
Phrase where(const Problems *problems, Place place);
// "'@'", or "the start tile".
Phrase marker(const Problems *problems, char letter, const char *tile);
// The place for a fault of the whole level: its grid's first cell, or none.
Place whole_level(const Problems *problems, Place first_cell);

// Prints one line, which begins with the file and the place.
void report_place(const char *path, const Origins *origins, Place place, const char *message);

#endif
