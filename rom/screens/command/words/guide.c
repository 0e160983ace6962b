#include "screens/command/words/guide.h"

#include "rules/command/sun/sun.h"
#include "screens/command/orders/menu.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/shows/meter.h"
#include "screens/command/sight.h"
#include "screens/command/words/advice.h"
#include "screens/command/words/bar.h"
#include "screens/command/words/names.h"
#include "screens/command/words/power.h"
#include "screens/frontier/remarks.h"
#include "screens/map_shelf/map_shelf.h"
#include "screens/title/demo.h"

#define ITEMS_A_LINE 5
#define MORE_COLUMN 54
#define HINT_COLUMN 32

static uint8_t figure_shown;

// The health of what is pointed at, which is 0 if it is only remembered; or else the hour,
// and the score.
static uint8_t figure(void) {
    if (player.hover == NO_PIECE) {
        return IS_FRONTIER ? command.sun.hour + FRONTIER.expedition.score[0] : command.sun.hour;
    }
    paint_x = player.x;
    paint_y = player.y;
    return is_in_sight() ? command.pieces.health[player.hover] : 0;
}

void guide_watch(void) {
    if (player.mode == MODE_POINT && figure() != figure_shown) {
        player.stale |= STALE_DETAIL;
    }
}

void guide_open(void) {
    advice_rewrite();
    guide_watch();
}

// The prompt is always written first, and has listed the menu.
static void write_menu(void) {
    static uint8_t choice, left;
    for (choice = 0; (uint8_t)(player.choice - choice) >= ITEMS_A_LINE; choice += ITEMS_A_LINE) {
    }
    for (left = ITEMS_A_LINE; left && choice < menu.count; --left, ++choice) {
        text_char(choice == player.choice ? '[' : ' ');
        write_item_name(menu.items[choice]);
        text_char(choice == player.choice ? ']' : ' ');
        text_put(menu.count > ITEMS_A_LINE ? " " : "  ");
    }
    if (menu.count > ITEMS_A_LINE) {
        text_pad(MORE_COLUMN);
        text_put("More>");
    }
}

static void describe_hover(void) {
    write_piece_name(player.hover);
    if (piece_side(player.hover) == NO_SIDE && is_in_sight()) {
        text_put(": ");
        text_number(figure_shown * GOLD_PER_LOAD);
        text_put(" gold left");
    } else if (figure_shown) {
        text_put(": health ");
        text_number(figure_shown);
    }
}

void guide_write_detail(void) {
    figure_shown = figure();
    guide_at(1, 0);
    if (player.mode == MODE_MENU) {
        write_menu();
    } else if (IS_LAYING_CABLE) {
        text_put("Cables join buildings into a grid. Select takes one up");
    } else if (player.mode == MODE_POINT && HAS_POWER && meter.shortage[0]) {
        write_shortage();
    } else if (player.mode == MODE_POINT) {
        if (player.hover == NO_PIECE) {
            if (IS_FRONTIER) {
                remark_on_land();
            } else if (command.level.options & MAP_SUN) {
                write_time_of_day();
            }
        } else if (command.pieces.kind[player.hover] == BUILDING_MONUMENT) {
            remark_on_monument();
        } else if (command.pieces.kind[player.hover]) {
            describe_hover();
        }
        text_pad(HINT_COLUMN);
        text_put(demo                               ? ""
                 : match_paused                     ? "Hold Select:Find"
                 : page_map == WORKSHOP_MAP_ON_TEST ? "Hold Select:Find  Start:Edit"
                                                    : "Hold Select:Find  Start:Map");
    }
    text_pad(TEXT_COLUMNS);
}
