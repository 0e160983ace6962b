#include "screens/siege/pause.h"

#include <string.h>

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "portable.h"
#include "rules/siege/siege.h"
#include "screens/campaign/campaign.h"
#include "screens/controls/pad_picture.h"
#include "screens/shelf/shelf.h"
#include "screens/siege/bar.h"
#include "screens/siege/column.h"
#include "screens/siege/fortress.h"
#include "screens/siege/painter.h"
#include "screens/siege/sheets.h"
#include "screens/siege/siege_screen.h"
#include "screens/siege/sky.h"
#include "screens/siege/sprite_sheet.h"
#include "screens/siege/stage.h"
#include "screens/tour/tour.h"
#include "ui/menu.h"

FAVOUR_SIZE

// In cells.
#define PANEL_LEFT 2
#define PANEL_RIGHT 13
#define PANEL_TOP 1
#define PANEL_BOTTOM 11

// In tiles.
#define PANEL_TILES (2 * (PANEL_RIGHT - PANEL_LEFT + 1))
#define FIRST_ROW (STAGE_TOP / 8 + 2 * PANEL_TOP)
#define LAST_ROW (STAGE_TOP / 8 + 2 * PANEL_BOTTOM + 1)
#define MARGIN 7
#define HEADING_ROW 8
#define HEADING_TILES 15
#define PAR_ROW 10
#define PAR_TILES 13
#define CHOICE_ROW 14
#define CHOICE_COLUMN 14
#define PAD_TOP 56
#define CONTROLS_ROW 12
#define BACK_COLUMN 14
#define DOES_COLUMN 15

#define PAPER 0
#define OCHRE TEXT_PLANE_1

static const char choices[] = "Resume\0Undo\0Restart\0Controls";
static const char buttons[] = "Pad\0A\0B\0Hold B\0Select\0Select+Left\0Select+Start";
static const char deeds[] =
    "Run and climb\0Jump\0Dig, build or light\0Aim with the pad\0Choose a piece\0Undo\0Restart";
#define CONTROLS 7

extern const uint8_t siege_panel_tiles[];

static uint8_t choice;
static uint8_t has_medal;

// Where the next line goes, and the next tile free for it.
static uint8_t row;
static uint8_t column;
static uint8_t plane;
static uint8_t tile;

static uint16_t pen_address(void) {
    return VRAM_AT(stage_nametable(), column, row);
}

// The panel's picture is three tiles square; its middle row and column are repeated.
static void frame_panel(void) {
    for (tile = 0; tile < FIRST_PAGE_TILE - FIRST_PANEL_TILE; ++tile) {
        vram_write((FIRST_PANEL_TILE + tile) * VRAM_TILE_BYTES,
                   siege_panel_tiles + tile * VRAM_TILE_BYTES, VRAM_TILE_BYTES);
    }
    column = 2 * PANEL_LEFT;
    tile = FIRST_PANEL_TILE;
    for (row = FIRST_ROW; row <= LAST_ROW; ++row) {
        vram_fill(pen_address(), tile + 2, PANEL_TILES);
        vram_fill(pen_address(), tile + 1, PANEL_TILES - 1);
        vram_fill(pen_address(), tile, 1);
        if (row == FIRST_ROW || row == LAST_ROW - 1) {
            tile += 3;
        }
    }
}

static void paint_panel(void) {
    for (painter_cell = 0; painter_cell < SIEGE_CELLS; ++painter_cell) {
        column = SIEGE_COLUMN(painter_cell);
        painter_find_backdrop();
        if (column >= PANEL_LEFT && column <= PANEL_RIGHT &&
            painter_cell >= SIEGE_CELL(0, PANEL_TOP) &&
            painter_cell < SIEGE_CELL(0, PANEL_BOTTOM + 1)) {
            painter_group = GROUP_TEXT;
        } else if (siege.room.sky == SKY_NIGHT) {
            painter_group = GROUP_DARKNESS;
        }
        column_put_cell();
    }
}

// Shows a line of so many tiles, and puts the text pen at its start.
static void open_line(uint8_t tiles) {
    text_open(&bar_hint, tile * VRAM_TILE_BYTES + plane, tiles);
    text_place(pen_address(), tile, tiles);
    tile += tiles;
}

// Each string follows the end of the last.
static void write_list(const char *words, uint8_t count) {
    do {
        open_line(text_tiles(words));
        text_put(words);
        text_send(TEXT_ALL_TILES);
        words += strlen(words) + 1;
        row += 2;
    } while (--count);
}

static void write_heading(void) {
    plane = PAPER;
    column = MARGIN;
    row = HEADING_ROW;
    open_line(HEADING_TILES);
    if (siege_room_number < ROOM_ON_TRIAL) {
        text_put("Room ");
        text_number(siege_room_number + 1);
        text_put(": ");
    }
    shelf_put_name(siege_room_number);
    text_send(TEXT_ALL_TILES);

    if (siege.room.par != 0) {
        plane = OCHRE;
        row = PAR_ROW;
        open_line(PAR_TILES);
        text_put(has_medal ? "Medal won. Par " : "Medal at par: ");
        text_number(siege.room.par);
        text_put(siege.room.par == 1 ? " action" : " actions");
        text_send(TEXT_ALL_TILES);
    }
}

static void clear_page(void) {
    frame_panel();
    tile = FIRST_PAGE_TILE;
    vram_fill(FIRST_PAGE_TILE * VRAM_TILE_BYTES, 0,
              (FIRST_BAR_TILE - FIRST_PAGE_TILE) * VRAM_TILE_BYTES);
}

static void write_menu(void) {
    clear_page();
    write_heading();
    plane = PAPER;
    column = CHOICE_COLUMN;
    row = CHOICE_ROW;
    write_list(choices, PAUSE_MAP);
    write_list(IS_TOURING                           ? "Next stop"
               : siege_room_number >= ROOM_ON_TRIAL ? "Leave"
               : shelf_is_packed()                  ? "Give up"
                                                    : "Map",
               1);
}

static void write_controls(void) {
    clear_page();
    plane = OCHRE;
    column = MARGIN;
    row = CONTROLS_ROW;
    write_list(buttons, CONTROLS);
    plane = PAPER;
    column = DOES_COLUMN;
    row = CONTROLS_ROW;
    write_list(deeds, CONTROLS);
    plane = OCHRE;
    column = BACK_COLUMN;
    row = LAST_ROW - 1;
    write_list("B:Back", 1);
}

static void draw_sprites(void) {
    stage_begin();
    bar_draw();
    sprite_x = (CHOICE_COLUMN - 2) * 8;
    sprite_y = CHOICE_ROW * 8 + choice * 16;
    sprite_flags = INK_WHITE;
    sprite_put(ICON_LEVEL_PICK);
    if (has_medal) {
        sprite_x = (MARGIN + HEADING_TILES + 1) * 8;
        sprite_y = HEADING_ROW * 8 + 4;
        bar_put_medal();
    }
}

static void show_menu(void) {
    sky_load_colours();
    write_menu();
    draw_sprites();
    fade_in_quickly();
}

static uint8_t is_answered(void) {
    return pad_pressed[0] & (MENU_ACCEPT | BUTTON_B);
}

static void show_controls(void) {
    fade_out_quickly();
    write_controls();
    stage_begin();
    bar_draw();
    pad_picture_put(PAD_TOP);
    fade_in_quickly();
    while (!is_answered()) {
        frame_end();
    }
    sound_play(EFFECT_BACK);
    fade_out_quickly();
    fortress_load_sprites();
    show_menu();
}

void pause_show(void) {
    has_medal = siege_room_number < ROOM_ON_TRIAL && campaign_has_medal(siege_room_number);
    stage_shake = 0;
    bar_clear();
    bar_write_all();
    paint_panel();
    choice = PAUSE_RESUME;
    show_menu();
}

uint8_t pause_choose(void) {
    for (;;) {
        do {
            choice = menu_move(choice, PAUSE_CHOICES);
            draw_sprites();
            frame_end();
        } while (!is_answered());
        if (pad_pressed[0] & BUTTON_B) {
            sound_play(EFFECT_BACK);
            return PAUSE_RESUME;
        }
        sound_play(EFFECT_ACCEPT);
        if (choice != PAUSE_CONTROLS) {
            return choice;
        }
        show_controls();
    }
}
