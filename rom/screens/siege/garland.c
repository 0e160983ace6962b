#include "screens/siege/garland.h"

#include <string.h>

#include "nes/vram.h"
#include "portable.h"
#include "screens/siege/painter.h"
#include "screens/siege/sheets.h"
#include "screens/siege/stage.h"

FAVOUR_SIZE

#define ROW_TILES 32

static void hang_lantern(uint8_t place) {
    const uint16_t address = stage_nametable() + place;

    vram_write(address, painter_tiles, 2);
    vram_write(address + ROW_TILES, painter_tiles + 2, 2);
}

// The rope is a fuse, whose top three lines are black: a shake wraps them round to the bottom.
void garland_hang(void) {
    painter_find_plain(LOOK_FUSE + 1);
    memset(vram_queue + vram_packet(stage_nametable(), ROW_TILES), painter_tiles[2], ROW_TILES);
    painter_find_plain(LOOK_LANTERN + 1);
    hang_lantern(VRAM_AT(0, 0, 1));
    hang_lantern(VRAM_AT(0, ROW_TILES - 2, 1));
}
