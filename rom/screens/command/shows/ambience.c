#include "screens/command/shows/ambience.h"

#include "nes/frame.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"
#include "screens/command/shows/effects.h"
#include "screens/command/sight.h"

#define DOCK_ACROSS 9 // paces from the middle of the Keep
#define DOCK_HEIGHT 5
#define POINTS 8
#define POINTS_A_PUFF 4

// Round a knot, in eighths of its radius. Each leaps well away from the last.
static const int8_t POINT_X[POINTS] = {0, 6, -8, 6, 0, -6, 8, -6};
static const int8_t POINT_Y[POINTS] = {-8, 6, 0, -6, 8, -6, 0, 6};

static uint8_t turn, side, point;

// Docked it hovers by the roof, and for materials it goes down to the door.
static void place_shikigami(void) {
    static uint8_t piece, errand;
    piece = command.sides.keep[side];
    mark_views = 0;
    if (piece != NO_PIECE) {
        errand = command.shikigami.errand[side];
        if (errand == SHIKIGAMI_WORKING) {
            piece = command.shikigami.site[side];
        }
        paint_x = command.pieces.x[piece];
        paint_y = command.pieces.y[piece];
        mark_views = views_in_sight();
        mark_tile = TILE_SHIKIGAMI + 2 * TILE_POSE;
        if (errand == SHIKIGAMI_DOCKED) {
            mark_tile = TILE_SHIKIGAMI;
            paint_x += DOCK_ACROSS;
            paint_y -= DOCK_HEIGHT;
        } else if (errand == SHIKIGAMI_FETCHING) {
            paint_y += DOCK_HEIGHT;
        }
        mark_tile += frame_clock & TILE_POSE;
        sprite_flags = PAINT_GREEN;
    }
    mark_place(FIRST_SHIKIGAMI_MARK + side);
}

static void puff_cloud(void) {
    static uint8_t caster;
    caster = command.magic.miasma_caster[side];
    if (caster == NO_PIECE || point % POINTS_A_PUFF) {
        return;
    }
    paint_x = command.units.goal_x[caster];
    paint_y = command.units.goal_y[caster];
    if (!point && views_watching()) {
        sound_play(EFFECT_MIASMA);
    }
    effect_puff(SHOW_CLOUD, PACES_PER_CELL);
}

static void ring_knot(void) {
    paint_x = command.magic.knot.middle_x + (uint8_t)POINT_X[point] * 2;
    paint_y = command.magic.knot.middle_y + (uint8_t)POINT_Y[point] * 2;
    effect_start(SHOW_KNOT);
}

void ambience_update(void) {
    ++turn;
    if (turn & 1) {
        if (!(turn & 6)) {
            side = (turn >> 3) & 1;
            place_shikigami();
        }
    } else if (!match_paused && !command.outcome) {
        side = (turn >> 1) & 1;
        point = (turn >> 2) & (POINTS - 1);
        puff_cloud();
        if (side && command.magic.knot.phase != KNOT_NONE) {
            ring_knot();
        }
    }
}
