#include "screens/command/pages/help.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "rules/command/sun/sun.h"
#include "screens/command/pages/heading.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/pause.h"
#include "screens/command/pages/pavilion.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"
#include "screens/shelf/shelf.h"
#include "screens/tour/tour.h"
#include "ui/menu.h"

#define WINNER_COLUMN 9 // in tiles
#define VERB_COLUMN 15
#define LOSER_COLUMN 21
#define CHOICE_COLUMN 13
#define CYCLE_ROW 7
#define RESUME_ROW 23
#define MOST_CHOICES 5
#define ROW_PITCH 2
#define RED_UNITS (PAGE_BATTLE_TILES + TILE_SHIKIGAMI) // and the kind

// From UNIT_SPEARMAN on. Each beats the next, and the last the first.
#define CYCLE 4
static const char *const FIGHTERS[CYCLE] = {"Spears", "Rifles", "Cannon", "Tanks"};

// Those that this map has, in the order of the page.
static uint8_t answers[MOST_CHOICES];
static uint8_t choices, choice, first_row;

static void offer(uint8_t answer, const char *words) {
    answers[choices] = answer;
    ++choices;
    page_print(CHOICE_COLUMN, words);
}

static void put_fighter(uint8_t column, uint8_t turn) {
    sprite_x = column * 8 - 12;
    sprite_put(RED_UNITS + UNIT_SPEARMAN + turn % CYCLE);
}

static void point(void) {
    static uint8_t turn;
    sprites_begin();
    heading_put_sprites();
    sprite_flags = PAINT_RED;
    for (turn = 0; turn < CYCLE; ++turn) {
        sprite_y = (CYCLE_ROW + turn * ROW_PITCH) * 8 - 1;
        put_fighter(WINNER_COLUMN, turn);
        put_fighter(LOSER_COLUMN, turn + 1);
    }
    sprite_x = CHOICE_COLUMN * 8 - 12;
    sprite_y = first_row * 8 + choice * (ROW_PITCH * 8);
    sprite_put_front(CHART_TILE_ARROW);
}

static void print_cycle(void) {
    static uint8_t turn;
    page_row = CYCLE_ROW;
    page_ink = INK_PLAIN;
    for (turn = 0; turn < CYCLE; ++turn) {
        page_print(WINNER_COLUMN, FIGHTERS[turn]);
        page_row -= ROW_PITCH;
        page_print(VERB_COLUMN, "beat");
        page_row -= ROW_PITCH;
        page_print(LOSER_COLUMN, FIGHTERS[(turn + 1) % CYCLE]);
    }
}

void help_draw(void) {
    page_open();
    heading_draw(HEADING_COMMAND);
    page_add_battle_sprites();
    print_cycle();
    choice = 1 + (HAS_SUN_OR_POWER != 0) + (map_has_briefing() != 0);
    page_row = first_row = RESUME_ROW - choice * ROW_PITCH;
    choices = 0;
    page_ink = INK_BRIGHT;
    offer(PAUSE_CONTROLS, "Controls");
    if (HAS_SUN_OR_POWER) {
        offer(PAUSE_ALMANAC, "Sun and power");
    }
    if (map_has_briefing()) {
        offer(PAUSE_BRIEFING, "Read the briefing");
    }
    offer(PAUSE_RESUME, "Resume");
    offer(PAUSE_QUIT, tour_stop                            ? "Next stop"
                      : match_mission || shelf_is_packed() ? "Give up"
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
        pavilion_animate();
        frame_end();
    }
    return pad_pressed[player.seat] & BUTTON_B ? PAUSE_RESUME : answers[choice];
}
