#include "screens/title/weather.h"

#include "nes/frame.h"
#include "nes/sprites.h"

#define PETALS 8
#define PETAL_TILE 2
#define PETAL_FRAMES 4
#define PETAL_PALETTE 1
#define PETAL_FLOOR 168 // they vanish above the menu
#define PETAL_SPACING_X 99
#define PETAL_SPACING_Y (PETAL_FLOOR / PETALS)

#define BIRDS 3
#define BIRD_TILE 6
#define BIRD_PALETTE 2
#define BIRD_Y 92
#define BIRD_SPACING_X 11
#define BIRD_SPACING_Y 4

static uint8_t petal_x[PETALS];
static uint8_t petal_y[PETALS];
static uint8_t flock_x;
static uint8_t steps;

void weather_start(void) {
    uint8_t petal;
    for (petal = 0; petal < PETALS; ++petal) {
        petal_x[petal] = petal * PETAL_SPACING_X;
        petal_y[petal] = petal * PETAL_SPACING_Y + 1;
    }
}

// Each petal is at its own point of a sway: it glides, then stalls and sinks.
static void step(void) {
    uint8_t petal;
    uint8_t sway = ++steps;
    for (petal = 0; petal < PETALS; ++petal) {
        sway += PETAL_SPACING_X;
        if (sway & (sway & 0x40 ? 3 : 1)) {
            --petal_x[petal];
        }
        if (!(sway & (sway & 0x40 ? 3 : 1)) && ++petal_y[petal] == PETAL_FLOOR) {
            petal_y[petal] = 1;
        }
    }
    if (!(steps & 3)) {
        ++flock_x;
    }
}

void weather_draw(void) {
    uint8_t index;
    for (index = 0; index < frame_steps; ++index) {
        step();
    }

    sprite_flags = PETAL_PALETTE;
    for (index = 0; index < PETALS; ++index) {
        sprite_x = petal_x[index];
        sprite_y = petal_y[index];
        sprite_put(PETAL_TILE + (uint8_t)(steps / 8 + index) % PETAL_FRAMES);
    }

    sprite_flags = BIRD_PALETTE;
    sprite_x = flock_x;
    sprite_y = BIRD_Y;
    for (index = 0; index < BIRDS; ++index) {
        sprite_put(BIRD_TILE + (uint8_t)(steps / 16 + index) % 2);
        sprite_x += BIRD_SPACING_X;
        sprite_y += BIRD_SPACING_Y;
    }
}
