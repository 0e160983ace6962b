#include "level/problems.h"

#include "io/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>

enum {
    MAX_MESSAGE_BYTES = 512
};

static bool comes_before(Place a, Place b) {
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

bool problem_at(Problems *problems, Place place, const char *format, ...) {
    size_t at = problems->count++;
    if (at >= MAX_LISTED_PROBLEMS) {
        return false;
    }
    for (; at > 0 && comes_before(place, problems->listed[at - 1].place); at--) {
        problems->listed[at] = problems->listed[at - 1];
    }
    problems->listed[at] = (Problem){place, allocate(MAX_MESSAGE_BYTES, 1)};
    va_list values;
    va_start(values, format);
    vsnprintf(problems->listed[at].message, MAX_MESSAGE_BYTES, format, values);
    va_end(values);
    return false;
}

bool problems_report(Problems *problems, const char *path) {
    const size_t count = problems->count;
    for (size_t i = 0; i < MIN(count, MAX_LISTED_PROBLEMS); i++) {
        const Problem *problem = &problems->listed[i];
        report_text(path, problem->place.line, problem->place.column, "%s", problem->message);
        free(problem->message);
    }
    if (count > MAX_LISTED_PROBLEMS) {
        report_file(path, "%zu more problems are not listed; mend these first",
                    count - MAX_LISTED_PROBLEMS);
    }
    problems->count = 0;
    return count == 0;
}
