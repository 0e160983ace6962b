#include "screens/frontier/pages/primer.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sprites.h"
#include "rules/frontier/tuning.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/pause.h"
#include "screens/frontier/pages/figures.h"
#include "ui/menu.h"

#define KEY_COLUMN 4 // in tiles
#define USE_COLUMN 12
#define CONTROLS_ROW 3
#define RULES_ROW 14
#define CHOICE_COLUMN 13
#define CHOICE_ROW 24
#define ROW_PITCH 2

#define QUOTED(text) #text
#define FIGURES_OF(number) QUOTED(number)

static void print_control(const char *key, const char *use) {
    page_ink = INK_BRIGHT;
    print_at(KEY_COLUMN, key);
    page_row -= ROW_PITCH;
    page_ink = INK_PLAIN;
    print_at(USE_COLUMN, use);
}

static void draw_page(void) {
    page_open();
    page_row = CONTROLS_ROW;
    print_control("A", "Open a lighter cell");
    print_control("A on a number", "Open round it, if fully flagged");
    print_control("B", "Flag a mine, or unflag it");
    print_control("Select", "Build, or lay a mine");
    print_control("Select+Down", "Go home");
    page_row = RULES_ROW;
    print_centred("A defuser goes to each flag: +" FIGURES_OF(BOUNTY) ", or -" FIGURES_OF(
        BOUNTY) " if false.");
    print_centred("Tents add defusers. Defused mines can be laid again.");
    print_centred("A camp, once uncovered, fights until one Keep falls.");
    print_centred("Land long left alone is settled, with no bounty.");
    page_begin_line();
    text_put("The game saves itself. This is land ");
    put_seed();
    text_char('.');
    page_centre_line();
    page_row = CHOICE_ROW;
    page_ink = INK_BRIGHT;
    print_at(CHOICE_COLUMN, "Resume");
    print_at(CHOICE_COLUMN, "Save and quit");
}

static void point(uint8_t choice) {
    sprites_begin();
    point_at(CHOICE_COLUMN, CHOICE_ROW + choice * ROW_PITCH);
}

uint8_t primer_page(void) {
    uint8_t choice = PRIMER_RESUME;
    draw_page();
    point(choice);
    fade_in_quickly();
    pause_listening = 1;
    while (!(pad_pressed[0] & (MENU_ACCEPT | BUTTON_B))) {
        choice = menu_move(choice, PRIMER_BACK);
        point(choice);
        frame_end();
    }
    pause_listening = 0;
    return page_close(pad_pressed[0] & MENU_ACCEPT) ? choice : PRIMER_BACK;
}
