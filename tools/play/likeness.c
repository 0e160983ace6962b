#include "play/likeness.h"

#include "play/table.h"
#include "rules/siege/essence.h"
#include "rules/siege/sapper.h"

#include <stdlib.h>
#include <string.h>

// What does not matter is blanked in a copy of the state, so a new field keeps states apart.
#define BLANK(field) memset(&(field), 0, sizeof(field))

enum {
    CLOSE_BY = 3 * SIEGE_CELL_SIZE, // pixels within which a defender's exact place matters more
    CLOSE_GRAIN = 8,                // pixels
    TIMER_GRAIN = 8,
};

uint64_t likeness_exact(void) {
    SiegeState state = siege;
    siege_essence(&state);
    return hash_bytes(&state, sizeof state);
}

static void blur_sapper(SiegeState *state) {
    const bool falls = state->stance == STANCE_AIR;
    state->x = siege_sapper_cell();
    state->y = falls ? state->y / HALF_CELL : 0;
    state->stance = falls;
    state->grace = falls && state->swing;
    BLANK(state->phase);
    BLANK(state->facing);
    BLANK(state->stride);
    BLANK(state->arc);
    BLANK(state->jump_wish);
    BLANK(state->held);
    BLANK(state->piece);
    BLANK(state->aim);
    BLANK(state->aim_linger);
    BLANK(state->mark);
    BLANK(state->work);
    BLANK(state->swing);
}

static void blur_defenders(SiegeState *state) {
    BLANK(state->defender_turn);
    for (size_t i = 0; i < state->room.defender_count; i++) {
        const bool is_close = abs(siege.defender_x[i] - siege.x) < CLOSE_BY &&
                              abs(siege.defender_y[i] - siege.y) < SIEGE_CELL_SIZE;
        state->defender_x[i] = is_close ? state->defender_x[i] / CLOSE_GRAIN : 0;
        state->defender_y[i] = 0;
        state->defender_mark_x[i] /= SIEGE_CELL_SIZE;
        state->defender_timer[i] /= TIMER_GRAIN;
    }
}

static void blur_sweep(SiegeState *state) {
    BLANK(state->stirred);
    BLANK(state->undermined);
    BLANK(state->sweep_tests);
    BLANK(state->sweep_cell);
    BLANK(state->sweep_rest);
    BLANK(state->blast_cell);
}

// Light follows from the cells within a few steps.
static void blur_light(SiegeState *state) {
    state->flash_steps = state->flash_steps != 0;
    BLANK(state->flash_cell);
    BLANK(state->light_is_stale);
    BLANK(state->light_due);
    BLANK(state->light);
    BLANK(state->light_paths);
}

uint64_t likeness_rough(void) {
    SiegeState state = siege;
    siege_essence(&state);
    blur_sapper(&state);
    blur_defenders(&state);
    blur_sweep(&state);
    blur_light(&state);
    return hash_bytes(&state, sizeof state);
}

bool room_is_still(void) {
    return !siege.stirred && !siege.sweep_cell && !siege.blast_rows && !siege.flash_steps;
}

unsigned count_defenders(void) {
    unsigned count = 0;
    for (size_t i = 0; i < siege.room.defender_count; i++) {
        count += siege.defender_doing[i] != DEFENDER_GONE;
    }
    return count;
}
