#include "rules/frontier/monument.h"

#include "rules/frontier/land/land.h"
#include "rules/frontier/things.h"

#define MARKER FRONTIER.marker
#define GROUND_BITS (3 << SITE_INSET) // of two rows
#define WORK_LOOK 12
#define WORK_FIND 70

static void focus_on_monument(void) {
    focus.x = MIDDLE_OF((uint8_t)(MONUMENT_X + SITE_INSET - EXPEDITION.origin.x));
    focus.y = MIDDLE_OF((uint8_t)(MONUMENT_Y + SITE_INSET - EXPEDITION.origin.y));
}

void raise_monument(uint8_t is_new) {
    if (command.pieces.kind[MONUMENT]) {
        return;
    }
    spend(WORK_LOOK);
    focus_on_monument();
    look_here();
    if ((PLANE_OPENED[plane_at] & PLANE_OPENED[plane_at + 1] & GROUND_BITS) != GROUND_BITS ||
        !put_up(MONUMENT, BUILDING_MONUMENT)) {
        return;
    }
    MARKER.is_known = MARKER.tries = 0;
    if (is_new) {
        if (EXPEDITION.monuments != UINT8_MAX) {
            ++EXPEDITION.monuments;
        }
        count_up(EXPEDITION.score, SCORE_MONUMENT);
        earn_gold(MONUMENT_GOLD);
        focus_on(MONUMENT);
        report_here(FRONTIER_EVENT_MONUMENT);
    }
}

// The window's own first, then those in eight directions, ever farther out.
static void try_site(void) {
    static uint8_t direction, blocks;

    spend(WORK_FIND);
    focus_on_monument();
    spot_from_focus();
    direction = (uint8_t)(MARKER.tries + DIRECTIONS - 1);
    blocks = direction / DIRECTIONS;
    direction &= DIRECTIONS - 1;
    ++MARKER.tries;
    for (; blocks; --blocks) {
        spot.block_x += (uint8_t)direction_x[direction];
        spot.block_y += (uint8_t)direction_y[direction];
    }
    MARKER.place = spot;
    spot.x -= SITE_INSET;
    spot.y -= SITE_INSET;
    ledger_find_chunk();
    MARKER.is_known = !(chunk_rows[SITE_INSET] & GROUND_BITS) &&
                      (MARKER.tries != 1 || !command.pieces.kind[MONUMENT]);
}

void aim_marker(void) {
    if (!MARKER.is_known) {
        try_site();
    }
    spend(WORK_LOOK);
    spot = MARKER.place;
    focus_on_spot();
    MARKER.x = focus.x;
    MARKER.y = focus.y;
}
