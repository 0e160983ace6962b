#include "level/briefing_text.h"

#include "io/input.h"
#include "io/spelling.h"
#include "level/settings.h"
#include "level/wide_font.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <wctype.h>

// A paragraph begins with one of these and a colon.
static const char *const NAMES[DRUMS] = {"Doctrine", "Supply", "Doubt"};
static const char *const KEYS[DRUMS] = {"doctrine", "supply", "doubt"};

// The lines from a heading to the next, or to a blank line.
typedef struct {
    const Span *lines;
    size_t count;
    Span heading; // empty if the first line has none
    Span rest;    // what is still to be read of lines[0]
} Paragraph;

// The one word before the line's colon, or an empty span. `rest` gets the remainder.
static Span find_heading(Span line, Span *rest) {
    size_t end = 0;
    while (end < line.length && iswalpha((wint_t)line.text[end])) {
        end++;
    }
    size_t colon = end;
    while (colon < line.length && is_blank(line.text[colon])) {
        colon++;
    }
    const bool found = end > 0 && colon < line.length && line.text[colon] == ':';
    *rest = span_slice(line, found ? colon + 1 : 0, line.length);
    return span_slice(line, 0, found ? end : 0);
}

static Paragraph take_paragraph(const Span *lines, size_t count) {
    Paragraph paragraph = {.lines = lines, .count = 1};
    paragraph.heading = find_heading(lines[0], &paragraph.rest);
    Span unused;
    while (paragraph.count < count &&
           lines[paragraph.count].place.line == lines[0].place.line + paragraph.count &&
           find_heading(lines[paragraph.count], &unused).length == 0) {
        paragraph.count++;
    }
    return paragraph;
}

// The next run of letters between blanks, or an empty span at the paragraph's end.
static Span take_word(Paragraph *paragraph) {
    if (paragraph->rest.length == 0 && paragraph->count > 1) {
        paragraph->count--;
        paragraph->rest = *++paragraph->lines;
    }
    const Span rest = paragraph->rest;
    size_t from = 0;
    while (from < rest.length && is_blank(rest.text[from])) {
        from++;
    }
    size_t to = from;
    while (to < rest.length && !is_blank(rest.text[to])) {
        to++;
    }
    paragraph->rest = span_slice(rest, to, rest.length);
    return span_slice(rest, from, to);
}

// Fills a speech's lines, and counts those that its words need, however many there is room for.
typedef struct {
    char (*lines)[BRIEFING_COLUMNS];
    size_t count, column, pixels;
    bool heeds_pixels;
    Place overflow; // of the first word for which there was no room
} Wrapping;

static void wrap_word(Wrapping *wrapping, const char *word, Place place) {
    const size_t length = strlen(word);
    wrapping->pixels += wide_advance(" ") + wide_advance(word);
    if (wrapping->count == 0 || wrapping->column + 1 + length > BRIEFING_COLUMNS ||
        (wrapping->heeds_pixels && wrapping->pixels > WIDE_ROOM(BRIEFING_COLUMNS))) {
        wrapping->count++;
        wrapping->column = 0;
        wrapping->pixels = wide_advance(word);
    }
    const size_t gap = wrapping->column > 0;
    if (wrapping->count <= MAX_SPEECH_LINES) {
        char *pen = wrapping->lines[wrapping->count - 1] + wrapping->column;
        memset(pen, ' ', gap);
        memcpy(pen + gap, word, length);
    } else if (!wrapping->overflow.line) {
        wrapping->overflow = place;
    }
    wrapping->column += gap + length;
}

static bool wrap(Paragraph *paragraph, Wrapping *wrapping, Problems *problems) {
    for (Span word; (word = take_word(paragraph)).length > 0;) {
        char ascii[BRIEFING_COLUMNS + 1] = "";
        Value value = {.rest = word, .problems = problems};
        if (!value_prose(&value, "word", BRIEFING_COLUMNS, ascii)) {
            return false;
        }
        if (*ascii) {
            wrap_word(wrapping, ascii, word.place);
        }
    }
    return wrapping->count > 0 ||
           problem_at(problems, paragraph->heading.place, "nothing follows '%s:'; add its words",
                      quote(paragraph->heading).text);
}

static void read_speech(Paragraph *paragraph, Drum drum, Briefing *briefing, Problems *problems) {
    Argument *argument = &briefing->argument;
    if (argument->speeches == MAX_SPEECHES) {
        problem_at(problems, paragraph->heading.place,
                   "a briefing holds %d speeches, and this is one more; join two, or cut one",
                   MAX_SPEECHES);
        return;
    }
    const uint8_t first = argument->first_line[argument->speeches];
    Paragraph again = *paragraph;
    Wrapping wrapping = {.lines = briefing->lines + first, .heeds_pixels = true};
    if (wrap(paragraph, &wrapping, problems) && wrapping.overflow.line) {
        // Fuller lines may still hold it, and the wide font condenses those that it must.
        wrapping = (Wrapping){.lines = wrapping.lines};
        memset(wrapping.lines, 0, MAX_SPEECH_LINES * sizeof *wrapping.lines);
        wrap(&again, &wrapping, problems);
    }
    if (wrapping.overflow.line) {
        problem_at(problems, wrapping.overflow,
                   "this speech takes %zu lines of the screen and may have %d, which end here; "
                   "shorten it, or go on in a new '%s:' paragraph",
                   wrapping.count, MAX_SPEECH_LINES, NAMES[drum]);
    }
    argument->drum[argument->speeches++] = (uint8_t)drum;
    argument->first_line[argument->speeches] =
        (uint8_t)(first + MIN(wrapping.count, MAX_SPEECH_LINES));
}

// Returns DRUMS after reporting a paragraph with no known speaker.
static Drum identify(Span heading, Problems *problems) {
    const Quote typed = quote(heading);
    Spelling spelling = {.typed = typed.text};
    for (Drum drum = 0; drum < DRUMS; drum++) {
        if (span_is(heading, KEYS[drum])) {
            return drum;
        }
        spelling_offer(&spelling, NAMES[drum]);
    }
    if (heading.length == 0) {
        problem_at(problems, heading.place,
                   "nobody says this; begin it with 'Doctrine:', 'Supply:' or 'Doubt:', or with "
                   "';' for a comment");
    } else {
        problem_at(problems, heading.place,
                   "unknown speaker '%s'; did you mean '%s'? If it is part of a speech, join it to "
                   "the line above",
                   typed.text, spelling.nearest);
    }
    return DRUMS;
}

static void read_paragraphs(const Source *source, Briefing *briefing, Problems *problems) {
    for (size_t next = 0; next < source->row_count;) {
        Paragraph paragraph = take_paragraph(source->rows + next, source->row_count - next);
        next += paragraph.count;
        const Drum drum = identify(paragraph.heading, problems);
        if (drum < DRUMS) {
            read_speech(&paragraph, drum, briefing, problems);
        }
    }
    if (source->row_count == 0) {
        problem_at(problems, source->end, "no drum speaks; add 'Doubt: Are we sure?'");
    }
}

bool briefing_read(const char *path, Briefing *briefing) {
    memset(briefing, 0, sizeof *briefing);
    char *text = input_read_text(path);
    if (!text) {
        return false;
    }
    Problems problems = {0};
    Source source;
    if (source_split_prose(text, &source, &problems)) {
        read_paragraphs(&source, briefing, &problems);
    }
    source_free(&source);
    free(text);
    return problems_report(&problems, path);
}

char *briefing_path_beside(const char *map_path) {
    const int stem = (int)(strrchr(map_path, '.') - map_path);
    return format_text("%.*s%s", stem, map_path, BRIEFING_EXTENSION);
}

bool briefing_read_beside(const char *map_path, Briefing *briefing) {
    char *path = briefing_path_beside(map_path);
    memset(briefing, 0, sizeof *briefing);
    struct stat status;
    const bool done = lstat(path, &status) != 0 || briefing_read(path, briefing);
    free(path);
    return done;
}

size_t briefing_size(const Briefing *briefing) {
    const Argument *argument = &briefing->argument;
    const size_t lines = argument->first_line[argument->speeches];
    return lines ? sizeof *argument + lines * sizeof *briefing->lines : 0;
}
