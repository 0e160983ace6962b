#include "screens/title/options_page.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "rules/progress/options.h"
#include "screens/campaign/campaign.h"
#include "screens/title/board.h"
#include "ui/menu.h"

#ifdef BOARD_UNROM
#define OPTIONS_SHOWN OPTION_CURSOR // Siege has none
#else
#define OPTIONS_SHOWN OPTION_COUNT
#endif

#define NAME_COLUMN 9
#define VALUE_COLUMN 20
#define SHAKE_FRAMES 16
#define NEXT_VALUE (BUTTON_A | BUTTON_RIGHT)

typedef struct {
    const char *name;
    uint8_t first_value; // of `values`
    uint8_t tiles;       // for the longest of them
} Row;

static const Row rows[OPTIONS_SHOWN] = {
    {"Font", 0, 6},         {"Music", 3, 3}, {"Effects", 3, 3}, {"Screen shake", 3, 3},
#ifndef BOARD_UNROM
    {"Cursor speed", 5, 5},
#endif
};

static const char *const values[] = {
    "Capitals", "Mixed", "Wide", "On", "Off",
#ifndef BOARD_UNROM
    "Normal",   "Fast",  "Slow",
#endif
};

uint8_t options_row;
static uint8_t value_tiles[OPTIONS_SHOWN];
static uint8_t shake;

void options_apply(void) {
    music_mute(options.music_is_off);
    sound_mute(options.effects_are_off);
}

static void print_value(uint8_t option) {
    static const Row *row;

    row = &rows[option];
    board_column = VALUE_COLUMN;
    board_print_in(row->tiles, values[(uint8_t)(row->first_value + OPTION_VALUES[option])]);
}

static void draw_frame(void) {
    if (shake) {
        --shake;
    }
    scroll_y = shake & 2;
    board_column = NAME_COLUMN;
    board_row = BOARD_FIRST_ROW + options_row;
    board_draw("A:Change   B:Back");
}

static void show_page(void) {
    static uint8_t option;

    board_clear();
    for (option = 0; option < OPTIONS_SHOWN; ++option) {
        board_column = NAME_COLUMN;
        board_row = BOARD_FIRST_ROW + option;
        board_print(rows[option].name);
        value_tiles[option] = board_next_tile;
        print_value(option);
    }
    draw_frame();
    fade_in_quickly();
}

static void change(void) {
    static uint8_t value, choices;

    value = OPTION_VALUES[options_row];
    choices = OPTION_CHOICES(options_row);
    value += pad_pressed[0] & NEXT_VALUE ? 1 : choices - 1;
    if (value >= choices) {
        value -= choices;
    }
    OPTION_VALUES[options_row] = value;
    options_apply();
    sound_play(EFFECT_ACCEPT);
    if (options_row == OPTION_FONT) {
        fade_out_quickly();
        campaign_save_options();
        show_page();
        return;
    }
    board_next_tile = value_tiles[options_row];
    print_value(options_row);
    campaign_save_options();
    if (options_row == OPTION_SHAKE && !value) {
        shake = SHAKE_FRAMES;
    }
}

void options_page(void) {
    options_row = 0;
    show_page();
    while (!(pad_pressed[0] & (BUTTON_B | BUTTON_START))) {
        if (pad_pressed[0] & (NEXT_VALUE | BUTTON_LEFT)) {
            change();
        } else {
            options_row = menu_move(options_row, OPTIONS_SHOWN);
        }
        draw_frame();
        frame_end();
    }
    sound_play(EFFECT_BACK);
    scroll_y = shake = 0;
    fade_out_quickly();
}
