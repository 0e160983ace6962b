#include "screens/command/pages/road.h"

#include "buttons.h"
#include "nes/asset.h"
#include "nes/frame.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "rules/progress/missions.h"
#include "screens/command/pages/chart.h"
#include "screens/command/pages/page.h"
#include "screens/command/sheet.h"

#define SEALS_A_LEG 4 // the road turns back after each leg
#define SEAL_TILES 2  // each way
#define SEAL_PITCH 3
#define ROAD_ROWS 14 // of tiles, at most
#define ROAD_ROW (CHART_ROW + 1)
#define CURSOR_BEAT 0x10

// In chr/sprites/command_road.png, which is two tiles high. What is not yet trodden follows what
// is.
#define SHEET_WIDTH 10
#define TILE_WON 0
#define TILE_OPEN 2
#define TILE_LOCKED 4
#define TILE_ALONG 6
#define TILE_DOWN 8

extern const Asset page_road;

static uint8_t first_tile, count, leg_pitch;
static uint8_t column, row; // of a seal

static uint8_t leg_of(uint8_t mission) {
    return (uint8_t)(mission - 1) / SEALS_A_LEG;
}

static uint8_t place_in_leg(uint8_t mission) {
    return (uint8_t)(mission - 1) % SEALS_A_LEG;
}

static uint8_t runs_left(uint8_t mission) {
    return leg_of(mission) & 1;
}

static void locate(uint8_t mission) {
    column = runs_left(mission) ? SEALS_A_LEG - 1 - place_in_leg(mission) : place_in_leg(mission);
    column = PANEL_COLUMN + column * SEAL_PITCH;
    row = ROAD_ROW + leg_of(mission) * leg_pitch;
}

static void place_row(uint8_t tile, uint8_t width) {
    text_place(VRAM_AT(VRAM_NAMETABLE_0, column, row), first_tile + tile, width);
}

static void place_block(uint8_t tile, uint8_t width) {
    place_row(tile, width);
    ++row;
    place_row(tile + SHEET_WIDTH, width);
    --row;
}

// From the seal that was just placed.
static void draw_way_on(uint8_t mission) {
    static uint8_t is_untrodden, gap;
    is_untrodden = mission > missions.won;
    if (place_in_leg(mission) < SEALS_A_LEG - 1) {
        column += runs_left(mission) ? -1 : SEAL_TILES;
        place_block(TILE_ALONG + is_untrodden, 1);
        return;
    }
    row += SEAL_TILES;
    for (gap = leg_pitch - SEAL_TILES; gap; --gap, ++row) {
        place_row(is_untrodden ? TILE_DOWN + SHEET_WIDTH : TILE_DOWN, SEAL_TILES);
    }
}

void road_draw(void) {
    static uint8_t mission;
    count = map_shelf_missions();
    leg_pitch = SEAL_PITCH;
    while (leg_of(count) * leg_pitch + SEAL_TILES > ROAD_ROWS) {
        --leg_pitch;
    }
    first_tile = page_next_tile;
    page_next_tile += SEAL_TILES * SHEET_WIDTH;
    asset_unpack(VRAM_BACKGROUND_TILES + first_tile * VRAM_TILE_BYTES, &page_road);
    for (mission = 1; mission <= count; ++mission) {
        locate(mission);
        place_block(mission <= missions.won    ? TILE_WON
                    : MISSION_IS_OPEN(mission) ? TILE_OPEN
                                               : TILE_LOCKED,
                    SEAL_TILES);
        if (mission < count) {
            draw_way_on(mission);
        }
    }
    page_row = row + SEAL_TILES;
}

// Left and Right go round the bends too.
uint8_t road_neighbour(uint8_t buttons) {
    static uint8_t mission, to_next_leg;
    to_next_leg = 2 * (SEALS_A_LEG - place_in_leg(match_mission)) - 1;
    if (buttons & BUTTON_DOWN) {
        mission = match_mission + to_next_leg;
    } else if (buttons & BUTTON_UP) {
        mission = match_mission + to_next_leg - 2 * SEALS_A_LEG;
    } else if (buttons & (runs_left(match_mission) ? BUTTON_LEFT : BUTTON_RIGHT)) {
        mission = match_mission + 1;
    } else {
        mission = match_mission - 1;
    }
    return mission <= count ? mission : 0;
}

void road_put_cursor(void) {
    static uint8_t corner, out;
    locate(match_mission);
    out = frame_clock & CURSOR_BEAT ? 0 : 1; // any more would cover the words under the last leg
    for (corner = 0; corner < 4; ++corner) {
        sprite_flags = PAINT_GREEN;
        sprite_x = column * 8 - out;
        sprite_y = row * 8 - out;
        if (corner & 1) {
            sprite_flags |= SPRITE_FLIP_X;
            sprite_x += 8 + 2 * out;
        }
        if (corner & 2) {
            sprite_flags |= SPRITE_FLIP_Y;
            sprite_y += 8 + 2 * out;
        }
        sprite_put_front(PAGE_BATTLE_TILES + TILE_CORNER);
    }
}
