#include "screens/command/pages/pause.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "screens/command/briefing/briefing.h"
#include "screens/command/cursor.h"
#include "screens/command/orders/orders.h"
#include "screens/command/pages/almanac.h"
#include "screens/command/pages/chart.h"
#include "screens/command/pages/controls.h"
#include "screens/command/pages/help.h"
#include "screens/command/pages/markers.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/pavilion.h"
#include "screens/command/player.h"
#include "screens/command/shows/effects.h"
#include "screens/command/words/lesson.h"
#include "screens/command/words/objective.h"

#define HEADING_ROW 3
#define HINT_ROW 25
#define KEYS_ROW 12

MATCH_RAM_BEGIN
uint8_t pause_listening;
MATCH_RAM_END

static void print_entry(const char *heading, const char *words) {
    page_ink = INK_BRIGHT;
    page_print(PANEL_COLUMN, heading);
    --page_row;
    page_ink = INK_PLAIN;
    page_print(PANEL_COLUMN, words);
}

static const char *use_of_b(void) {
    if (player.unit_count) {
        return "Send your picked men";
    }
    return player.building != NO_PIECE &&
                   command_buildings[command.pieces.kind[player.building]].trained_kinds
               ? "Send new men there"
               : "Nobody is picked";
}

// Ends one line of the objective, and puts the pen on the next. The page has no tiles to waste.
static void begin_phrase(void) {
    page_end_line(PANEL_COLUMN);
    --page_row;
    page_begin_line();
}

// The goal is the first side's, whoever has paused.
static void print_objective(void) {
    page_row = CHART_ROW;
    page_ink = INK_BRIGHT;
    page_print(PANEL_COLUMN, player.side && command.scenario.goal.kind != GOAL_CONQUER
                                 ? "Blue must"
                                 : "Objective");
    --page_row;
    page_ink = INK_PLAIN;
    objective_measure();
    page_begin_line();
    objective_write_task();
    if (command.scenario.goal.kind != GOAL_CONQUER) {
        begin_phrase();
        objective_write_progress();
    }
    if (command.scenario.ward) {
        begin_phrase();
        objective_write_ward();
    }
    if (COMMAND_LIMIT) {
        begin_phrase();
        objective_write_limit();
    }
    page_end_line(PANEL_COLUMN);
}

static void draw_page(void) {
    static uint8_t index;
    page_open();
    chart_open();
    for (index = 0; index < CHART_ROWS; ++index) {
        chart_draw_row(index, 1);
    }
    page_row = HEADING_ROW;
    page_ink = INK_BRIGHT;
    page_print_centred(page_map_name());
    if (seating != SEATS_ALONE) {
        --page_row;
        page_ink = INK_PLAIN;
        page_print_centred(player.seat ? "Paused by player 2" : "Paused by player 1");
    }
    print_objective();
    page_row = KEYS_ROW;
    print_entry("A", "Look, and give orders");
    print_entry("B", use_of_b());
    print_entry("Select", "Controls, help, quit");
    print_entry("Start", "Resume");
    page_row = HINT_ROW;
    page_print_centred(page_map_hint());
    markers_place();
}

static uint8_t steered(uint8_t place, uint8_t back, uint8_t forth, uint8_t map_cells) {
    static uint8_t held, stride;
    held = pad_held[player.seat];
    stride = frame_steps * CHART_PACES_PER_PIXEL;
    if ((uint8_t)(held & back) && place >= NEAREST_EDGE + stride) {
        return place - stride;
    }
    if ((uint8_t)(held & forth) &&
        place <= (uint8_t)(map_cells * PACES_PER_CELL - FARTHEST_EDGE - stride)) {
        return place + stride;
    }
    return place;
}

static uint8_t use_chart(void) {
    static uint8_t pressed;
    for (;; frame_end()) {
        pressed = pad_pressed[player.seat];
        if (seating != SEATS_ALONE) {
            pressed |= pad_pressed[player.seat ^ 1] & BUTTON_START; // either may resume
        }
        if (pressed & (BUTTON_A | BUTTON_SELECT | BUTTON_START)) {
            return pressed & BUTTON_START ? PAUSE_RESUME
                   : pressed & BUTTON_A   ? PAUSE_LOOK
                                          : PAUSE_HELP;
        }
        player.x = steered(player.x, BUTTON_LEFT, BUTTON_RIGHT, command.level.width);
        player.y = steered(player.y, BUTTON_UP, BUTTON_DOWN, command.level.height);
        if (pressed & BUTTON_B) {
            order_obvious(0);
            if (player.mark != SHOW_REFUSED) {
                markers_plant_flag();
            }
        } else {
            markers_turn_about();
            pavilion_animate();
        }
        markers_move_cursor();
    }
}

// Each page is drawn, and then listens until it has an answer.
static uint8_t show(void (*draw)(void), uint8_t (*listen)(void)) {
    static uint8_t answer;
    draw();
    fade_in_quickly();
    pause_listening = 1;
    answer = listen();
    pause_listening = 0;
    sound_play(EFFECT_ACCEPT);
    fade_out_quickly();
    return answer;
}

uint8_t pause_page(void) {
    static uint8_t x, y, answer;
    // As with a room, Start goes between the editor and its test.
    if (page_map == WORKSHOP_MAP_ON_TEST) {
        return PAUSE_QUIT;
    }
    x = player.x;
    y = player.y;
    lesson_saw_chart = 1;
    do {
        answer = show(draw_page, use_chart);
        while (answer == PAUSE_HELP) {
            answer = show(help_draw, help_listen);
            if (answer == PAUSE_CONTROLS) {
                controls_page();
                answer = PAUSE_HELP;
            } else if (answer == PAUSE_ALMANAC) {
                answer = show(almanac_draw, almanac_listen);
            }
        }
        if (answer == PAUSE_BRIEFING) {
            briefing_page(READING_AGAIN);
        }
    } while (answer == PAUSE_BRIEFING);
    if (answer == PAUSE_LOOK) {
        player.centring = CENTRING;
        player.anchor_x = NO_ANCHOR;
    } else {
        player.x = x;
        player.y = y;
    }
    return answer;
}
