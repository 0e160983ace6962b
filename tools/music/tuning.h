// Equal temperament on each console's clock.
#ifndef MUSIC_TUNING_H
#define MUSIC_TUNING_H

#include <stdint.h>

typedef enum {
    NTSC,
    PAL,
    DENDY,
    REGION_COUNT
} Region;

// The pulse timer value nearest to a pitch.
uint16_t tuning_period(Region region, int pitch);

#endif
