#include <string.h>

#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/view_parts.h"

#define OVERHANG 1 // paces beyond a view at which part of a sprite still shows
#define QUARTERS 4

MATCH_RAM_BEGIN
uint8_t unit_looks[MAX_VIEWS][MAX_UNITS];
MATCH_RAM_END
uint8_t view_spans[2];

uint8_t paint_insets[MAX_VIEWS];
ZERO_PAGE_BEGIN
uint8_t paint_heights[MAX_VIEWS], paint_origins[MAX_VIEWS];
ZERO_PAGE_END

// By UnitKind: the health below which it shows a gauge.
uint8_t hurt_below[UNIT_KINDS];

void paint_open(uint8_t is_new_match) {
    static uint8_t index, inset;

    view_spans[0] = VIEW_PACES;
    view_spans[1] = view_height / PIXELS_PER_PACE;
    for (index = 0; index < MAX_VIEWS; ++index) {
        // A bar hides what overhangs a view, but the top margin shows sprites.
        inset = view_top[index] == MARGIN_LINES ? HALF_SPRITE : (uint8_t)-OVERHANG;
        paint_insets[index] = inset;
        paint_heights[index] = view_spans[1] + OVERHANG - inset;
        paint_origins[index] = view_top[index] + (inset - HALF_SPRITE) * PIXELS_PER_PACE - 1;
        if (is_new_match) {
            memset(unit_looks[index], LOOK_HIDDEN, UNITS_PER_SIDE);
            memset(unit_looks[index] + UNITS_PER_SIDE, LOOK_HIDDEN | 1, UNITS_PER_SIDE);
        }
    }
    for (index = 0; index < UNIT_KINDS; ++index) {
        hurt_below[index] = command_units[index].health / QUARTERS * (QUARTERS - 1) + 1;
    }
    for (index = 0; index < QUARTERS; ++index) {
        refresh_unit_looks(index);
        refresh_unit_looks(index | QUARTERS);
    }
}
