#include "screens/command/pages/muster.h"

#include <string.h>

#include "nes/asset.h"
#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "screens/command/pages/chart.h"
#include "screens/command/pages/page.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"
#include "screens/command/words/bar.h"
#include "ui/menu.h"

#define NAME_ROW 4
#define SEATS_ROW 7
#define SEATS_PITCH 4
#define HINT_ROW 23
#define HINT_COLUMN 2
#define HINT_TILES 28
#define FIRST_VERSUS_MAP 1 // the one before it is a lesson, and no fair fight
#define CELL_PIXELS (PACES_PER_CELL / CHART_PACES_PER_PIXEL)

#define NAME_LINE (bar_lines + 1)
#define HINT_LINE (bar_lines + 2)

static const char *const SEATS[2 * SEATINGS] = {"One player", "Against the garrison",
                                                "Versus",     "Two pads, two armies",
                                                "Allies",     "Two pads, one army"};

static uint8_t words_due, rows_drawn;

static void load_map(void) {
    map_open();
    words_due = 1;
    rows_drawn = 0;
}

static void write_words(void) {
    text_at(NAME_LINE, 0);
    text_centre(page_map_name());
    text_at(NAME_LINE, 0);
    text_char('<');
    text_at(NAME_LINE, 2 * CHART_ROWS - 1);
    text_char('>');
    text_at(HINT_LINE, 0);
    text_centre(page_map_hint());
}

// A frame's worth of whatever is out of date.
static void draw_some(void) {
    if (words_due) {
        words_due = 0;
        write_words();
    } else if (rows_drawn < CHART_ROWS) {
        map_expand_row(2 * rows_drawn);
        map_expand_row(2 * rows_drawn + 1);
        chart_draw_row(rows_drawn, 0);
        ++rows_drawn;
    }
    text_at(NAME_LINE, 0);
    if (!text_send(8)) {
        text_at(HINT_LINE, 0);
        text_send(4);
    }
}

static void put_landmark(uint8_t x, uint8_t y, uint8_t tile) {
    sprite_x = CHART_COLUMN * 8 + x * CELL_PIXELS;
    sprite_y = CHART_ROW * 8 + y * CELL_PIXELS;
    sprite_put(tile);
}

static void put_sprites(void) {
    static uint8_t index;
    static const Placement *placement;
    sprites_begin();
    sprite_x = PANEL_COLUMN * 8 - 2;
    sprite_y = (SEATS_ROW + seating * SEATS_PITCH) * 8;
    sprite_flags = PAINT_RED;
    sprite_put_front(CHART_TILE_ARROW);
    if (rows_drawn < CHART_ROWS) {
        return;
    }
    placement = command.level.placements;
    for (index = command.level.placement_count; index; --index, ++placement) {
        if (placement->what == PLACE_BUILDING + BUILDING_MINE) {
            put_landmark(placement->x, placement->y, CHART_TILE_MINE);
        }
    }
    for (index = 0; index < command.level.start_count; ++index) {
        sprite_flags = command.level.options & MAP_STARTS_FIXED ? index & 1 : PAINT_GREEN;
        put_landmark(command.level.start_x[index], command.level.start_y[index], CHART_TILE_KEEP);
    }
}

static void draw_page(void) {
    static uint8_t line;
    page_open();
    chart_open();
    page_row = NAME_ROW;
    page_ink = INK_BRIGHT;
    page_reserve(NAME_LINE, CHART_COLUMN, CHART_ROWS);
    for (line = 0; line < 2 * SEATINGS; line += 2) {
        page_row = SEATS_ROW + line / 2 * SEATS_PITCH;
        page_ink = INK_BRIGHT;
        page_print(PANEL_COLUMN + 1, SEATS[line]);
        --page_row;
        page_ink = INK_PLAIN;
        page_print(PANEL_COLUMN + 1, SEATS[line + 1]);
    }
    page_row = HINT_ROW;
    page_reserve(HINT_LINE, HINT_COLUMN, HINT_TILES);
    ++page_row;
    page_ink = INK_BRIGHT;
    page_print_centred("Left/Right:Map  Up/Down:Players  A:Begin  B:Back");
    load_map();
    while (rows_drawn < CHART_ROWS) {
        draw_some();
    }
    put_sprites();
}

static void turn_map(uint8_t step) {
    page_map = (uint8_t)(page_map + step) % map_shelf_skirmishes();
    sound_play(EFFECT_MENU_MOVE);
    sprites_begin();
    load_map();
}

uint8_t muster_page(void) {
    static uint8_t begins;
    page_map = seating == SEATS_VERSUS ? FIRST_VERSUS_MAP : 0;
    draw_page();
    fade_in_quickly();
    while (!(pad_pressed[0] & (MENU_ACCEPT | BUTTON_B))) {
        seating = menu_move(seating, SEATINGS);
        if (pad_pressed[0] & (BUTTON_LEFT | BUTTON_RIGHT)) {
            turn_map(pad_pressed[0] & BUTTON_LEFT ? map_shelf_skirmishes() - 1 : 1);
        } else {
            draw_some();
            put_sprites();
        }
        frame_end();
    }
    begins = pad_pressed[0] & MENU_ACCEPT;
    sound_play(begins ? EFFECT_ACCEPT : EFFECT_BACK);
    fade_out_quickly();
    map_load();
    return begins;
}
