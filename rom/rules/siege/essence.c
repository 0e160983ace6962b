#include "rules/siege/essence.h"

#ifndef __CC65__

#include <stddef.h>
#include <string.h>

#include "rules/siege/tuning.h"

static void forget_the_felled(SiegeState *state) {
    int standing = 0;
    for (int n = 0; n < SIEGE_DEFENDER_LIMIT; n++) {
        if (state->defender_doing[n] != DEFENDER_GONE) {
            standing++;
            continue;
        }
        state->defender_x[n] = state->defender_y[n] = state->defender_mark_x[n] = 0;
        state->defender_timer[n] = state->room.defender_facing[n] = 0;
    }
    if (!standing)
        state->defender_turn = 0;
}

void siege_essence(SiegeState *state) {
    const size_t reports = offsetof(SiegeState, next_event);
    memset((uint8_t *)state + reports, 0, sizeof *state - reports);
    state->actions = 0;
    state->pose = 0;
    state->sweep_heard = 0;
    state->stride &= LONG_STRIDE_MASK;
    if (state->stance != STANCE_AIR)
        state->arc = state->grace = 0;
    if (!state->sweep_cell)
        state->sweep_tests = 0;
    if (!state->blast_rows)
        state->blast_cell = 0;
    forget_the_felled(state);
}

#endif
