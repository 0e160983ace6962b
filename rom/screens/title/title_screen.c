#include "screens/title/title_screen.h"

#include <string.h>

#include "nes/asset.h"
#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "screens/campaign/campaign.h"
#include "screens/title/weather.h"
#include "ui/menu.h"
#include "ui/text.h"

extern const Asset title_tiles, title_nametable, title_sprites;
extern const uint8_t title_colours[], title_sprite_colours[];

// The picture leaves a plain panel for the menu, and its last tiles for the text.
#define FIRST_TEXT_TILE 208
#define ITEM_COLUMN 13
#define MIDDLE_ITEM_ROW 24
#define ITEM_ROW (MIDDLE_ITEM_ROW - TITLE_ITEMS / 2)
#define CAPTION_COLUMN 8
#define CAPTION_ROW 27
#define CAPTION_TILES 16
#define CAPTION_PALETTE 2
#define CAPTION_ATTRIBUTES                                                                         \
    (VRAM_NAMETABLE_0 + VRAM_ATTRIBUTES + CAPTION_ROW / 4 * 8 + CAPTION_COLUMN / 4)

#define POINTER_TILE 0
#define POINTER_X (ITEM_COLUMN * 8 - 12)
#define POINTER_SWING 0x10 // the bit of the clock that swings the pick

typedef struct Item {
    const char *name;
    const char *caption;
} Item;

static const Item items[] = {
    {"SIEGE", "DIG AND BUILD YOUR WAY IN"},
#ifndef BOARD_UNROM
    {"COMMAND", "RAISE AN ARMY, TAKE THE KEEP"},
    {"COMMAND FOR TWO", "SPLIT SCREEN: VERSUS, OR ALLIES"},
    {"FRONTIER", "SETTLE AN ENDLESS MINEFIELD"},
    {"PASSWORD", "TAKE UP A SIEGE, OR A MISSION"},
    {"WORKSHOP", "BUILD YOUR OWN ROOMS AND MAP"},
#else
    {"PASSWORD", "TAKE UP A SIEGE WRITTEN DOWN"},
#endif
};
static const Item continued_siege = {"CONTINUE SIEGE", "BACK TO THE PROVINCE MAP"};

uint8_t title_choice;
static TextLine line;
static uint8_t siege_is_begun;

static const Item *item_at(uint8_t choice) {
    return choice == TITLE_SIEGE && siege_is_begun ? &continued_siege : &items[choice];
}

static void open_line(uint16_t address, uint8_t first_tile, uint8_t tiles) {
    vram_fill(first_tile * VRAM_TILE_BYTES, 0, tiles * VRAM_TILE_BYTES);
    text_place(address, first_tile, tiles);
    text_open(&line, first_tile * VRAM_TILE_BYTES, tiles);
}

static void draw_page(void) {
    uint8_t item, tiles;
    uint8_t tile = FIRST_TEXT_TILE;

    asset_unpack(VRAM_BACKGROUND_TILES, &title_tiles);
    asset_unpack(VRAM_SPRITE_TILES, &title_sprites);
    asset_unpack(VRAM_NAMETABLE_0, &title_nametable);
    palette_load(PALETTE_BACKGROUND, title_colours);
    palette_load(PALETTE_SPRITES, title_sprite_colours);
    scroll_x = 0;
    scroll_y = 0;

    for (item = 0; item < TITLE_ITEMS; ++item) {
        tiles = (uint8_t)(strlen(item_at(item)->name) + 1) / 2;
        open_line(VRAM_AT(VRAM_NAMETABLE_0, ITEM_COLUMN, ITEM_ROW + item), tile, tiles);
        text_put(item_at(item)->name);
        text_send(TEXT_ALL_TILES);
        tile += tiles;
    }
    open_line(VRAM_AT(VRAM_NAMETABLE_0, CAPTION_COLUMN, CAPTION_ROW), tile, CAPTION_TILES);
    // Its own colour sets the caption apart from the last item.
    line.address += TEXT_PLANE_1;
    vram_fill(CAPTION_ATTRIBUTES, CAPTION_PALETTE * 0x55, CAPTION_TILES / 4);
}

static void draw_frame(void) {
    text_centre(item_at(title_choice)->caption);
    text_send(TEXT_ALL_TILES);

    sprites_begin();
    sprite_x = POINTER_X;
    sprite_y = (ITEM_ROW + title_choice) * 8;
    sprite_flags = 0;
    sprite_put_front(frame_clock & POINTER_SWING ? POINTER_TILE + 1 : POINTER_TILE);
    weather_draw();
}

uint8_t title_screen(uint8_t first_choice) {
    title_choice = first_choice;
    siege_is_begun = campaign_is_begun();
    draw_page();
    weather_start();
    draw_frame();
    music_play(SONG_TITLE);
    fade_in();

    while (!(pad_pressed[0] & MENU_ACCEPT)) {
        title_choice = menu_move(title_choice, TITLE_ITEMS);
        draw_frame();
        frame_end();
    }

    if (title_choice != TITLE_PASSWORD) {
        music_stop();
    }
    sound_play(EFFECT_ACCEPT);
    fade_out();
    return title_choice;
}
