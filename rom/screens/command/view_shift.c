// Follows Frontier's window, which has one view.
#include "rules/command/command.h"
#include "screens/command/view_parts.h"

#define CHUNK_PIXELS (CHUNK_SIZE * CELL_PIXELS)
#define BAND_ROWS (2 * (CHUNK_SIZE + 1)) // of tiles, with the cell next to the band
#define LEFT_BAND_STRIPS 0x07
#define RIGHT_BAND_STRIPS 0xE0

// A change not yet read may have been reported before the shift or after, so it is taken both ways.
static void read_changes_ahead(void) {
    const uint8_t first = changes_read;
    rings_read_changes();
    rings_read_changes();
    if (changes_read == command.changes.written) {
        changes_read = first;
    } else {
        ring_mark_all(ALL_STRIPS);
        changes_read = command.changes.written;
    }
}

uint8_t view_has_news(void) {
    return changes_read != command.changes.written;
}

void view_shift(uint8_t direction) {
    const int16_t pixels =
        direction == SHIFT_UP || direction == SHIFT_LEFT ? CHUNK_PIXELS : -CHUNK_PIXELS;
    read_changes_ahead();
    ring_shift(direction);
    if (direction == SHIFT_UP || direction == SHIFT_DOWN) {
        view_y[0] += pixels;
        view_wanted_y[0] += pixels;
    } else {
        view_x[0] += pixels;
        view_wanted_x[0] += pixels;
        rings.strips_shown[0] = view_five_strips_from[view_x[0] / STRIP_PIXELS];
    }
}

void view_redraw_band(uint8_t direction) {
    if (direction == SHIFT_UP || direction == SHIFT_DOWN) {
        ring_view = 0;
        ring_first_row = direction == SHIFT_UP ? 0 : 2 * MAP_SIZE - BAND_ROWS;
        ring_last_row = ring_first_row + (BAND_ROWS - 1);
        ring_mark_rows(ALL_STRIPS);
    } else {
        ring_mark_all(direction == SHIFT_LEFT ? LEFT_BAND_STRIPS : RIGHT_BAND_STRIPS);
    }
}
