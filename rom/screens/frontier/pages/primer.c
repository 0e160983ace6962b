#include "screens/frontier/pages/primer.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sprites.h"
#include "rules/frontier/tuning.h"
#include "screens/command/pages/controls.h"
#include "screens/command/pages/heading.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/pause.h"
#include "screens/command/pages/pavilion.h"
#include "screens/frontier/pages/figures.h"
#include "screens/tour/tour.h"
#include "ui/menu.h"

#define RULES_ROW 6
#define CHOICE_COLUMN 13
#define CHOICE_ROW 21
#define ROW_PITCH 2

#define QUOTED(text) #text
#define FIGURES_OF(number) QUOTED(number)

static void draw_page(void) {
    page_open();
    heading_draw(HEADING_FRONTIER);
    page_row = RULES_ROW;
    page_ink = INK_PLAIN;
    print_centred("A number counts the mines round its cell.");
    print_centred("A flagged mine earns " FIGURES_OF(BOUNTY) " gold. A false flag costs it.");
    print_centred("Tents add defusers. Defused mines can be laid again.");
    print_centred("A camp, once uncovered, fights until one Keep falls.");
    print_centred("Mines left far behind are cleared, for no gold.");
    page_begin_line();
    text_put("The game saves itself. This is land ");
    put_seed();
    text_char('.');
    page_centre_line();
    page_row = CHOICE_ROW;
    page_ink = INK_BRIGHT;
    print_at(CHOICE_COLUMN, "Controls");
    print_at(CHOICE_COLUMN, "Resume");
    print_at(CHOICE_COLUMN, tour_stop ? "Next stop" : "Save and quit");
}

static void point(uint8_t choice) {
    sprites_begin();
    heading_put_sprites();
    point_at(CHOICE_COLUMN, CHOICE_ROW + choice * ROW_PITCH);
}

static uint8_t choose(void) {
    uint8_t choice = PRIMER_RESUME;
    draw_page();
    point(choice);
    fade_in_quickly();
    pause_listening = 1;
    while (!(pad_pressed[0] & (MENU_ACCEPT | BUTTON_B))) {
        choice = menu_move(choice, PRIMER_CHOICES);
        point(choice);
        pavilion_animate();
        frame_end();
    }
    pause_listening = 0;
    return page_close(pad_pressed[0] & MENU_ACCEPT) ? choice : PRIMER_BACK;
}

uint8_t primer_page(void) {
    uint8_t choice;
    while ((choice = choose()) == PRIMER_CONTROLS) {
        controls_page();
    }
    return choice;
}
