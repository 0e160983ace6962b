#include "screens/siege/garland.h"

#include <string.h>

#include "nes/vram.h"
#include "portable.h"
#include "rules/siege/cells.h"
#include "screens/siege/painter.h"
#include "screens/siege/sheets.h"
#include "screens/siege/stage.h"

FAVOUR_SIZE

#define ROW_TILES 32 // of a nametable, and of the fortress's picture
#define TILES_OF(look)                                                                             \
    (painter_map + ((SIEGE_ROWS + SIEGE_ROW(look)) * 2 * ROW_TILES + SIEGE_COLUMN(look) * 2))

static void hang_lantern(uint8_t place) {
    vram_write(stage_nametable() + place, TILES_OF(LOOK_LANTERN + 1), 2);
    vram_write(stage_nametable() + place + ROW_TILES, TILES_OF(LOOK_LANTERN + 1) + ROW_TILES, 2);
}

// The rope is a fuse, whose top three lines are black: a shake wraps them round to the bottom.
void garland_hang(void) {
    memset(vram_queue + vram_packet(stage_nametable(), ROW_TILES),
           TILES_OF(LOOK_FUSE + 1)[ROW_TILES], ROW_TILES);
    hang_lantern(VRAM_AT(0, 0, 1));
    hang_lantern(VRAM_AT(0, ROW_TILES - 2, 1));
}
