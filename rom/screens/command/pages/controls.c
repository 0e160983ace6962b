#include "screens/command/pages/controls.h"

#include <stddef.h>

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "rules/command/command.h"
#include "screens/command/pages/heading.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/pause.h"
#include "screens/command/pages/pavilion.h"
#include "screens/command/player.h"
#include "screens/controls/pad_picture.h"
#include "ui/menu.h"

#define PAD_TOP 42
#define KEY_COLUMN 4 // in tiles
#define USE_COLUMN 13
#define FIRST_ROW 10
#define ROW_PITCH 2

typedef struct {
    uint8_t row; // from the first
    const char *key, *use;
} Control;

// clang-format off
static const Control OF_COMMAND[] = {
    {0,  "Pad",           "Move the cursor"},
    {2,  "A",             "Pick a unit or building"},
    {3,  "A twice",       "Pick all of a kind"},
    {4,  "Hold A",        "Drag a box"},
    {6,  "B",             "Give the order shown"},
    {7,  "B twice",       "Go without fighting"},
    {9,  "Select",        "Build, train, cast, unload"},
    {11, "Select+Left",   "Next idle worker"},
    {12, "Select+Right",  "The whole army"},
    {13, "Select+Down",   "Your Keep"},
    {14, "Select+Up",     "The alarm, or the enemy"},
    {0, NULL, NULL},
};
static const Control OF_FRONTIER[] = {
    {0,  "Pad",           "Move the cursor"},
    {2,  "A",             "Open a lighter cell"},
    {3,  "A on a number", "Open round it, once flagged"},
    {4,  "A on a man",    "Pick him. Hold to drag a box"},
    {6,  "B",             "Flag a mine, or unflag it"},
    {7,  "B on open land", "Send your picked men"},
    {9,  "Select",        "Build, train, or lay a mine"},
    {11, "Select+Down",   "Your Keep"},
    {12, "Select+Up",     "The alarm, or the camp"},
    {0, NULL, NULL},
};
// clang-format on

static void draw_page(void) {
    static const Control *control;
    page_open();
    heading_draw(HEADING_CONTROLS);
    heading_put_sprites();
    pad_picture_put(PAD_TOP);
    for (control = IS_FRONTIER ? OF_FRONTIER : OF_COMMAND; control->key; ++control) {
        page_row = FIRST_ROW + control->row;
        page_ink = INK_BRIGHT;
        page_print(KEY_COLUMN, control->key);
        page_row -= ROW_PITCH;
        page_ink = INK_PLAIN;
        page_print(USE_COLUMN, control->use);
    }
    page_row = PAGE_KEYS_ROW;
    page_ink = INK_BRIGHT;
    page_print_centred("B:Back");
}

void controls_page(void) {
    draw_page();
    fade_in_quickly();
    pause_listening = 1;
    while (!(pad_pressed[player.seat] & (MENU_ACCEPT | BUTTON_B))) {
        pavilion_animate();
        frame_end();
    }
    pause_listening = 0;
    page_close(0);
}
