#include "level/grid.h"

#include "io/memory.h"

#include <stdlib.h>
#include <string.h>
#include <wctype.h>

void form_add_letter(GridForm *form, char letter) {
    const size_t count = strlen(form->letters);
    if (count < MAX_LEGEND) {
        form->letters[count] = letter;
    }
}

char grid_letter(const Grid *grid, size_t x, size_t y) {
    const char *letter = find_letter(grid->form->letters, grid->rows[y].text[x]);
    return letter ? *letter : '\0';
}

Place grid_place(const Grid *grid, size_t x, size_t y) {
    return span_slice(grid->rows[y], x, x).place;
}

// The width that the author meant: the commonest legal one, if any row has one.
static size_t intended_width(const Grid *grid) {
    size_t best = grid->rows[0].length;
    size_t best_count = 0;
    for (size_t width = grid->form->least_width; width <= grid->form->most_width; width++) {
        size_t count = 0;
        for (size_t y = 0; y < grid->height; y++) {
            count += grid->rows[y].length == width;
        }
        if (count > 0 && count >= best_count) {
            best = width;
            best_count = count;
        }
    }
    return best;
}

static bool check_extent(Problems *problems, Place place, const char *noun, const char *unit,
                         size_t count, size_t least, size_t most) {
    if (count >= least && count <= most) {
        return true;
    }
    char *range = least == most ? format_text("%zu", most) : format_text("%zu to %zu", least, most);
    problem_at(problems, place, "the grid has %zu %s%s and a %s has %s; %s %zu", count, unit,
               count == 1 ? "" : "s", noun, range, count < least ? "add" : "remove",
               count < least ? least - count : count - most);
    free(range);
    return false;
}

static bool check_shape(const Grid *grid, Problems *problems) {
    const GridForm *form = grid->form;
    const size_t last = grid->height > form->most_height ? form->most_height : grid->height - 1;
    const bool right_height = check_extent(problems, grid->rows[last].place, form->noun, "row",
                                           grid->height, form->least_height, form->most_height);
    if (!check_extent(problems, grid->rows[0].place, form->noun, "column", grid->width,
                      form->least_width, form->most_width)) {
        return false;
    }
    bool right_width = true;
    for (size_t y = 0; y < grid->height; y++) {
        const size_t length = grid->rows[y].length;
        if (length == grid->width) {
            continue;
        }
        const bool is_short = length < grid->width;
        right_width = problem_at(problems, grid_place(grid, is_short ? length : grid->width, y),
                                 "this row is too %s, with %zu cells instead of %zu; %s %zu",
                                 is_short ? "short" : "long", length, grid->width,
                                 is_short ? "add" : "remove",
                                 is_short ? grid->width - length : length - grid->width);
    }
    return right_width && right_height;
}

static size_t count_letter(const Grid *grid, wchar_t letter) {
    size_t count = 0;
    for (size_t y = 0; y < grid->height; y++) {
        for (size_t x = 0; x < grid->rows[y].length; x++) {
            count += grid->rows[y].text[x] == letter;
        }
    }
    return count;
}

static void note_unknown_letter(const Grid *grid, size_t x, size_t y, Problems *problems) {
    const wchar_t letter = grid->rows[y].text[x];
    const size_t uses = count_letter(grid, letter);
    char *tally = uses > 1 ? format_text(" (the first of %zu)", uses) : format_text("%s", "");
    char spaced[2 * MAX_LEGEND + 1] = "";
    for (size_t i = 0; grid->form->letters[i]; i++) {
        spaced[2 * i] = ' ';
        spaced[2 * i + 1] = grid->form->letters[i];
    }
    if (iswspace((wint_t)letter)) {
        problem_at(
            problems, grid_place(grid, x, y),
            "a blank inside the grid%s; write '%c' for an empty cell, and nothing between cells",
            tally, grid->form->letters[0]);
    } else if (letter > ' ' && letter <= '~') {
        problem_at(problems, grid_place(grid, x, y), "unknown letter '%c'%s; use one of%s",
                   (char)letter, tally, spaced);
    } else {
        problem_at(problems, grid_place(grid, x, y), "unknown letter '%s' U+%04X%s; use one of%s",
                   quote(span_slice(grid->rows[y], x, x + 1)).text, (unsigned)letter, tally,
                   spaced);
    }
    free(tally);
}

// One message for each unknown letter, however often it is used.
static void check_letters(const Grid *grid, Problems *problems) {
    wchar_t noted[MAX_LISTED_PROBLEMS];
    size_t count = 0;
    for (size_t y = 0; y < grid->height; y++) {
        for (size_t x = 0; x < grid->rows[y].length && count < COUNT_OF(noted); x++) {
            const wchar_t letter = grid->rows[y].text[x];
            if (!grid_letter(grid, x, y) && !(count && wmemchr(noted, letter, count))) {
                noted[count++] = letter;
                note_unknown_letter(grid, x, y, problems);
            }
        }
    }
}

bool read_grid(const Source *source, const GridForm *form, Grid *grid, Problems *problems) {
    *grid = (Grid){.form = form, .rows = source->rows, .height = source->row_count};
    if (grid->height == 0) {
        return problem_at(
            problems, source->end,
            "the %s has no grid; add %zu rows of %zu cells, with '%c' for an empty one", form->noun,
            form->least_height, form->least_width, form->letters[0]);
    }
    grid->width = intended_width(grid);
    grid->well_shaped = check_shape(grid, problems);
    check_letters(grid, problems);
    return true;
}
