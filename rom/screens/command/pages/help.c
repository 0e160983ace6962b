#include "screens/command/pages/help.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "rules/command/sun/sun.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/pause.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"
#include "screens/shelf/shelf.h"
#include "ui/menu.h"

#define KEY_COLUMN 4 // in tiles
#define USE_COLUMN 15
#define CHOICE_COLUMN 14
#define CONTROLS_ROW 3
#define RESUME_ROW 23
#define MOST_CHOICES 4
#define ROW_PITCH 2

// clang-format off
static const char *const CONTROLS[] = {
    "A",                 "Pick. Twice: all of a kind",
    "Hold A",            "Drag a box",
    "B",                 "Order. Twice: do not fight",
    "Select",            "Build, train, cast, unload",
    "Select+Left/Right", "Idle worker/Army",
    "Select+Down/Up",    "Home/Alarm or enemy",
};
// clang-format on

// Those that this map has, in the order of the page.
static uint8_t answers[MOST_CHOICES];
static uint8_t choices, choice, first_row;

static void offer(uint8_t answer, const char *words) {
    answers[choices] = answer;
    ++choices;
    page_print(CHOICE_COLUMN, words);
}

static void point(void) {
    sprites_begin();
    sprite_x = CHOICE_COLUMN * 8 - 12;
    sprite_y = first_row * 8 + choice * (ROW_PITCH * 8);
    sprite_flags = PAINT_RED;
    sprite_put_front(CHART_TILE_ARROW);
}

void help_draw(void) {
    static uint8_t line;
    page_open();
    page_row = CONTROLS_ROW;
    for (line = 0; line < sizeof CONTROLS / sizeof CONTROLS[0]; line += 2) {
        page_ink = INK_BRIGHT;
        page_print(KEY_COLUMN, CONTROLS[line]);
        page_row -= ROW_PITCH;
        page_ink = INK_PLAIN;
        page_print(USE_COLUMN, CONTROLS[line + 1]);
    }
    ++page_row;
    page_print_centred("Spears beat rifles, rifles beat cannon,");
    page_print_centred("cannon beat tanks, and tanks beat spears.");
    choice = (HAS_SUN_OR_POWER != 0) + (map_has_briefing() != 0);
    page_row = first_row = RESUME_ROW - choice * ROW_PITCH + choice / 2; // clear of the words above
    choices = 0;
    page_ink = INK_BRIGHT;
    if (HAS_SUN_OR_POWER) {
        offer(PAUSE_ALMANAC, "Sun and power");
    }
    if (map_has_briefing()) {
        offer(PAUSE_BRIEFING, "Read the briefing");
    }
    offer(PAUSE_RESUME, "Resume");
    offer(PAUSE_QUIT, match_mission || shelf_is_packed()   ? "Give up"
                      : page_map == WORKSHOP_MAP_FROM_LIST ? "Quit to the Workshop"
                                                           : "Quit to title");
    point();
}

uint8_t help_listen(void) {
    while (!(pad_pressed[player.seat] & (MENU_ACCEPT | BUTTON_B))) {
        if (pad_pressed[player.seat] & BUTTON_UP) {
            choice = (choice ? choice : choices) - 1;
            sound_play(EFFECT_MENU_MOVE);
        } else if (pad_pressed[player.seat] & BUTTON_DOWN) {
            choice = choice + 1 == choices ? 0 : choice + 1;
            sound_play(EFFECT_MENU_MOVE);
        }
        point();
        frame_end();
    }
    return pad_pressed[player.seat] & BUTTON_B ? PAUSE_RESUME : answers[choice];
}
