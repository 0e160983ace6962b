#include "rules/command/cable.h"

#include "rules/command/map.h"

// The cell stays open, so a flood under way must find its mark again.
void change_cable(uint8_t cell) {
    change_cell((cell_at_focus() & CELL_FLOODED) | cell);
    command.sun.stale |= STALE_GRIDS;
}

uint8_t is_beside_cable(void) {
    uint8_t direction;

    actor.x = focus.x;
    actor.y = focus.y;
    for (direction = 0; direction != SIDE_DIRECTIONS; ++direction) {
        if (shift_focus(direction) && IS_CABLE(cell_at_focus())) {
            break;
        }
        focus_on_actor();
    }
    focus_on_actor();
    return direction != SIDE_DIRECTIONS;
}
