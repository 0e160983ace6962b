#include "screens/title/title_screen.h"

#include "nes/asset.h"
#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/vram.h"
#include "screens/campaign/campaign.h"
#include "screens/title/board.h"
#include "screens/title/demo.h"
#include "screens/title/options_page.h"
#include "screens/title/weather.h"
#include "ui/menu.h"

extern const Asset title_tiles, title_nametable, title_sprites;
extern const uint8_t title_colours[], title_sprite_colours[];

#define ITEMS_A_COLUMN 4
#define LEFT_COLUMN 7
#define RIGHT_COLUMN 21
#define LONE_COLUMN 14

#define IDLE_STEPS (15 * 60)

typedef struct Item {
    const char *name;
    const char *caption;
} Item;

static const Item items[TITLE_ITEMS] = {
#ifndef BOARD_UNROM
    {"Tour", "Play it all in five minutes"},
#endif
    {"Siege", "Dig and build your way in"},
#ifndef BOARD_UNROM
    {"Command", "Raise an army, take a Keep"}, {"Command for two", "Versus, or allies"},
    {"Frontier", "An endless minefield"},
#endif
    {"Password", "Go on from a password"},
#ifndef BOARD_UNROM
    {"Workshop", "Build rooms and a map"},
#endif
    {"Options", "Font, sound and comfort"},
};
static const Item continued_siege = {"Continue Siege", "Back to the province map"};

uint8_t title_choice;
static uint8_t siege_is_begun;

// Also makes the item's place the board's.
static const Item *go_to_item(uint8_t choice) {
#ifdef BOARD_UNROM
    board_column = LONE_COLUMN;
    board_row = BOARD_FIRST_ROW + 1 + choice;
#else
    board_column = choice < ITEMS_A_COLUMN ? LEFT_COLUMN : RIGHT_COLUMN;
    board_row = BOARD_FIRST_ROW + choice % ITEMS_A_COLUMN;
#endif
    return choice == TITLE_SIEGE && siege_is_begun ? &continued_siege : &items[choice];
}

static void load_picture(void) {
    asset_unpack(VRAM_BACKGROUND_TILES, &title_tiles);
    asset_unpack(VRAM_SPRITE_TILES, &title_sprites);
    asset_unpack(VRAM_NAMETABLE_0, &title_nametable);
    palette_load(PALETTE_BACKGROUND, title_colours);
    palette_load(PALETTE_SPRITES, title_sprite_colours);
    scroll_x = 0;
    scroll_y = 0;
    weather_start();
}

static void draw_frame(void) {
    board_draw(go_to_item(title_choice)->caption);
}

static void draw_menu(void) {
    static uint8_t item;

    board_clear();
    for (item = 0; item < TITLE_ITEMS; ++item) {
        board_print(go_to_item(item)->name);
    }
    draw_frame();
}

static void move_pointer(void) {
    title_choice = menu_move(title_choice, TITLE_ITEMS);
#ifndef BOARD_UNROM
    if (pad_pressed[0] & (BUTTON_LEFT | BUTTON_RIGHT)) {
        sound_play(EFFECT_MENU_MOVE);
        title_choice ^= ITEMS_A_COLUMN;
    }
#endif
}

// Returns 0 if the pad was left alone for too long.
static uint8_t await_choice(void) {
    static uint16_t idle_steps;

    for (idle_steps = 0; !(pad_pressed[0] & MENU_ACCEPT); idle_steps += frame_steps) {
        if (pad_held[0]) {
            idle_steps = 0;
        } else if (idle_steps >= IDLE_STEPS) {
            return 0;
        }
        move_pointer();
        draw_frame();
        frame_end();
    }
    sound_play(EFFECT_ACCEPT);
    return 1;
}

uint8_t title_screen(uint8_t first_choice) {
    title_choice = first_choice;
    siege_is_begun = campaign_is_begun();
    options_apply();
    load_picture();
    draw_menu();
    music_play(SONG_TITLE);
    fade_in();

    while (await_choice()) {
        if (title_choice != TITLE_OPTIONS) {
            if (title_choice != TITLE_PASSWORD) {
                music_stop();
            }
            fade_out();
            return title_choice;
        }
        fade_out_quickly();
        options_page();
        draw_menu();
        fade_in_quickly();
    }
    music_stop();
    fade_out();
    demo_start();
    return title_choice;
}
