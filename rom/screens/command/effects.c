#include "screens/command/effects.h"

#include "nes/sprites.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"

#define EFFECTS 8
#define MARKS 2 // the first places, one for each player
#define SHOT_LEGS 4
#define COLLAPSE_STEPS 64
#define STEPS_PER_BURST 8

// A frame is a tile, and a look: a palette, and how it moves on to the next frame.
#define RISES 0x04
#define FLIES 0x08
#define BIG 0x10 // the tile and its three reflections
#define LOOK_PALETTE 0x03
#define END 0
#define B PAINT_BLUE
#define R PAINT_RED
#define W PAINT_GREEN
#define UP (W | RISES)
#define SPIRIT TILE_SPIRIT, TILE_SPIRIT, TILE_SPIRIT, TILE_SPIRIT, TILE_SMOKE + 2
#define FALL TILE_FALLEN, TILE_FALLEN, TILE_FALLEN + 1, TILE_FALLEN + 1, TILE_FALLEN + 1
#define FLICKER TILE_FLAME, TILE_FLAME + 1

// clang-format off
static const uint8_t TILES[SHOW_FRAMES] = {
    END,
    TILE_SHOT, TILE_SHOT, TILE_SHOT,
    TILE_SPARK, TILE_SPARK + 1, END,
    FALL, SPIRIT, END,
    FALL, SPIRIT, END,
    TILE_BURST, TILE_BURST + 1, TILE_BURST + 1, TILE_BURST + 2, TILE_BURST + 2, TILE_BURST + 3, END,
    TILE_SMOKE, TILE_SMOKE + 1, TILE_SMOKE + 1, TILE_SMOKE + 2, TILE_SMOKE + 2, END,
    FLICKER, FLICKER, FLICKER, FLICKER, TILE_SMOKE, TILE_SMOKE + 1, TILE_SMOKE + 1, TILE_SMOKE + 2, END,
    TILE_RING, TILE_DOT, TILE_FLAG, TILE_FLAG, TILE_FLAG + 1, TILE_FLAG + 1, TILE_FLAG, TILE_FLAG, END,
    TILE_DOT, TILE_RING, TILE_RING, TILE_DOT, TILE_RING, TILE_RING, END,
    TILE_BLAST, TILE_BLAST + 2, TILE_CROSS, TILE_CROSS, TILE_CROSS, TILE_CROSS, END,
};
static const uint8_t LOOKS[SHOW_FRAMES] = {
    END,
    W | FLIES, W | FLIES, W | FLIES,
    W, W, END,
    B, B, B, B, B | RISES, UP, UP, UP, UP, W, END,
    R, R, R, R, R | RISES, UP, UP, UP, UP, W, END,
    R | BIG, R | BIG, R | BIG, UP | BIG, UP | BIG, W | BIG, END,
    UP, UP, UP, UP, W, END,
    R, R, R, R, R, R, R, R | RISES, UP, UP, UP, W, END,
    W, W, W, W, W, W, W, W, END,
    R, R, R, R, R, R, END,
    R, R, R, R, R, R, END,
};
// clang-format on

static uint8_t frames[EFFECTS]; // 0 for a free place
static uint8_t xs[EFFECTS], ys[EFFECTS];
static uint8_t leg_xs[EFFECTS], leg_ys[EFFECTS];
static uint8_t newest, place, frame;
static uint8_t collapse_steps, collapse_x, collapse_y, collapse_spread;

static void begin(uint8_t show) {
    frame = show;
    frames[place] = frame;
    xs[place] = paint_x;
    ys[place] = paint_y;
}

void effect_start(uint8_t show) {
    if (newest < MARKS) {
        newest = EFFECTS - 1;
    }
    place = newest;
    --newest;
    begin(show);
}

void effect_scatter(uint8_t show, uint8_t spread) {
    static uint8_t chance, range;
    range = spread * 2 - 1;
    chance = chance * 5 + 59;
    paint_x += (chance & range) - spread;
    paint_y += ((chance >> 4) & range) - spread;
    effect_start(show);
}

// A signed quarter of the way, as a byte to add.
static uint8_t leg(uint8_t difference) {
    return (uint8_t)(difference + 128 + SHOT_LEGS / 2) / SHOT_LEGS - 128 / SHOT_LEGS;
}

void effect_shoot(uint8_t target) {
    static uint8_t leg_x, leg_y;
    leg_x = leg(command.pieces.x[target] - paint_x);
    leg_y = leg(command.pieces.y[target] - paint_y);
    paint_x += leg_x;
    paint_y += leg_y;
    effect_start(SHOW_SHOT);
    leg_xs[place] = leg_x;
    leg_ys[place] = leg_y;
}

void effect_mark(uint8_t show) {
    place = player.seat;
    paint_x = player.x;
    paint_y = player.y;
    begin(show);
}

void effect_collapse(uint8_t piece, uint8_t size) {
    collapse_x = command.pieces.x[piece];
    collapse_y = command.pieces.y[piece];
    collapse_spread = size * (PACES_PER_CELL / 2);
    effect_collapse_again();
}

void effect_collapse_again(void) {
    collapse_steps = COLLAPSE_STEPS;
}

static void advance(void) {
    static uint8_t moved;
    frame = frames[place];
    if (!frame) {
        return;
    }
    if (LOOKS[frame] & FLIES) {
        moved = xs[place] + leg_xs[place];
        xs[place] = moved;
        moved = ys[place] + leg_ys[place];
        ys[place] = moved;
    } else if (LOOKS[frame] & RISES) {
        moved = ys[place] - 1;
        ys[place] = moved;
    }
    ++frame;
    if (TILES[frame] == END) {
        frame = 0;
    }
    frames[place] = frame;
}

// Two effects move on in each step, so a frame of any lasts four.
void effects_advance(void) {
    static uint8_t turn;
    turn = (turn + 2) & (EFFECTS - 1);
    place = turn;
    advance();
    ++place;
    advance();
    if (collapse_steps && !(collapse_steps-- & (STEPS_PER_BURST - 1))) {
        paint_x = collapse_x;
        paint_y = collapse_y;
        effect_scatter(SHOW_BURST, collapse_spread);
    }
}

void effects_paint(void) {
    place = EFFECTS - 1;
    do {
        frame = frames[place];
        if (frame) {
            paint_x = xs[place];
            paint_y = ys[place];
            sprite_flags = LOOKS[frame] & LOOK_PALETTE;
            if (LOOKS[frame] & BIG) {
                paint_right = paint_x + HALF_SPRITE;
                paint_bottom = paint_y + HALF_SPRITE;
                paint_x -= HALF_SPRITE;
                paint_y -= HALF_SPRITE;
                paint_corners(TILES[frame]);
            } else {
                paint_front(TILES[frame]);
            }
        }
    } while (!(--place & 0x80));
}
