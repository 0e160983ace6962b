#include "screens/frontier/pages/survey_figures.h"

#include "screens/command/pages/page.h"
#include "screens/command/words/bar.h"
#include "screens/frontier/pages/canvas.h"
#include "screens/frontier/pages/figures.h"

#define NAMES_ROW (CANVAS_ROW + CANVAS_ROWS + 1)
#define COUNT_TILES (COUNT_DIGITS + 1)
#define BYTE_TILES 3

// Leaves the pen under the name.
static void begin_figure(uint8_t column, const char *name, uint8_t tiles) {
    page_row = NAMES_ROW;
    page_ink = INK_BRIGHT;
    print_at(column, name);
    --page_row;
    page_ink = INK_PLAIN;
    page_reserve(bar_lines, column, tiles);
}

static void print_count(uint8_t column, const char *name, const uint8_t *count, uint8_t tiles) {
    begin_figure(column, name, tiles);
    put_count(count);
    text_send(TEXT_ALL_TILES);
}

static void print_byte(uint8_t column, const char *name, uint8_t number, const char *unit) {
    begin_figure(column, name, BYTE_TILES);
    text_number(number);
    text_put(unit);
    text_send(TEXT_ALL_TILES);
}

// It is 100 just when no new block can be had.
static uint8_t percent_full(void) {
    const uint8_t room =
        POOL_SIZE - (LEDGER.things > POOL_KEPT_FOR_THINGS ? LEDGER.things : POOL_KEPT_FOR_THINGS);
    return LEDGER.blocks < room ? (uint8_t)(LEDGER.blocks * 100u / room) : 100;
}

void survey_print_figures(void) {
    print_count(2, "Score", SAVED.score, COUNT_TILES);
    print_count(6, "Best", SAVED.best, COUNT_TILES);
    print_count(10, "Cells", SAVED.cleared, COUNT_TILES);
    print_count(14, "Mines", SAVED.defused, COUNT_DIGITS);
    print_byte(17, "Monuments", SAVED.monuments, "");
    print_byte(23, "Camps", SAVED.camps, "");
    print_byte(27, "Save", percent_full(), "%");
}
