#include "screens/command/shows/effects.h"

#include "nes/frame.h"
#include "nes/sprites.h"
#include "rules/progress/options.h"
#include "screens/command/pace.h"
#include "screens/command/player.h"
#include "screens/command/shows/effect_frames.h"
#include "screens/command/shows/shake.h"
#include "screens/command/sight.h"

#define SHOT_LEGS 4
#define CORNERS 4
#define COLLAPSE_STEPS 64
#define BILLOW_STEPS 96
#define STEPS_PER_BURST 16

uint8_t effect_target;

uint8_t collapse_steps, collapse_x, collapse_y;
static uint8_t collapse_spread, collapse_show;

static void scatter(uint8_t spread) {
    static uint8_t chance, range, half;
    half = spread;
    range = half * 2 - 1;
    chance = chance * 5 + 59;
    paint_x += (chance & range) - half;
    paint_y += ((chance >> 4) & range) - half;
}

void effect_scatter(uint8_t show, uint8_t spread) {
    scatter(spread);
    effect_start(show);
}

// A signed quarter of the way, as a byte to add.
#define LEG(difference)                                                                            \
    ((uint8_t)((uint8_t)((difference) + (128 + SHOT_LEGS / 2)) / SHOT_LEGS - 128 / SHOT_LEGS))

void effect_shoot(uint8_t show) {
    static uint8_t leg_x, leg_y;
    leg_x = command.pieces.x[effect_target];
    leg_x -= paint_x;
    leg_x = LEG(leg_x);
    leg_y = command.pieces.y[effect_target];
    leg_y -= paint_y;
    leg_y = LEG(leg_y);
    paint_x += leg_x;
    paint_y += leg_y;
    effect_start(show);
    effect_leg_xs[effect_place] = leg_x;
    effect_leg_ys[effect_place] = leg_y;
}

void effect_answer(void) {
    effect_place = player.seat;
    paint_x = player.x;
    paint_y = player.y;
    sprite_flags = 0;
    effect_begin(player.mark);
}

void effect_spray(uint8_t show) {
    uint8_t corner, across, down;
    if (slices_owed >= SLICES_FAR_BEHIND) {
        return;
    }
    // Once the next frame has begun, it needs the time.
    for (corner = 0; corner < CORNERS && frame_ready; ++corner) {
        across = corner & 1 ? 1 : (uint8_t)-1;
        down = corner & 2 ? 1 : (uint8_t)-1;
        paint_x += across;
        paint_y += down;
        sprite_flags = corner * SPRITE_FLIP_X;
        effect_begin_anywhere(show);
        effect_leg_xs[effect_place] = across;
        effect_leg_ys[effect_place] = down;
        paint_x -= across;
        paint_y -= down;
    }
}

static void shake_views(void) {
    const uint8_t views = options.shake_is_off ? 0 : views_watching();
    if (views & VIEW_BIT(0)) {
        shake_frames[0] = SHAKE_FRAMES;
    }
    if (views & VIEW_BIT(1)) {
        shake_frames[1] = SHAKE_FRAMES;
    }
}

void effect_collapse(uint8_t spread) {
    shake_views();
    collapse_x = paint_x;
    collapse_y = paint_y;
    collapse_spread = spread;
    effect_spray(SHOW_LEAVES);
    effect_collapse_again();
}

void effect_collapse_again(void) {
    collapse_show = SHOW_BURST;
    collapse_steps = COLLAPSE_STEPS;
}

void effect_billow(uint8_t show) {
    collapse_x = paint_x;
    collapse_y = paint_y;
    collapse_spread = PACES_PER_CELL;
    collapse_show = show;
    collapse_steps = BILLOW_STEPS;
}

void effect_puff(uint8_t show, uint8_t spread) {
    scatter(spread);
    paint_x -= HALF_SPRITE;
    paint_y -= HALF_SPRITE;
    sprite_flags = 0;
    effect_begin_anywhere(show);
    paint_x += 2 * HALF_SPRITE;
    sprite_flags = SPRITE_FLIP_X;
    effect_begin_anywhere(show);
    paint_y += 2 * HALF_SPRITE;
    sprite_flags = SPRITE_FLIP_X | SPRITE_FLIP_Y;
    effect_begin_anywhere(show);
    paint_x -= 2 * HALF_SPRITE;
    sprite_flags = SPRITE_FLIP_Y;
    effect_begin_anywhere(show);
}

void effects_advance(void) {
    effect_step_some();
    if (collapse_steps && !(collapse_steps-- & (STEPS_PER_BURST - 1))) {
        paint_x = collapse_x;
        paint_y = collapse_y;
        if (collapse_show == SHOW_BURST || !command.outcome) {
            effect_puff(collapse_show, collapse_spread);
        }
    } else if (collapse_steps == 1 && collapse_show == SHOW_BURST) {
        paint_x = collapse_x;
        paint_y = collapse_y;
        effect_spray(SHOW_DUST);
    }
}
