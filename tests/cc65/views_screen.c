// Stands in for Command's screen in build/views.nes. The game's camera moves two pixels at a time;
// here a tap moves a view by one, so that a test can stop it at every offset. Select changes to
// the endless land of views_land.c, and B keeps the water still.
#include "nes/bands.h"
#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "rules/command/command.h"
#include "screens/command/command_screen.h"
#include "screens/command/view.h"
#include "screens/map_shelf/map_shelf.h"
#include "screens/tour/tour.h"
#include "views_land.h"

#define BAR_TILES 128
#define TILES_IN_BAR 64
#define TAP_FRAMES 4
#define HELD_SPEED 7

static uint8_t frames_held[MAX_VIEWS];

// Every row of every tile differs, so a bar that is out by a line or a tile shows.
static void draw_bars(void) {
    uint16_t byte;
    uint8_t tile;
    for (byte = 0; byte < BAR_TILES * VRAM_TILE_BYTES; ++byte) {
        vram_fill(VRAM_BAR_TILES + byte, (uint8_t)(byte * 37 + (byte >> 8)), 1);
    }
    for (tile = 0; tile < TILES_IN_BAR; ++tile) {
        vram_fill(VRAM_AT(VRAM_NAMETABLE_0, tile, VIEW_BAR_ROW), tile, 1);
        vram_fill(VRAM_AT(VRAM_NAMETABLE_1, tile, VIEW_BAR_ROW), tile + TILES_IN_BAR, 1);
    }
}

// All three states in every arrangement, and different for each side.
static void lay_patchy_fog(void) {
    uint8_t byte = 0, chance = 1;
    do {
        chance = chance * 5 + 59;
        command.fog.seen[byte] = byte % 7 < 4 ? UINT8_MAX : chance;
        command.fog.sight[byte] = command.fog.seen[byte] & (byte % 3 ? UINT8_MAX : chance >> 1);
    } while (++byte);
    view_sides[1] = 1;
}

static void steer(uint8_t view) {
    const uint8_t pad = pad_held[view] & ~BUTTON_B;
    int16_t speed = HELD_SPEED;
    if (!pad) {
        frames_held[view] = 0;
    } else if (frames_held[view] < TAP_FRAMES) {
        speed = ++frames_held[view] == 1;
    }
    view_wanted_x[view] = view_x[view] + (pad & BUTTON_RIGHT ? speed : 0);
    view_wanted_x[view] -= pad & BUTTON_LEFT ? speed : 0;
    view_wanted_y[view] = view_y[view] + (pad & BUTTON_DOWN ? speed : 0);
    view_wanted_y[view] -= pad & BUTTON_UP ? speed : 0;
}

void command_screen(uint8_t step) {
    const uint8_t players = step == FLOW_FOR_TWO ? 2 : 1;
    uint8_t view;
    map_load();
    command_start();
    lay_patchy_fog();
    view_lay_out(players);
    view_open();
    draw_bars();
    sprites_begin();
    fade_in();
    command_slice();
    for (;;) {
        if (pad_pressed[0] & BUTTON_SELECT) {
            fade_out();
            land_open();
            view_lay_out(players);
            view_open();
            fade_in();
        }
        if (IS_FRONTIER) {
            land_follow_view();
        }
        view_begin();
        for (view = 0; view < players; ++view) {
            steer(view);
            view_follow(view);
        }
        view_finish(!(pad_held[0] & BUTTON_B));
        frame_end();
    }
}

// The Tour needs Command's pages, which this cartridge lacks.
uint8_t tour_page(void) {
    return TOUR_NONE;
}
