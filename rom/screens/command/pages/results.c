#include "screens/command/pages/results.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "rules/progress/missions.h"
#include "screens/command/pages/card.h"
#include "screens/command/pages/heading.h"
#include "screens/command/pages/muster.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/pavilion.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"
#include "screens/command/words/bar.h"
#include "screens/command/words/objective.h"
#include "screens/shelf/shelf.h"
#include "ui/menu.h"

#define TABLE_COLUMN 16
#define TABLE_TILES 13
#define LOSSES_ROW (CARD_ROW + CARD_ROWS - 3)
#define FIRST_LOSS_COLUMN 16 // of text, and the next side's is further by the pitch
#define LOSS_PITCH 6
#define VERDICT_ROW 18
#define CHOICE_COLUMN 13
#define CHOICE_ROW 23
#define CHOICE_PITCH 2

#define LINE (bar_lines + 1)

uint8_t results_choice;

// Between two players there is always a victory.
static uint8_t is_defeat(void) {
    return command.outcome == COMMAND_LOST && seating != SEATS_VERSUS;
}

static void open_table_line(void) {
    page_reserve(LINE, TABLE_COLUMN, TABLE_TILES);
    --page_row;
}

static void print_time(const char *heading, uint16_t seconds) {
    open_table_line();
    text_put(heading);
    text_pad(FIRST_LOSS_COLUMN);
    page_put_time(seconds);
    text_send(TEXT_ALL_TILES);
}

static void print_enemy(void) {
    open_table_line();
    text_put("Enemy");
    text_pad(FIRST_LOSS_COLUMN);
    text_put(muster_skill_name());
    text_send(TEXT_ALL_TILES);
}

static void print_sides(void) {
    page_ink = INK_BRIGHT;
    open_table_line();
    text_pad(FIRST_LOSS_COLUMN);
    text_put("Blue");
    text_pad(FIRST_LOSS_COLUMN + LOSS_PITCH);
    text_put("Red");
    text_send(TEXT_ALL_TILES);
    page_ink = INK_PLAIN;
}

static void print_losses(const char *heading, const uint8_t *by_side) {
    open_table_line();
    text_put(heading);
    text_pad(FIRST_LOSS_COLUMN);
    text_number(by_side[0]);
    text_pad(FIRST_LOSS_COLUMN + LOSS_PITCH);
    text_number(by_side[1]);
    text_send(TEXT_ALL_TILES);
}

static void print_table(void) {
    page_row = CARD_ROW;
    page_ink = INK_BRIGHT;
    page_print(TABLE_COLUMN, page_map_name());
    page_ink = INK_PLAIN;
    print_time("Time", COMMAND_SECONDS);
    if (match_mission && missions_best(match_mission) != MISSION_UNTIMED) {
        print_time("Best", missions_best(match_mission));
    } else if (!match_mission && seating != SEATS_VERSUS && !shelf_is_packed()) {
        print_enemy();
    }
    page_row = LOSSES_ROW;
    print_sides();
    print_losses("Units lost", command.tallies.units_lost);
    print_losses("Buildings lost", command.tallies.buildings_lost);
}

static void print_verdict(void) {
    page_row = VERDICT_ROW;
    page_ink = INK_BRIGHT;
    page_begin_line();
    if (seating != SEATS_VERSUS) {
        objective_write_verdict();
    } else {
        text_put(command.outcome == COMMAND_WON ? "Blue has destroyed Red's keep"
                                                : "Red has destroyed Blue's keep");
    }
    page_centre_line();
    page_ink = INK_PLAIN;
    if (is_defeat()) {
        page_print_centred(page_map_hint());
    } else if (match_mission && match_mission < map_shelf_missions()) {
        page_begin_line();
        text_put("Saved. The next mission's password is ");
        mission_put_password(match_mission + 1);
        page_centre_line();
    }
}

static const char *way_on(void) {
    if (match_mission) {
        return is_defeat() ? "Mission list" : "March on";
    }
    if (page_map == WORKSHOP_MAP_FROM_LIST) {
        return "To the Workshop";
    }
    return shelf_is_packed() ? "Next level" : "Choose a map";
}

static void put_sprites(void) {
    sprites_begin();
    heading_put_sprites();
    sprite_flags = PAINT_RED;
    sprite_x = (CHOICE_COLUMN - 1) * 8;
    sprite_y = (CHOICE_ROW + results_choice * CHOICE_PITCH) * 8;
    sprite_put(CHART_TILE_ARROW);
}

static void draw_page(void) {
    page_open();
    heading_draw(is_defeat() ? HEADING_DEFEAT : HEADING_VICTORY);
    card_draw(match_mission ? CARD_CAMPAIGN : CARD_SKIRMISH, 0);
    card_light(0, !is_defeat());
    print_table();
    print_verdict();
    page_row = CHOICE_ROW;
    page_ink = INK_BRIGHT;
    page_print(CHOICE_COLUMN, way_on());
    page_print(CHOICE_COLUMN, is_defeat() ? "Try again" : "Play it again");
    put_sprites();
}

uint8_t results_page(void) {
    static uint8_t pressed;
    results_choice = is_defeat() ? RESULTS_AGAIN : RESULTS_GO_ON;
    draw_page();
    fade_in_quickly();
    while (!((pressed = pad_pressed[0] | pad_pressed[1]) & MENU_ACCEPT)) {
        if (pressed & (BUTTON_UP | BUTTON_DOWN | BUTTON_SELECT)) {
            results_choice ^= 1;
            sound_play(EFFECT_MENU_MOVE);
        }
        put_sprites();
        pavilion_animate();
        frame_end();
    }
    page_close(1);
    return results_choice;
}
