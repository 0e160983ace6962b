#include "rules/command/world/circle.h"

#include "rules/command/world/core.h"

static Point middle;
static uint8_t reach, half_size;

void draw_circle(uint8_t radius) {
    slice_work += WORK_DEED;
    middle.x = focus.x;
    middle.y = focus.y;
    reach = radius;
    box_round_focus(box.end > MAX_UNITS ? reach + PACES_PER_CELL : reach);
}

static uint8_t gap_from(uint8_t centre, uint8_t place) {
    static uint8_t gap;

    gap = place < centre ? (uint8_t)(centre - place) : (uint8_t)(place - centre);
    return gap < half_size ? 0 : (uint8_t)(gap - half_size);
}

// An octagon is round enough.
uint8_t next_in_circle(void) {
    static uint8_t piece, across, down;

    while ((piece = first_in_box()) != NO_PIECE) {
        slice_work += WORK_SPOT;
        box.first = piece + 1;
        half_size = 0;
        if (piece >= MAX_UNITS) {
            half_size = (command.pieces.x[piece] & IN_CELL_MASK) + 1;
        } else if (command.units.flags[piece] & UNIT_INSIDE) {
            continue;
        }
        across = gap_from(middle.x, command.pieces.x[piece]);
        down = gap_from(middle.y, command.pieces.y[piece]);
        if (across <= reach && down <= reach &&
            (uint8_t)(across + down) <= (uint8_t)(reach + reach / 2)) {
            break;
        }
    }
    return piece;
}
