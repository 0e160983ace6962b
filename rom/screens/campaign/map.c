#include "screens/campaign/map.h"

#include <string.h>

#include "nes/pads.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "portable.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/campaign/map_sprites.h"
#include "screens/campaign/panel.h"
#include "screens/shelf/shelf.h"
#include "ui/menu.h"
#include "ui/text.h"

FAVOUR_SIZE

#define MEDALS_COLUMN 42
#define NAME_COLUMN 4
#define PAR_COLUMN 26
#define STATE_COLUMN 35

// The competition board has no save to start over from: reset does that.
#ifdef BOARD_UNROM
#define BUTTONS "A:Play   B:Title  Write down your password"
#else
#define BUTTONS "A:Play   B:Title   Select:Erase   Password"
#endif

static const char *const fortress_names[] = {"River stockade", "Cliff fort", "Castle wall",
                                             "Night temple", "Iron works"};
static const char *const state_names[] = {"Take an earlier room", "Open", "Taken",
                                          "Taken, with a medal"};

static uint8_t medals;

static void write_room(void) {
    panel_pen(LINE_TOP);
    text_put(fortress_names[map_themes[campaign_room]]);
    text_pad(MEDALS_COLUMN);
    text_put("Medals ");
    text_number(medals);
    text_char('/');
    text_number(campaign_rooms);
    text_pad(PANEL_COLUMNS);

    panel_pen(LINE_MIDDLE);
    text_number(campaign_room + 1);
    text_pad(NAME_COLUMN);
    shelf_put_name(campaign_room);
    text_pad(PAR_COLUMN);
    text_put("Par ");
    text_number(shelf_par(campaign_room));
    text_pad(STATE_COLUMN);
    text_put(state_names[map_states[campaign_room]]);
    text_pad(PANEL_COLUMNS);
}

static void draw_sprites(void) {
    sprites_begin();
    map_draw_province();
    if (campaign_page != PAGE_START_OVER) {
        map_draw_panel();
    }
}

static void open(void) {
    panel_open(PICTURE_MAP, LINE_TOP);
    map_survey();
    medals = campaign_medals();
    password_make(CAMPAIGN_PASSWORD_KIND);
    write_room();
    panel_pen(LINE_BOTTOM);
    text_put(BUTTONS);
    draw_sprites();
    panel_show(PAGE_MAP);
}

static void show_frame(void) {
    draw_sprites();
    panel_change_frame();
}

#ifndef BOARD_UNROM
static void write_answer(uint8_t yes) {
    panel_pen(LINE_BOTTOM);
    panel_centre(yes ? "  No    > Yes" : "> No      Yes");
}

// The answer starts at no, and takes a different button from the one that asked.
static uint8_t is_sure(void) {
    static uint8_t yes;

    sound_play(EFFECT_PAUSE);
    panel_close();
    panel_pen(LINE_TOP);
    panel_centre("Start over?");
    panel_pen(LINE_MIDDLE);
    panel_centre("Every room and medal will be forgotten");
    write_answer(yes = 0);
    sprites_begin();
    map_draw_province();
    panel_show(PAGE_START_OVER);
    do {
        show_frame();
        if (pad_pressed[0] & (BUTTON_LEFT | BUTTON_RIGHT)) {
            sound_play(EFFECT_MENU_MOVE);
            write_answer(yes ^= 1);
        }
        if (pad_pressed[0] & BUTTON_B) {
            return 0;
        }
    } while (!(pad_pressed[0] & MENU_ACCEPT));
    return yes;
}

static void offer_to_start_over(void) {
    if (is_sure()) {
        memset(&progress, 0, sizeof progress);
        campaign_save();
        campaign_room = 0;
    }
    sound_play(EFFECT_BACK);
    panel_close();
    open();
}
#endif

static void move(void) {
    static uint8_t buttons, room, old_theme;

    buttons = menu_repeat();
    room = campaign_room;
    if (buttons & (BUTTON_LEFT | BUTTON_DOWN)) {
        --room;
    } else if (buttons & (BUTTON_RIGHT | BUTTON_UP)) {
        ++room;
    }
    if (room != campaign_room && room < campaign_rooms) {
        old_theme = map_themes[campaign_room];
        campaign_room = room;
        sound_play(EFFECT_MENU_MOVE);
        write_room();
        // A new fortress is sent first, and must not stand over the old room.
        if (map_themes[room] != old_theme) {
            panel_reveal();
        }
    }
}

uint8_t map_choose(void) {
    static uint8_t plays;

    music_play(SONG_MAP);
    open();
    for (plays = 0; !plays && !(pad_pressed[0] & BUTTON_B); show_frame()) {
#ifndef BOARD_UNROM
        if (pad_pressed[0] & BUTTON_SELECT) {
            offer_to_start_over();
            continue;
        }
#endif
        if (!(pad_pressed[0] & MENU_ACCEPT)) {
            move();
        } else if (map_states[campaign_room] == ROOM_SHUT) {
            sound_play(EFFECT_REFUSE);
        } else {
            plays = 1;
        }
    }
    sound_play(plays ? EFFECT_ACCEPT : EFFECT_BACK);
    panel_close();
    return plays;
}
