#include "level/problems.h"

#include "io/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>

enum {
    MAX_MESSAGE_BYTES = 512
};

static void add(Problems *problems, Place place, const char *opening, const char *format,
                va_list values) {
    size_t at = problems->count++;
    if (at >= MAX_LISTED_PROBLEMS) {
        return;
    }
    for (; at > 0 && comes_before(place, problems->listed[at - 1].place); at--) {
        problems->listed[at] = problems->listed[at - 1];
    }
    char message[MAX_MESSAGE_BYTES];
    vsnprintf(message, sizeof message, format, values);
    problems->listed[at] = (Problem){place, format_text("%s%s", opening, message)};
}

bool problem_at(Problems *problems, Place place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add(problems, place, "", format, values);
    va_end(values);
    return false;
}

void warning_at(Problems *problems, Place place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add(problems, place, "warning: ", format, values);
    va_end(values);
    problems->warning_count++;
}

bool problems_report(Problems *problems, const char *path) {
    const size_t count = problems->count;
    for (size_t i = 0; i < MIN(count, MAX_LISTED_PROBLEMS); i++) {
        const Problem *problem = &problems->listed[i];
        report_place(path, problems->origins, problem->place, problem->message);
        free(problem->message);
    }
    if (count > MAX_LISTED_PROBLEMS) {
        report_file(path, "%zu more problems are not listed; mend these first",
                    count - MAX_LISTED_PROBLEMS);
    }
    problems->count = 0;
    return count == problems->warning_count;
}

Phrase where(const Problems *problems, Place place) {
    const char *name = problems->origins ? origins_find(problems->origins, place) : NULL;
    Phrase phrase;
    if (name) {
        snprintf(phrase.text, sizeof phrase.text, "in %s", name);
    } else {
        snprintf(phrase.text, sizeof phrase.text, "on line %zu", place.line);
    }
    return phrase;
}

Phrase marker(const Problems *problems, char letter, const char *tile) {
    Phrase phrase;
    if (problems->origins) {
        snprintf(phrase.text, sizeof phrase.text, "the %s tile", tile);
    } else {
        snprintf(phrase.text, sizeof phrase.text, "'%c'", letter);
    }
    return phrase;
}

Place whole_level(const Problems *problems, Place first_cell) {
    return problems->origins ? (Place){SIZE_MAX, 0} : first_cell;
}

void report_place(const char *path, const Origins *origins, Place place, const char *message) {
    const char *name = origins ? origins_find(origins, place) : NULL;
    if (!origins) {
        report_text(path, place.line, place.column, "%s", message);
    } else if (name) {
        report_file(path, "%s: %s", name, message);
    } else {
        report_file(path, "%s", message);
    }
}
