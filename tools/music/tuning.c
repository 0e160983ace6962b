#include "music/tuning.h"

#include "music/format.h"

#include <math.h>

enum {
    LOWEST_HERTZ = 55,
    CYCLES_PER_WAVE = 16, // for each count of the timer
};

static const double CPU_HERTZ[REGION_COUNT] = {1789773, 1662607, 1773448};

uint16_t tuning_period(Region region, int pitch) {
    const double hertz = LOWEST_HERTZ * exp2((double)pitch / OCTAVE);
    return (uint16_t)(lround(CPU_HERTZ[region] / (CYCLES_PER_WAVE * hertz)) - 1);
}
