#include "rules/siege/gather.h"

ZERO_PAGE_BEGIN
uint8_t *gather_to;
uint8_t gather_length;
ZERO_PAGE_END

#ifndef __CC65__

void siege_gather(const uint8_t *offsets) {
    for (int i = 0; i < gather_length; i++)
        gather_to[i] = GATHERED_FROM[offsets[i]];
}

#endif
