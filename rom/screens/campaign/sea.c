#include "screens/campaign/sea.h"

#include "nes/frame.h"
#include "nes/vram.h"
#include "portable.h"
#include "screens/campaign/panel.h"

FAVOUR_SIZE

#define SEA_PLACE VRAM_AT(VRAM_NAMETABLE_0, 0, 20)
#define SEA_BEAT 0x08 // a bit of the clock

// It is a pair of tiles, side by side and numbered in turn.
static uint8_t sea[2 * VRAM_TILE_BYTES];
static uint16_t sea_address; // 0 in any other picture
static uint8_t sea_clock;

#ifdef BOARD_UNROM
#define HAS_NO_SEA 0
#else
#define HAS_NO_SEA (sea_address == 0)
#endif

void sea_open(uint8_t picture) {
#ifdef BOARD_UNROM
    (void)picture; // the map is its only one
#else
    if (picture != PICTURE_MAP) {
        sea_address = 0;
        return;
    }
#endif
    vram_read(SEA_PLACE, sea, 1);
    sea_address = sea[0] * VRAM_TILE_BYTES;
    vram_read(sea_address, sea, sizeof sea);
}

void sea_roll(void) {
    static uint8_t row, left, right, rolled;

    if (HAS_NO_SEA || !((sea_clock ^ frame_clock) & SEA_BEAT)) {
        return;
    }
    sea_clock = frame_clock;
    for (row = 0; row != VRAM_TILE_BYTES; ++row) {
        left = sea[row];
        right = (sea + VRAM_TILE_BYTES)[row];
        rolled = left >> 1;
        if (right & 1) {
            rolled |= 0x80;
        }
        sea[row] = rolled;
        right >>= 1;
        if (left & 1) {
            right |= 0x80;
        }
        (sea + VRAM_TILE_BYTES)[row] = right;
    }
    vram_write(sea_address, sea, sizeof sea);
}
