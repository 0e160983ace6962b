#include "rules/siege/stash.h"

uint16_t stash_at;

#ifndef BOARD_UNROM

static uint8_t stash[STASH_ROWS * STASH_ROW];

uint8_t *stash_fetch(void) {
    return stash + stash_at;
}

uint8_t *stash_open(uint8_t length) {
    (void)length;
    return stash + stash_at;
}

#endif
