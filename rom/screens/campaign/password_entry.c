#include "screens/campaign/password_entry.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "rules/progress/missions.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/campaign/map_sprites.h"
#include "screens/campaign/panel.h"
#include "screens/campaign/sheet.h"
#include "screens/map_shelf/map_shelf.h"
#include "ui/menu.h"
#include "ui/text.h"

#define DIALS_X 84
#define DIALS_Y (PANEL_TOP + 16)
#define DIAL_PITCH 16
#define SHUDDER_FRAMES 20
#define SHUDDER_BIT 2 // of the frames left, and so also its width in pixels

// By what password_accept says.
static const char *const answers[] = {
    "Pass, friend",
    "Wrong, says the sentry. Check each letter",
    "That one is for another Kohei cartridge",
};

uint8_t password_dial; // the one being turned
uint8_t password_mission;
static uint8_t shudder;

static void say(const char *words) {
    panel_pen(LINE_TOP);
    panel_centre(words);
}

static void draw_dials(void) {
    static uint8_t dial;

    sprites_begin();
    map_draw_province();
    if (shudder != 0) {
        --shudder;
    }
    sprite_x = DIALS_X + (uint8_t)(shudder & SHUDDER_BIT);
    for (dial = 0; dial < PASSWORD_LENGTH; ++dial) {
        sprite_flags = TINT_GREY;
        if (dial == password_dial) {
            sprite_flags = TINT_GOLD | SPRITE_FLIP_Y;
            panel_put_arrow(DIALS_Y + 7);
            sprite_flags = TINT_GOLD;
            panel_put_arrow(DIALS_Y - 9);
        }
        sprite_y = DIALS_Y;
        sprite_put(TILE_LETTERS + password[dial]);
        sprite_x += DIAL_PITCH;
    }
}

static void turn_dials(void) {
    static uint8_t buttons, letter, dial;

    buttons = menu_repeat();
    letter = password[password_dial];
    dial = password_dial;
    if (buttons & BUTTON_UP) {
        ++letter;
    } else if (buttons & BUTTON_DOWN) {
        --letter;
    } else if (buttons & (BUTTON_LEFT | BUTTON_B)) {
        --dial;
    } else if (buttons & (BUTTON_RIGHT | BUTTON_A)) {
        ++dial;
    } else {
        return;
    }
    if (dial < PASSWORD_LENGTH) {
        letter %= PASSWORD_LETTERS;
        password[password_dial] = letter;
        password_dial = dial;
        sound_play(EFFECT_MENU_MOVE);
    }
}

static uint8_t is_accepted(void) {
    static uint8_t answer;

    answer = password_accept(CAMPAIGN_PASSWORD_KIND, campaign_rooms);
#ifndef BOARD_UNROM
    if (answer == PASSWORD_FOREIGN) {
        password_mission = missions_accept_password(map_shelf_missions());
        if (password_mission) {
            answer = PASSWORD_ACCEPTED;
        }
    }
#endif
    frame_end();
    say(answers[answer]);
    if (answer != PASSWORD_ACCEPTED) {
        sound_play(EFFECT_REFUSE);
        shudder = SHUDDER_FRAMES;
        return 0;
    }
    sound_play(EFFECT_ACCEPT);
    while (panel_change_frame()) {
    }
    if (password_mission) {
        campaign_save_missions();
    } else {
        campaign_save();
    }
    return 1;
}

uint8_t password_entry(void) {
    static uint8_t accepted;

    panel_open(PICTURE_MAP, LINE_TOP);
    map_survey();
    say("Halt! What is the password?");
    panel_pen(LINE_BOTTOM);
    panel_centre("Up/Down:Letter    A:Next   B:Back   Start:Done");
    draw_dials();
    panel_show(PAGE_PASSWORD);
    for (accepted = 0; !accepted; panel_change_frame()) {
        if (pad_pressed[0] & BUTTON_B && password_dial == 0) {
            sound_play(EFFECT_BACK);
            break;
        }
        if (pad_pressed[0] & (password_dial == PASSWORD_LENGTH - 1 ? MENU_ACCEPT : BUTTON_START)) {
            accepted = is_accepted();
        } else {
            turn_dials();
        }
        draw_dials();
    }
    panel_close();
    return accepted;
}
