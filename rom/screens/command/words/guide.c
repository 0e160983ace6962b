#include "screens/command/words/guide.h"

#include "screens/command/orders/menu.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sight.h"
#include "screens/command/words/advice.h"
#include "screens/command/words/bar.h"
#include "screens/command/words/names.h"
#include "screens/map_shelf/map_shelf.h"

#define ITEMS_A_LINE 5
#define ITEM_COLUMNS 10 // a longer name borrows from the next
#define WIDE_ITEM_COLUMNS 13
#define MORE_COLUMN 55
#define HINT_COLUMN 33

static uint8_t health_shown;

// 0 for what is only remembered.
static uint8_t health_in_sight(void) {
    paint_x = player.x;
    paint_y = player.y;
    return player.hover != NO_PIECE && is_in_sight() ? command.pieces.health[player.hover] : 0;
}

void guide_watch(void) {
    if (health_in_sight() != health_shown) {
        player.stale |= STALE_DETAIL;
    }
}

void guide_open(void) {
    advice_rewrite();
    guide_watch();
}

static void write_menu(void) {
    static uint8_t choice, column;
    menu_list();
    for (choice = 0; (uint8_t)(player.choice - choice) >= ITEMS_A_LINE; choice += ITEMS_A_LINE) {
    }
    for (column = 0; column < ITEMS_A_LINE * ITEM_COLUMNS && choice < menu.count; ++choice) {
        text_char(choice == player.choice ? '[' : ' ');
        write_item_name(menu.items[choice]);
        text_char(choice == player.choice ? ']' : ' ');
        column += menu.count < ITEMS_A_LINE ? WIDE_ITEM_COLUMNS : ITEM_COLUMNS;
        text_pad(column);
    }
    if (menu.count > ITEMS_A_LINE) {
        text_pad(MORE_COLUMN);
        text_put("More>");
    }
}

static void describe_hover(void) {
    static uint8_t side;
    side = piece_side(player.hover);
    if (side == (player.side ^ 1)) {
        text_put("Enemy ");
    }
    write_piece_name(player.hover);
    if (side == NO_SIDE && is_in_sight()) {
        text_put(": ");
        text_number(health_shown * GOLD_PER_LOAD);
        text_put(" gold left");
    } else if (health_shown) {
        text_put(": health ");
        text_number(health_shown);
    }
}

void guide_write_detail(void) {
    health_shown = health_in_sight();
    guide_at(1, 0);
    if (player.mode == MODE_MENU) {
        write_menu();
    } else if (player.mode == MODE_POINT) {
        if (player.hover != NO_PIECE && command.pieces.kind[player.hover]) {
            describe_hover();
        }
        text_pad(HINT_COLUMN);
        text_put(match_paused                       ? "Select+Pad:Jump"
                 : page_map == WORKSHOP_MAP_ON_TEST ? "Select+Pad:Jump  Start:Edit"
                                                    : "Select+Pad:Jump  Start:Map");
    }
    text_pad(TEXT_COLUMNS);
}
