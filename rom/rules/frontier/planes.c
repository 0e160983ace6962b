#include "rules/frontier/planes.h"

SHARED_TABLES_BEGIN
const uint8_t plane_bits[8] = {0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80};
SHARED_TABLES_END

uint8_t plane_at;

#ifndef __CC65__ // twin in planes.s

static uint8_t three_rows(const uint8_t *plane, int column) {
    const int y = plane_at % MAP_SIZE;

    if (column < 0 || column >= FOG_COLUMNS) {
        return 0;
    }
    plane += column * PLANE_COLUMN + y;
    return (uint8_t)(plane[y ? -1 : 0] | plane[0] | plane[y < MAP_SIZE - 1 ? 1 : 0]);
}

uint8_t near_set(const uint8_t *plane) {
    const int column = plane_at / PLANE_COLUMN, own = three_rows(plane, column);

    return (uint8_t)(own | own << 1 | own >> 1 | three_rows(plane, column - 1) >> 7 |
                     three_rows(plane, column + 1) << 7);
}

#endif
