#include "screens/command/pages/help.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/sound.h"
#include "nes/sprites.h"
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
#define CHOICES_ROW 21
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

// In the order of the page. Only a map with a briefing has the first.
static const uint8_t ANSWERS[] = {PAUSE_BRIEFING, PAUSE_RESUME, PAUSE_QUIT};
#define RESUME 1
#define LAST_CHOICE (sizeof ANSWERS - 1)
#define FIRST_CHOICE (map_has_briefing() ? 0 : RESUME)

static uint8_t choice;

static void point(void) {
    sprites_begin();
    sprite_x = CHOICE_COLUMN * 8 - 12;
    sprite_y = CHOICES_ROW * 8 + choice * (ROW_PITCH * 8);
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
    page_row = CHOICES_ROW;
    page_ink = INK_BRIGHT;
    page_print(CHOICE_COLUMN, map_has_briefing() ? "Read the briefing" : " ");
    page_print(CHOICE_COLUMN, "Resume");
    page_print(CHOICE_COLUMN, match_mission || shelf_is_packed()   ? "Give up"
                              : page_map == WORKSHOP_MAP_FROM_LIST ? "Quit to the Workshop"
                                                                   : "Quit to title");
    choice = RESUME;
    point();
}

uint8_t help_listen(void) {
    while (!(pad_pressed[player.seat] & (MENU_ACCEPT | BUTTON_B))) {
        if (pad_pressed[player.seat] & BUTTON_UP) {
            choice = choice == FIRST_CHOICE ? LAST_CHOICE : choice - 1;
            sound_play(EFFECT_MENU_MOVE);
        } else if (pad_pressed[player.seat] & BUTTON_DOWN) {
            choice = choice == LAST_CHOICE ? FIRST_CHOICE : choice + 1;
            sound_play(EFFECT_MENU_MOVE);
        }
        point();
        frame_end();
    }
    return pad_pressed[player.seat] & BUTTON_B ? PAUSE_RESUME : ANSWERS[choice];
}
