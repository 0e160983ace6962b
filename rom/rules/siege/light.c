#include "rules/siege/siege.h"

uint8_t siege_light_level(uint8_t cell) {
    static uint8_t plane, level;

    if (siege.room.sky != SKY_NIGHT)
        return SIEGE_BRIGHTEST;
    level = 0;
    for (plane = 0; plane < SIEGE_BRIGHTEST; ++plane) {
        if (siege.light[plane][SIEGE_PLANE_BYTE(cell)] & SIEGE_PLANE_BIT(cell))
            ++level;
    }
    return level;
}
