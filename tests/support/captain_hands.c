#include "support/captain_hands.h"

#include "rules/command/map.h"

#include <limits.h>
#include <stdlib.h>

enum {
    SITE_SEARCH = 5 // cells each way
};

CommandOrder picked;

static int ticks_an_order, last_second;
static jmp_buf match_over;

void play_until_over(void (*play)(void), int seconds_an_order, int most_seconds) {
    ticks_an_order = seconds_an_order * SECONDS;
    last_second = most_seconds;
    if (!setjmp(match_over)) {
        pass_ticks(ticks_an_order);
        play();
    }
}

void pass_ticks(int ticks) {
    for (int slice = 0; slice < ticks * SLICES_PER_TICK; slice++) {
        command_slice();
    }
    if (command.outcome != COMMAND_PLAYING || COMMAND_SECONDS >= last_second) {
        longjmp(match_over, 1);
    }
}

void pick_nobody(void) {
    picked.unit_count = 0;
}

void pick(int unit) {
    picked.units[picked.unit_count++] = unit;
}

void pick_all(UnitKind kind) {
    pick_nobody();
    for (int unit = 0; unit < UNITS_PER_SIDE; unit++) {
        if (is_a(unit, kind) && command.units.job[unit] != JOB_RIDE) {
            pick(unit);
        }
    }
}

void pick_builder(Cell place) {
    int least = INT_MAX;
    pick_nobody();
    for (int unit = 0; unit < UNITS_PER_SIDE; unit++) {
        const int gap = cells_from(unit, place.x, place.y);
        if (is_a(unit, UNIT_WORKER) && command.units.job[unit] != JOB_BUILD && gap < least) {
            least = gap;
            pick_nobody();
            pick(unit);
        }
    }
}

static bool give(OrderKind kind, int what, int piece, Cell place) {
    command_order = picked;
    command_order.side = US;
    command_order.kind = kind;
    command_order.what = what;
    command_order.piece = piece;
    command_order.x = place.x;
    command_order.y = place.y;
    return command_give_order() == ORDER_ACCEPTED;
}

bool try_order(OrderKind kind, int what, int piece, Cell place) {
    if (!give(kind, what, piece, place)) {
        return false;
    }
    pass_ticks(ticks_an_order);
    return true;
}

bool try_at(OrderKind kind, Cell place) {
    return try_order(kind, 0, NO_PIECE, place);
}

bool try_on(OrderKind kind, int piece) {
    return try_order(kind, 0, piece, cell_of(piece));
}

// With a lane all round, so that it shuts nobody in.
static bool is_roomy(Cell site, int size) {
    for (int y = site.y - 1; y <= site.y + size; y++) {
        for (int x = site.x - 1; x <= site.x + size; x++) {
            if (!is_open(x, y)) {
                return false;
            }
        }
    }
    return true;
}

bool try_site_near(BuildingKind kind, Cell place) {
    const int size = command_buildings[kind].size;
    const bool needs_room = size > 1 || kind == BUILDING_HOUSE;
    const int search = kind == BUILDING_WALL ? 0 : needs_room ? 2 * SITE_SEARCH : SITE_SEARCH;

    for (int gap = 0; gap <= search; gap++) {
        for (int y = MAX(place.y - gap, 0); y <= place.y + gap; y++) {
            for (int x = MAX(place.x - gap, 0); x <= place.x + gap; x++) {
                if (abs(x - place.x) + abs(y - place.y) == gap &&
                    (!needs_room || is_roomy(AT(x, y), size)) &&
                    try_order(ORDER_PLACE, kind, NO_PIECE, AT(x, y))) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool try_cable(Cell first, Cell last) {
    bool has_laid = false;
    pick_nobody();
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            has_laid |= give(ORDER_PLACE, BUILDING_CABLE, NO_PIECE, AT(x, y));
        }
    }
    if (has_laid) {
        pass_ticks(ticks_an_order);
    }
    return has_laid;
}
