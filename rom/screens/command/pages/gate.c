#include "screens/command/pages/gate.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "rules/progress/missions.h"
#include "screens/command/pages/card.h"
#include "screens/command/pages/fields.h"
#include "screens/command/pages/heading.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/pavilion.h"
#include "screens/command/sheet.h"
#include "ui/menu.h"

#define NAME_ROW (CARD_ROW + CARD_ROWS + 2)
#define NAME_INSET 3 // tiles, which centres eight letters
#define NOTE_ROW 22
#define NOTE_COLUMN 3
#define NOTE_TILES 26

uint8_t gate_choice;

static void write_note(uint8_t field) {
    (void)field;
    if (gate_choice == GATE_SKIRMISH) {
        text_centre("One battle, on any map, alone or with a friend");
    } else if (missions.won) {
        text_centre("Take up the war where you left it");
    } else {
        text_centre("The war, mission by mission. New captains start here");
    }
}

static void show_choice(void) {
    card_light(gate_choice, 1);
    card_light(gate_choice ^ 1, 0);
    fields_change(FIELD_BIT(0));
    sprites_begin();
    heading_put_sprites();
    sprite_x = (CARD_COLUMN(gate_choice) + NAME_INSET - 1) * 8;
    sprite_y = NAME_ROW * 8;
    sprite_flags = PAINT_RED;
    sprite_put_front(CHART_TILE_ARROW);
}

static void draw_card(uint8_t card, const char *name) {
    card_draw(card, card);
    page_row = NAME_ROW;
    page_print(CARD_COLUMN(card) + NAME_INSET, name);
}

static void draw_page(void) {
    page_open();
    page_ink = INK_BRIGHT;
    heading_draw(HEADING_COMMAND);
    draw_card(CARD_CAMPAIGN, "Campaign");
    draw_card(CARD_SKIRMISH, "Skirmish");
    page_row = PAGE_KEYS_ROW;
    page_print_centred("Pad:Choose   A:Go   B:Back");
    page_ink = INK_PLAIN;
    page_row = NOTE_ROW;
    fields_open(write_note);
    fields_add(NOTE_COLUMN, NOTE_TILES);
    show_choice();
    while (fields_draw_some()) {
    }
}

uint8_t gate_page(uint8_t first_choice) {
    gate_choice = first_choice;
    draw_page();
    fade_in_quickly();
    while (!(pad_pressed[0] & (MENU_ACCEPT | BUTTON_B))) {
        if (pad_pressed[0] & (BUTTON_DIRECTIONS | BUTTON_SELECT)) {
            gate_choice ^= 1;
            sound_play(EFFECT_MENU_MOVE);
            show_choice();
        } else {
            fields_draw_some();
        }
        pavilion_animate();
        frame_end();
    }
    return page_close(pad_pressed[0] & MENU_ACCEPT) ? gate_choice : GATE_BACK;
}
