#include "screens/siege/easel_tray.h"

#include <string.h>

#include "nes/deadline.h"
#include "nes/palette.h"
#include "nes/vram.h"
#include "rules/siege/siege.h"
#include "screens/siege/column.h"
#include "screens/siege/darkness.h"
#include "screens/siege/easel_layout.h"
#include "screens/siege/kinds.h"
#include "screens/siege/looks.h"
#include "screens/siege/painter.h"
#include "screens/siege/sheets.h"
#include "screens/siege/stage.h"

#define ROW_TILES 32
#define TILE_ROWS (2 * TRAY_ROWS)
#define ROW_ATTRIBUTES 8
#define BADGE_ADDRESS VRAM_AT(VRAM_NAMETABLE_0, BADGE_COLUMN, BADGE_ROW)
#define BADGE_ATTRIBUTE (VRAM_NAMETABLE_0 + VRAM_ATTRIBUTES + BADGE_COLUMN / 4)
#define BADGE_SHIFT 4 // it is the lower left of that byte's four

DESK_RAM_BEGIN
Easel easel_shown;
static uint8_t is_changing;
static uint8_t prepared; // the cells before this one
static uint8_t tiles[TILE_ROWS * ROW_TILES];
static uint8_t attributes[ROW_ATTRIBUTES];
static uint8_t badge; // the picture in the bar
static uint8_t look, at;
DESK_RAM_END

// Finds the tiles and palette of a picture's background.
static void find_picture(uint8_t picture) {
    look = picture;
    if (look >= PICTURE_OF_CELL) {
        look = kind_looks[(uint8_t)(look - PICTURE_OF_CELL)];
    }
    if (look == PICTURE_SKY && siege.room.sky == SKY_NIGHT) {
        look = LOOK_LANTERN; // the night sky is black
    }
    if (look == PICTURE_SKY) {
        painter_find_backdrop();
    } else if (look > PICTURE_SKY) {
        painter_find_plain(LOOK_BLANK);
    } else {
        painter_find_plain(look >= LOOK_FIRST_TWIN ? look + 1 : look);
    }
    if (siege.room.sky == SKY_NIGHT) {
        painter_group = GROUP_TEXT; // the brightest light
    }
}

static void find_cell(void) {
    if (easel.is_tray_open) {
        at = (uint8_t)(painter_cell - TRAY_FIRST_CELL);
        find_picture(!(at & 1) && (at >>= 1) < easel.count ? easel.pictures[at] : LOOK_BLANK);
        return;
    }
    looks_find();
    if (siege.room.sky == SKY_NIGHT) {
        darkness_note(painter_cell);
        painter_group = GROUP_DARKNESS;
        if (looks_is_near(painter_cell)) {
            painter_group -= siege_light_level(painter_cell);
        }
    }
}

// The four cells of an attribute byte come in the order in which they must be shifted into it.
static void keep_cell(void) {
    at = SIEGE_COLUMN(painter_cell) >> 1;
    look = attributes[at] >> 2;
    attributes[at] = look | (uint8_t)(painter_group << 6);
    at = SIEGE_COLUMN(painter_cell) << 1;
    if (painter_cell >= SIEGE_COLUMNS) {
        at += 2 * ROW_TILES;
    }
    tiles[at] = painter_tiles[0];
    (tiles + 1)[at] = painter_tiles[1];
    (tiles + ROW_TILES)[at] = painter_tiles[2];
    (tiles + ROW_TILES + 1)[at] = painter_tiles[3];
}

void easel_tray_start_again(void) {
    prepared = 0;
}

void easel_touch_tray(void) {
    is_changing = 1;
    prepared = 0;
}

void easel_tray_prepare(void) {
    while (is_changing && prepared != TRAY_CELLS && (palette_brightness == 0 || deadline_ahead())) {
        painter_cell = prepared;
        find_cell();
        keep_cell();
        ++prepared;
    }
}

// With the tray's 156 bytes, its 17 just fill a VRAM queue.
static void paint_badge(void) {
    at = easel_shown.pictures[easel_shown.chosen];
    if (at == PICTURE_SKY || easel_shown.is_tray_open) {
        at = LOOK_BLANK;
    }
    if (at == badge) {
        return;
    }
    badge = at;
    find_picture(badge);
    vram_write(BADGE_ADDRESS, painter_tiles, 2);
    vram_write(BADGE_ADDRESS + ROW_TILES, painter_tiles + 2, 2);
    at = painter_group << BADGE_SHIFT;
    vram_write(BADGE_ATTRIBUTE, &at, 1);
}

void easel_tray_open(void) {
    badge = LOOK_BLANK;
    easel_touch_tray();
    easel_tray_prepare();
}

void easel_tray_show(void) {
    if (is_changing) {
        if (prepared != TRAY_CELLS) {
            return;
        }
        is_changing = 0;
        for (at = 0; at != sizeof tiles; at += ROW_TILES) {
            vram_write(VRAM_AT(VRAM_NAMETABLE_0, at, STAGE_TOP / 8), tiles + at, ROW_TILES);
        }
        vram_write(VRAM_NAMETABLE_0 + VRAM_ATTRIBUTES + ROW_ATTRIBUTES, attributes, ROW_ATTRIBUTES);
    }
    memcpy(&easel_shown, &easel, sizeof easel);
    column_first_row = easel.is_tray_open ? TRAY_ROWS : 0;
    paint_badge();
}
