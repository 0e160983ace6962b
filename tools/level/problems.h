// Gathers what is wrong with a level, so that one run can list it all in the order of the file.
#ifndef LEVEL_PROBLEMS_H
#define LEVEL_PROBLEMS_H

#include "io/report.h"

// A file with more is hardly a level, and the rest are only counted.
enum {
    MAX_LISTED_PROBLEMS = 100
};

typedef struct {
    size_t line, column;
} Place;

typedef struct {
    Place place;
    char *message;
} Problem;

// Start from {0}.
typedef struct {
    Problem listed[MAX_LISTED_PROBLEMS];
    size_t count;
} Problems;

// Returns false, so that a function can fail with `return problem_at(...)`.
bool problem_at(Problems *problems, Place place, const char *format, ...) PRINTF_LIKE(3);
// Prints and frees them. Returns true if there were none.
bool problems_report(Problems *problems, const char *path);

#endif
