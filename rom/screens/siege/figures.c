#include "screens/siege/figures.h"

#include "buttons.h"
#include "nes/frame.h"
#include "nes/sprites.h"
#include "rules/siege/siege.h"
#include "screens/siege/effects.h"
#include "screens/siege/garrison.h"
#include "screens/siege/sprite_sheet.h"
#include "screens/siege/stage.h"

#define HALF 8
#define ICON_MARGIN 4
#define POINTER_NOD 2

// Where things are carried, when facing right.
#define HANDS_X 11
#define HANDS_Y 3
#define BACK_X ((uint8_t)-3)
#define BACK_Y 5

// How the pick is held, when facing right.
enum {
    GRIP_UP,
    GRIP_AHEAD,
    GRIP_DOWN,
    GRIP_RAISED
};
static const uint8_t grip_figures[] = {FIGURE_SWING_UP, FIGURE_SWING_AHEAD, FIGURE_SWING_DOWN,
                                       FIGURE_WIND_UP};
static const uint8_t grip_icons[] = {ICON_PICK, ICON_LEVEL_PICK, ICON_PICK, ICON_PICK};
static const uint8_t grip_flags[] = {INK_WHITE, INK_WHITE, INK_WHITE | SPRITE_FLIP_Y,
                                     INK_WHITE | SPRITE_FLIP_X};
static const uint8_t grip_x[] = {11, 14, 12, (uint8_t)-5};
static const uint8_t grip_y[] = {(uint8_t)-3, 6, 13, 0};

// Heights of the hop with which a room ends, four steps apart.
static const uint8_t hop[] = {0, 5, 8, 10, 10, 8, 5, 0};

ZERO_PAGE_BEGIN
static uint8_t figure;
static uint8_t flip;
static uint8_t n;
ZERO_PAGE_END

// Moves sprite_x and sprite_y from the room to the screen, and holds what would rise out of the
// room under the bar. Returns whether that is in sight.
static uint8_t enter_stage(void) {
    if (sprite_y >= SIEGE_ROWS * SIEGE_CELL_SIZE + HALF) {
        sprite_y = 0;
    }
    sprite_y += stage_y;
    sprite_x += stage_x;
    return sprite_x >= stage_x;
}

// Puts an icon at a signed offset from the sapper, mirrored with him.
// It must not wrap round the screen.
static void put_held(uint8_t icon, uint8_t across, uint8_t down) {
    static uint8_t offset;

    offset = across;
    if (flip) {
        offset = HALF - offset;
    }
    sprite_x = siege.x + offset;
    if (sprite_x < siege.x) {
        offset = ~offset;
    }
    if (offset & 0x80) { // the sum lies on the wrong side of him
        return;
    }
    sprite_y = down;
    sprite_y += siege.y;
    sprite_flags ^= flip;
    if (enter_stage()) {
        sprite_put_front(icon);
    }
}

static void hold_pick(void) {
    figure = grip_figures[n];
    sprite_flags = grip_flags[n];
    put_held(grip_icons[n], grip_x[n], grip_y[n]);
}

static void choose_figure(void) {
    switch (siege.pose) {
    case POSE_RUN:
        figure = FIGURE_RUN + ((siege.stride >> 1) & 6);
        break;
    case POSE_JUMP:
        figure = FIGURE_JUMP;
        break;
    case POSE_FALL:
        figure = FIGURE_FALL;
        break;
    case POSE_CLIMB:
        figure = FIGURE_CLIMB;
        flip = (siege.y & HALF) ? SPRITE_FLIP_X : 0;
        break;
    case POSE_AIM:
        if (siege.work == WORK_BUILD) {
            figure = FIGURE_CARRY;
            sprite_flags = INK_GOLD;
            put_held(ICON_PIECES + siege.piece, HANDS_X, HANDS_Y);
        } else {
            n = GRIP_RAISED;
            hold_pick();
        }
        break;
    case POSE_SWING:
        n = effects_swing_aim & BUTTON_UP     ? GRIP_UP
            : effects_swing_aim & BUTTON_DOWN ? GRIP_DOWN
                                              : GRIP_AHEAD;
        hold_pick();
        break;
    default:
        figure = FIGURE_STAND;
    }
}

static void draw_sapper(void) {
    flip = siege.facing == FACING_LEFT ? SPRITE_FLIP_X : 0;
    if (siege.phase < PHASE_WON) {
        choose_figure();
        if (siege.prizes_held && siege.pose < POSE_CLIMB) {
            sprite_flags = INK_GOLD;
            put_held(ICON_PRIZE, BACK_X, BACK_Y);
        }
        sprite_y = siege.y;
    } else {
        figure = siege.phase == PHASE_WON ? FIGURE_VICTORY : FIGURE_HURT;
        n = effects_ending >> 2;
        sprite_y = siege.y;
        if (n < sizeof hop) {
            sprite_y -= hop[n];
        }
    }
    sprite_x = siege.x;
    sprite_flags = flip | INK_RED;
    if (enter_stage()) {
        sprite_put_block_front(figure);
    }
}

static void put_brackets(void) {
    sprite_put(ICON_BRACKET);
    sprite_x += HALF;
    sprite_flags |= SPRITE_FLIP_X;
    sprite_put(ICON_BRACKET);
    sprite_x -= HALF;
}

// A refusal is marked only while B is held; otherwise it would trail the sapper everywhere.
static void draw_marker(void) {
    if (siege.mark >= SIEGE_CELLS || siege.phase >= PHASE_WON || stage_x != 0 ||
        siege.pose == POSE_SWING || (siege.work >= WORK_FIRST_REFUSAL && siege.pose != POSE_AIM)) {
        return;
    }
    sprite_x = SIEGE_CELL_X(siege.mark);
    sprite_y = SIEGE_CELL_Y(siege.mark) + stage_y;
    sprite_flags = INK_WHITE;
    put_brackets();
    sprite_y += HALF;
    sprite_flags = INK_WHITE | SPRITE_FLIP_Y;
    put_brackets();
    if (siege.pose == POSE_RUN) {
        return;
    }

    sprite_x += ICON_MARGIN;
    sprite_y -= ICON_MARGIN;
    sprite_flags = INK_RED;
    switch (siege.work) {
    case WORK_DIG:
        sprite_flags = INK_WHITE;
        figure = ICON_PICK;
        break;
    case WORK_BUILD:
        sprite_flags = INK_GOLD;
        figure = ICON_PIECES + siege.piece;
        break;
    case WORK_LIGHT:
        sprite_flags = INK_GOLD;
        figure = ICON_FLAME;
        break;
    default:
        figure = ICON_REFUSED;
    }
    sprite_put_front(figure);
}

// A gate in the top row is pointed at from below.
static void draw_exit_pointer(void) {
    if (siege.exit_open && siege.phase < PHASE_WON) {
        sprite_x = SIEGE_CELL_X(siege.exit_cell) + ICON_MARGIN;
        sprite_y = SIEGE_CELL_Y(siege.exit_cell) - HALF;
        sprite_flags = INK_GOLD;
        if (siege.exit_cell < SIEGE_COLUMNS) {
            sprite_y = SIEGE_CELL_SIZE + POINTER_NOD;
            sprite_flags = INK_GOLD | SPRITE_FLIP_Y;
        }
        if (frame_clock & 16) {
            sprite_y -= POINTER_NOD;
        }
        if (enter_stage()) {
            sprite_put(ICON_POINTER);
        }
    }
}

void figures_draw(void) {
    draw_sapper();
    draw_marker();
    garrison_draw();
    draw_exit_pointer();
}
