#include "screens/workshop/map/tray_band.h"

#include <string.h>

#include "nes/vram.h"

#define TILE_PIXELS 8
#define RING_LINES (RING_ROWS * TILE_PIXELS)
#define ROW_ATTRIBUTES (VIEW_COLUMNS / 2)

// A black row of tiles parts the tray from the land. The ring's next after the spare ones is the
// view's top row, which the tray hides, so that serves.
#define TRAY_LINE (MARGIN_LINES + BAR_LINES)
#define LAND_LINE (TRAY_LINE + TRAY_ROWS * CELL_PIXELS + TILE_PIXELS)

// From a view's first painted pace to the first whose sprite is clear of the tray.
#define SPRITE_CLEARANCE ((LAND_LINE - TRAY_LINE) / PIXELS_PER_PACE + HALF_SPRITE + 1)

uint8_t tray_band_tiles[2 * TRAY_ROWS * TRAY_TILE_COLUMNS];
uint8_t tray_band_palettes[TRAY_ROWS * VIEW_COLUMNS];
uint8_t tray_band_is_shown;

static uint8_t line, row, ring_row, gap_row;

static void keep_sprites_off(int8_t paces) {
    paint_insets[0] += paces;
    paint_heights[0] -= paces;
    paint_origins[0] += paces * PIXELS_PER_PACE;
}

// The line of the ring that is so far below the top of the view.
static uint8_t ring_line(uint8_t below) {
    static uint16_t found;
    for (found = view_y[0] + below; found >= RING_LINES;) {
        found -= RING_LINES;
    }
    return (uint8_t)found;
}

// The ring's copy is kept true, as a row in view may share these bytes.
static void send_palettes(void) {
    static uint8_t at, cell, kept, pair, other;
    kept = ring_row & 2 ? 0x0F : 0xF0;
    at = ring_row / 4 * (MAP_SIZE / 2);
    cell = row / 2 * VIEW_COLUMNS;
    do {
        pair = (tray_band_palettes + 1)[cell] << 2;
        pair |= tray_band_palettes[cell];
        if (ring_row & 2) {
            pair <<= 4;
        }
        other = rings.attributes[at] & kept;
        pair |= other;
        rings.attributes[at] = pair;
        cell += 2;
    } while (++at & (ROW_ATTRIBUTES - 1));
    vram_write(VRAM_NAMETABLE_0 + VRAM_ATTRIBUTES + ring_row / 4 * ROW_ATTRIBUTES,
               rings.attributes + at - ROW_ATTRIBUTES, ROW_ATTRIBUTES);
}

// The view forgets what these rows held, and draws them again when it scrolls onto them.
void tray_band_send(void) {
    ring_row = ring_line(PICTURE_LINES) / TILE_PIXELS;
    for (row = 0; row != 2 * TRAY_ROWS; ++row) {
        rings.holds[ring_row] = NO_ROW;
        rings.undrawn[ring_row] = 0;
        rings.untinted[ring_row] = 0;
        vram_write(VRAM_AT(VRAM_NAMETABLE_0, 0, ring_row),
                   tray_band_tiles + row * TRAY_TILE_COLUMNS, TRAY_TILE_COLUMNS);
        if (!(row & 1)) {
            send_palettes();
        }
        if (++ring_row == RING_ROWS) {
            ring_row = 0;
        }
    }
}

// Shows the ring from band_y, on the lines from `line` up to `end`.
static void add_ring(uint8_t end) {
    static uint8_t lines_left;
    band_kind = BAND_WORLD;
    band_add(line);
    lines_left = RING_LINES - band_y;
    if (lines_left < (uint8_t)(end - line)) {
        band_y = 0;
        band_add(line + lines_left);
    }
    line = end;
}

static void add_bar(uint8_t bar, uint8_t first_line) {
    band_kind = BAND_BAR;
    band_x = bar << 8;
    band_y = VIEW_BAR_ROW * TILE_PIXELS;
    band_add(first_line);
}

static void add_land(uint8_t end) {
    band_x = view_x[0];
    band_y = ring_line(line - TRAY_LINE);
    add_ring(end);
}

static void arrange_bands(void) {
    bands_begin();
    add_bar(0, MARGIN_LINES);
    line = TRAY_LINE;
    band_y = ring_line(PICTURE_LINES);
    add_ring(LAND_LINE);
    add_land(VIEW_MIDDLE_LINE);
    add_land(VIEW_LATE_LINE);
    add_land(LAST_BAR_LINE);
    add_bar(1, LAST_BAR_LINE);
    band_kind = BAND_MARGIN;
    band_add(LAST_BAR_LINE + BAR_LINES);
}

void tray_band_show(uint8_t black_tile) {
    tray_band_is_shown = 1;
    gap_row = ring_line(0) / TILE_PIXELS;
    rings.undrawn[gap_row] = rings.untinted[gap_row] = 0;
    memset(vram_queue + vram_packet(VRAM_AT(VRAM_NAMETABLE_0, 0, gap_row), TRAY_TILE_COLUMNS),
           black_tile, TRAY_TILE_COLUMNS);
    keep_sprites_off(SPRITE_CLEARANCE);
    arrange_bands();
}

void tray_band_hide(void) {
    tray_band_is_shown = 0;
    rings.undrawn[gap_row] = rings.untinted[gap_row] = rings.any_undrawn[0] = ALL_STRIPS;
    keep_sprites_off(-SPRITE_CLEARANCE);
    view_arrange_bands();
}
