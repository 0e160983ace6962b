#include "screens/siege/particles.h"

#include <string.h>

#include "nes/sprites.h"
#include "portable.h"
#include "screens/siege/bar.h"
#include "screens/siege/sprite_sheet.h"
#include "screens/siege/stage.h"

// Fireballs are four sprites each, so they have places of their own and there are never more.
#define SMALL_PLACES 8
#define PLACES (SMALL_PLACES + 4)
#define FIREBALL_GROWTH 11 // frames, which take it to the edge of the blast
#define SCREEN_MARGIN 252  // a particle that gets this far has left by one side or the other
#define TOSS 2

enum {
    HEADING_UP,
    HEADING_LEFT,
    HEADING_RIGHT,
    HEADING_FIRST_DIAGONAL
};
static const int8_t heading_x[] = {0, -1, 1, -1, 1, -1, 1};
static const int8_t heading_y[] = {-1, 0, 0, -1, -1, 1, 1};

// By kind. The second picture is for the last frames.
#define FADING_FRAMES 10
static const uint8_t lifetimes[PARTICLE_KINDS] = {26, 26, 26, 22, 22, 18, 14, 13, 28};
static const uint8_t inks[PARTICLE_KINDS] = {INK_GOLD,  INK_GOLD, INK_WHITE, INK_GOLD, INK_WHITE,
                                             INK_WHITE, INK_GOLD, INK_RED,   INK_GOLD};
static const uint8_t first_pictures[PARTICLE_KINDS] = {
    ICON_MATERIALS, ICON_MATERIALS + 1, ICON_MATERIALS + 2, ICON_CHIP,   ICON_SPECK,
    ICON_DUST,      ICON_SPARK,         ICON_FLAME,         FIGURE_BURST};
static const uint8_t last_pictures[PARTICLE_KINDS] = {
    ICON_MATERIALS, ICON_MATERIALS + 1, ICON_MATERIALS + 2, ICON_CHIP,   ICON_SPECK,
    ICON_SPECK,     ICON_SPARK,         ICON_FLAME,         FIGURE_SMOKE};

static const uint8_t counter_x[] = {BAR_COUNTER_X, BAR_COUNTER_X + BAR_COUNTER_PITCH,
                                    BAR_COUNTER_X + 2 * BAR_COUNTER_PITCH};

uint8_t particle_x;
uint8_t particle_y;

static uint8_t kinds[PLACES];
static uint8_t lives[PLACES]; // frames left
static uint8_t headings[PLACES];
static uint8_t xs[PLACES]; // on screen
static uint8_t ys[PLACES];
static uint8_t oldest;

ZERO_PAGE_BEGIN
static uint8_t place;
static uint8_t kind;
static uint8_t life;
static uint8_t heading;
ZERO_PAGE_END

void particles_clear(void) {
    memset(lives, 0, sizeof lives);
}

// Starts a particle of `kind` along `heading`, and turns to the next heading.
static void launch(void) {
    if (kind == PARTICLE_FIREBALL) {
        place = heading + (SMALL_PLACES - HEADING_FIRST_DIAGONAL);
    } else {
        ++oldest;
        place = oldest & (SMALL_PLACES - 1);
    }
    kinds[place] = kind;
    life = lifetimes[kind];
    lives[place] = life;
    headings[place] = heading;
    xs[place] = particle_x;
    life = particle_y + STAGE_TOP;
    ys[place] = life;
    ++heading;
}

void particles_one(uint8_t new_kind) {
    kind = new_kind;
    heading = HEADING_UP;
    launch();
}

void particles_pair(uint8_t new_kind) {
    kind = new_kind;
    heading = HEADING_LEFT;
    launch();
    launch();
}

void particles_four(uint8_t new_kind) {
    kind = new_kind;
    heading = HEADING_FIRST_DIAGONAL;
    do {
        launch();
    } while (heading != sizeof heading_x);
}

// It climbs faster than it crosses, which bends its path into an arc.
static void fly_to_counter(void) {
    static uint8_t gap;

    gap = sprite_y - BAR_COUNTER_Y;
    sprite_y -= (uint8_t)(gap + 7) >> 3;
    heading = counter_x[kind];
    gap = heading > sprite_x ? heading - sprite_x : sprite_x - heading;
    gap >>= 2;
    if (life >= FADING_FRAMES) {
        gap >>= 2;
    }
    if (heading > sprite_x) {
        sprite_x += gap;
    } else {
        sprite_x -= gap;
    }
}

static void move(void) {
    if (kind < PARTICLE_CHIP) {
        fly_to_counter();
        return;
    }
    if (kind < PARTICLE_DUST) {
        sprite_y += TOSS;
        sprite_y -= life >> 2;
    } else if (kind == PARTICLE_FIREBALL) {
        if (life < (uint8_t)(lifetimes[PARTICLE_FIREBALL] - FIREBALL_GROWTH)) {
            return;
        }
    } else if (life & 1) {
        return;
    }
    heading = headings[place];
    sprite_x += (uint8_t)heading_x[heading];
    sprite_y += (uint8_t)heading_y[heading];
    if (sprite_x >= SCREEN_MARGIN || sprite_y >= SCREEN_MARGIN - 8) {
        life = 0;
    }
}

void particles_draw(void) {
    for (place = 0; place < PLACES; ++place) {
        life = lives[place];
        if (life == 0) {
            continue;
        }
        --life;
        kind = kinds[place];
        sprite_x = xs[place];
        sprite_y = ys[place];
        move();
        lives[place] = life;
        if (life == 0) {
            continue;
        }
        xs[place] = sprite_x;
        ys[place] = sprite_y;

        sprite_flags = inks[kind];
        heading = life < FADING_FRAMES ? last_pictures[kind] : first_pictures[kind];
        if (kind != PARTICLE_FIREBALL) {
            sprite_put(heading);
        } else {
            if (life < FADING_FRAMES) {
                sprite_flags = INK_WHITE;
            }
            sprite_put_block(heading);
        }
    }
}
