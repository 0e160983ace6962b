#include "play/moves.h"

#include "buttons.h"
#include "play/likeness.h"
#include "rules/siege/sapper.h"

#include <stdlib.h>

enum {
    NEAR_ENOUGH = 1,    // pixels from the middle of a column; a stride may be two
    LADDER_REACH = 12,  // pixels from which he can take a ladder
    LONGEST_MOVE = 90,  // steps
    LONGEST_WAIT = 480, // steps
    GLANCE = 8,         // steps between looks at the room while he waits
    SNATCH_STEPS = 12,  // outward, in the air
};

static bool is_airborne(void) {
    return siege.stance == STANCE_AIR;
}

static int column_x(void) {
    return SIEGE_CELL_X(siege_sapper_cell());
}

static uint8_t sideways(int across) {
    return across > 0 ? BUTTON_RIGHT : across < 0 ? BUTTON_LEFT : 0;
}

static uint8_t upright(int down) {
    return down > 0 ? BUTTON_DOWN : down < 0 ? BUTTON_UP : 0;
}

static uint8_t toward(int x) {
    return abs(x - siege.x) > NEAR_ENOUGH ? sideways(x - siege.x) : 0;
}

// Stops early at a wall, unless he is falling past it.
static bool go_to(Play *play, int x) {
    for (int steps = 0; steps < LONGEST_MOVE && toward(x); steps++) {
        const uint8_t old_x = siege.x, old_y = siege.y;
        if (!play_step(play, toward(x))) {
            return false;
        }
        if (siege.x == old_x && siege.y == old_y && !is_airborne()) {
            break;
        }
    }
    return true;
}

static bool climb_to_row(Play *play, uint8_t button) {
    for (int steps = 0; steps < SIEGE_CELL_SIZE && siege.y & WITHIN_CELL && !is_airborne();
         steps++) {
        if (!play_step(play, button)) {
            return false;
        }
    }
    return true;
}

// Brings him to the middle of the cell that bears him.
static bool stand_square(Play *play) {
    if (!climb_to_row(play, BUTTON_UP)) {
        return false;
    }
    const uint8_t cell = siege_sapper_cell();
    int x = SIEGE_CELL_X(cell);
    if (!is_airborne() && !(siege_flags_of(BELOW(cell)) & CELL_IS_FOOTING) &&
        siege_kind_of(cell) != CELL_LADDER) {
        x += siege.x > x ? SIEGE_CELL_SIZE : -SIEGE_CELL_SIZE;
    }
    return go_to(play, x);
}

static bool can_take_ladder(int x) {
    const uint8_t feet = SIEGE_CELL(x / SIEGE_CELL_SIZE, (siege.y + WITHIN_CELL) / SIEGE_CELL_SIZE);
    return x >= 0 && x <= LAST_X && abs(x - siege.x) <= LADDER_REACH &&
           siege_kind_of(feet) == CELL_LADDER;
}

// Steers for column `x` until he lands, or is in that column and no higher than `y`.
static bool fly(Play *play, int x, int y) {
    for (int steps = 0; steps < LONGEST_MOVE && is_airborne(); steps++) {
        if (!toward(x) && siege.y >= y && !can_take_ladder(x)) {
            return true;
        }
        if (!play_step(play, toward(x) | (can_take_ladder(x) ? BUTTON_UP : 0))) {
            return false;
        }
    }
    return stand_square(play);
}

static bool step(Play *play, int across) {
    const int x = column_x() + across * SIEGE_CELL_SIZE;
    return is_airborne() ? fly(play, x, 0) : go_to(play, x) && stand_square(play);
}

static bool climb(Play *play, int down) {
    for (int steps = 0; steps < SAPPER_INSET && !(siege.y & WITHIN_CELL); steps++) {
        if (!play_step(play, upright(down))) {
            return false;
        }
    }
    return climb_to_row(play, upright(down));
}

static bool run_up(Play *play, Move move) {
    const int from = column_x(), heading = move.across > 0 ? 1 : -1;
    for (int steps = 0; steps < move.run_up && (siege.x - from) * heading < move.run_up; steps++) {
        if (is_airborne() && siege.grace <= 2) {
            break;
        }
        if (!play_step(play, sideways(heading))) {
            return false;
        }
    }
    return true;
}

static bool drop(Play *play, int across) {
    const int x = column_x();
    return go_to(play, x + across * (SAPPER_INSET + NEAR_ENOUGH)) &&
           play_step(play, BUTTON_DOWN | sideways(across)) &&
           fly(play, x + across * SIEGE_CELL_SIZE, 0);
}

static bool hook(Play *play, int across) {
    const int x = column_x(), y = siege.y;
    for (int steps = 0; steps < SIEGE_CELL_SIZE && siege.y == y; steps++) {
        if (!play_step(play, is_airborne() ? 0 : sideways(across))) {
            return false;
        }
    }
    return fly(play, x, 0);
}

static bool jump(Play *play, Move move) {
    const int x = column_x() + move.across * SIEGE_CELL_SIZE, y = siege.y;
    return run_up(play, move) && play_step(play, BUTTON_A | toward(x)) && fly(play, x, y + 1);
}

static bool perch(Play *play, Move move) {
    const int short_by = move.across > 0 ? RUN_UP_BRINK : -RUN_UP_BRINK;
    const int x = column_x() + move.across * SIEGE_CELL_SIZE - short_by;
    if (!run_up(play, move) || !play_step(play, BUTTON_A | toward(x))) {
        return false;
    }
    for (int steps = 0; steps < LONGEST_MOVE && is_airborne(); steps++) {
        if (!play_step(play, toward(x))) {
            return false;
        }
    }
    return true;
}

static bool snatch(Play *play, Move move) {
    const int x = column_x(), y = siege.y;
    if (!run_up(play, move)) {
        return false;
    }
    if (!move.down) {
        return go_to(play, x);
    }
    for (int steps = 0; steps < SNATCH_STEPS; steps++) {
        if (!play_step(play, BUTTON_A | sideways(move.across))) {
            return false;
        }
    }
    return fly(play, x, y + 1);
}

// It ends as soon as the ground goes from under him, when he can still jump.
static bool work(Play *play, Move move) {
    while (siege.piece != move.piece) {
        if (!play_step(play, BUTTON_SELECT) || !play_step(play, 0)) {
            return false;
        }
    }
    if (!play_step(play, BUTTON_B | sideways(move.across) | upright(move.down))) {
        return false;
    }
    do {
        if (!play_step(play, 0)) {
            return false;
        }
    } while (siege.swing > 1 && !is_airborne());
    return true;
}

static bool glance(Play *play) {
    // Time stands still until the first press, and this one moves him only a pixel.
    if (siege.phase == PHASE_WAITING && !play_step(play, BUTTON_RIGHT)) {
        return false;
    }
    for (int steps = 0; steps < GLANCE; steps++) {
        if (!play_step(play, 0)) {
            return false;
        }
    }
    return true;
}

static bool wait(Play *play, MoveKind kind) {
    const uint64_t before = likeness_rough();
    for (int steps = 0; steps < LONGEST_WAIT; steps += GLANCE) {
        if (!glance(play)) {
            return false;
        }
        if (is_airborne() || (kind == MOVE_WAIT ? likeness_rough() != before : room_is_still())) {
            break;
        }
    }
    return true;
}

static bool perform(Play *play, Move move) {
    switch ((MoveKind)move.kind) {
    case MOVE_STEP:
        return step(play, move.across);
    case MOVE_CLIMB:
        return climb(play, move.down);
    case MOVE_DROP:
        return drop(play, move.across);
    case MOVE_HOOK:
        return hook(play, move.across);
    case MOVE_PERCH:
        return perch(play, move);
    case MOVE_FALL:
        return fly(play, column_x(), siege.y + SIEGE_CELL_SIZE);
    case MOVE_JUMP:
        return jump(play, move);
    case MOVE_SNATCH:
        return snatch(play, move);
    case MOVE_WORK:
        return work(play, move);
    default:
        return wait(play, move.kind);
    }
}

bool move_play(Play *play, Move move) {
    return perform(play, move) || (siege.phase == PHASE_WON && !(play->used & play->forbidden));
}
