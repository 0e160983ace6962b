// A cloud that burns whatever it touches, friend or foe, for as long as it is fed.
#include "rules/command/world/circle.h"
#include "rules/command/world/core.h"
#include "rules/command/world/spells.h"

#define PIECES_A_TICK (MAX_PIECES / TICKS_PER_BEAT)

static uint8_t side, caster;

static void focus_on_cloud(void) {
    focus.x = command.units.goal_x[caster];
    focus.y = command.units.goal_y[caster];
}

static uint8_t is_fed(void) {
    if (!command.pieces.kind[caster] || command.units.job[caster] != JOB_FEED_MIASMA) {
        return 0;
    }
    if (command.tick & (TICKS_PER_BEAT - 1)) {
        return 1;
    }
    if (command.sides.mana[side] < MIASMA_MANA) {
        return 0;
    }
    command.sides.mana[side] -= MIASMA_MANA;
    return 1;
}

// A wall needs a piece before it can burn.
static void reach_wall(void) {
    static uint8_t cell;

    focus_on_cloud();
    if (command.magic.miasma_cell == DIRECTIONS || shift_focus(command.magic.miasma_cell)) {
        cell = cell_at_focus();
        if (IS_WALL(cell)) {
            wall_piece();
        }
    }
}

static void burn(void) {
    box.first = (uint8_t)((command.tick & (TICKS_PER_BEAT - 1)) * PIECES_A_TICK);
    box.end = box.first + PIECES_A_TICK;
    focus_on_cloud();
    draw_circle(MIASMA_RADIUS);
    actor.piece = caster;
    while ((actor.target = next_in_circle()) != NO_PIECE) {
        if (piece_side(actor.target) != NO_SIDE) {
            wound(MIASMA_DAMAGE);
        }
    }
}

void miasma_tick(void) {
    if (++command.magic.miasma_cell > DIRECTIONS) {
        command.magic.miasma_cell = 0;
    }
    for (side = 0; side < COMMAND_SIDES; ++side) {
        caster = command.magic.miasma_caster[side];
        if (caster == NO_PIECE) {
            continue;
        }
        if (is_fed()) {
            reach_wall();
            burn();
        } else {
            command.magic.miasma_caster[side] = NO_PIECE;
        }
    }
}
