#include "rules/command/world/light.h"

#include <string.h>

#include "rules/command/world/core.h"

#define FULL_PERCENT 100

static const LightTuning TUNING = {LIGHT_FLOOR_PERCENT,         GLOW_STEP(LIGHT_RISE_TICKS),
                                   GLOW_STEP(LIGHT_FADE_TICKS), LIGHT_CALM_PULSE_TICKS,
                                   LIGHT_BUSY_PULSE_TICKS,      LIGHT_MOTE_TICKS};

static uint8_t mine, miners, glow;

void tune_lights(void) {
    memcpy(&command.lights.tuning, &TUNING, sizeof TUNING);
}

static void count_miners(void) {
    static uint8_t strength;

    slice_work += WORK_DEED;
    strength = FULL_PERCENT - command.lights.tuning.floor_percent;
    strength = (uint8_t)((uint16_t)(strength * (uint8_t)(miners - 1)) / (MINE_CAPACITY - 1));
    strength += command.lights.tuning.floor_percent;
    command.lights.strength[mine] = strength;
    command.lights.miners[mine] = miners;
}

static void rise_or_fade(void) {
    static uint8_t step, percent;

    slice_work += WORK_SPOT;
    if (!miners) {
        step = command.lights.tuning.fade_step;
        glow = glow > step ? (uint8_t)(glow - step) : 0;
    } else {
        step = command.lights.tuning.rise_step;
        glow = (uint8_t)(GLOW_FULL - glow) > step ? (uint8_t)(glow + step) : GLOW_FULL;
    }
    command.lights.glow[mine] = glow;
    percent = command.lights.strength[mine];
    if (glow != GLOW_FULL) {
        percent = (uint8_t)((uint16_t)(glow * percent) >> 8);
    }
    command.lights.percent[mine] = percent;
}

// Mines fill their slots from the first.
void light_mines(void) {
    for (mine = 0; mine < MAX_MINES && (&BUILDING_KIND(FIRST_MINE_SLOT))[mine]; ++mine) {
        miners = (command.buildings.progress + FIRST_MINE_SLOT)[mine];
        glow = command.lights.glow[mine];
        if (!miners) {
            if (glow) {
                rise_or_fade();
            }
        } else if (miners != command.lights.miners[mine]) {
            count_miners();
            rise_or_fade();
        } else if (glow != GLOW_FULL) {
            rise_or_fade();
        }
    }
}
