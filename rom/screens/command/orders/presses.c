#include "screens/command/orders/presses.h"

#include "nes/pads.h"
#include "nes/sound.h"
#include "screens/command/orders/hover.h"
#include "screens/command/orders/menu.h"
#include "screens/command/orders/orders.h"
#include "screens/command/orders/selection.h"
#include "screens/command/player.h"
#include "screens/command/shows/events.h"
#include "screens/frontier/ground.h"
#include "screens/frontier/remarks.h"

#define REPEAT_STEPS 22 // a press this soon after the same one is "twice"

static uint8_t pressed, repeated;

void cursor_jump(uint8_t piece) {
    player.x = command.pieces.x[piece];
    player.y = command.pieces.y[piece];
    player.settling = 0;
    player.centring = CENTRING;
}

static void press_a(void) {
    hover_look();
    player.settling = 0;
    player.anchor_x = player.x;
    player.anchor_y = player.y;
    if (!PLAYER_OWNS(player.hover)) {
        select_piece(NO_PIECE);
        sound_play(EFFECT_MENU_MOVE);
        return;
    }
    if (repeated && player.unit_count == 1 && player.hover < MAX_UNITS) {
        select_kind_in_view(command.pieces.kind[player.hover]);
    } else {
        select_piece(player.hover);
    }
    sound_play(EFFECT_SELECT);
}

void close_box(void) {
    player.mode = MODE_POINT;
    select_box();
    sound_play(player.unit_count ? EFFECT_SELECT : EFFECT_BACK);
}

static void jump(void) {
    uint8_t piece, notice;
    player.mode = MODE_POINT;
    player.notice = ORDER_ACCEPTED;
    notice = NOTICE_NO_CAMP;
    if (pressed & BUTTON_LEFT) {
        piece = select_idle_worker();
        notice = NOTICE_NO_IDLE_WORKER;
    } else if (pressed & BUTTON_RIGHT) {
        piece = select_army();
        notice = NOTICE_NO_ARMY;
    } else if (pressed & BUTTON_DOWN) {
        piece = command.sides.keep[player.side];
        select_piece(piece);
        if (piece == NO_PIECE && IS_FRONTIER) {
            player.mode = MODE_HOMEWARD;
            return;
        }
    } else if (IS_FRONTIER) {
        piece = alarm_ticks[0] && command.pieces.kind[alarm_piece[0]] ? alarm_piece[0]
                : FRONTIER.camp.phase == CAMP_AT_WAR                  ? CAMP_KEEP
                                                                      : NO_PIECE;
    } else {
        piece = alarm_ticks[player.side] ? alarm_piece[player.side]
                                         : command.sides.keep[player.side ^ 1];
    }
    if (piece == NO_PIECE) {
        refuse(command.outcome ? REFUSAL_MATCH_OVER : notice);
        return;
    }
    cursor_jump(piece);
    sound_play(EFFECT_SELECT);
}

static void go_back(void) {
    player.mode = MODE_POINT;
    player.notice = ORDER_ACCEPTED;
    sound_play(EFFECT_BACK);
}

static void use_menu(void) {
    selection_recount();
    menu_follow();
    if (player.mode == MODE_POINT) {
        return; // the press was meant for an item that has just gone
    }
    if (pressed & (BUTTON_B | BUTTON_SELECT)) {
        go_back();
    } else if (pressed & BUTTON_A) {
        order_item(player.what);
        if (player.mode == MODE_MENU || player.mode == MODE_JUMPS) {
            menu_point_at(player.choice);
        }
    } else {
        player.choice += pressed & (BUTTON_LEFT | BUTTON_UP) ? menu.count - 1 : 1;
        if (player.choice >= menu.count) {
            player.choice -= menu.count;
        }
        menu_point_at(player.choice);
        sound_play(EFFECT_MENU_MOVE);
    }
}

void press(uint8_t buttons) {
    pressed = buttons;
    if (pressed == PRESS_RUN) {
        order_run();
        return;
    }
    repeated = player.repeat_steps && pressed == player.last_button;
    player.last_button = pressed;
    player.repeat_steps = repeated && pressed != BUTTON_SELECT ? 0 : REPEAT_STEPS;
    if (player.mode != MODE_PLACE) {
        player.notice = ORDER_ACCEPTED;
    }
    player.notice_steps = 0;
    player.stale |= STALE_BAR;
    if ((pad_held[player.seat] & BUTTON_SELECT) && (pressed & BUTTON_DIRECTIONS)) {
        jump();
    } else if (player.mode == MODE_MENU || player.mode == MODE_JUMPS) {
        use_menu();
    } else if (player.mode != MODE_POINT) {
        if (pressed & BUTTON_A) {
            order_here();
        } else if (pressed == BUTTON_SELECT && IS_LAYING_CABLE) {
            order_cut();
        } else {
            go_back();
        }
    } else if (IS_FRONTIER && (pressed & (BUTTON_A | BUTTON_B)) &&
               ground_press(pressed & BUTTON_A ? BUTTON_A : BUTTON_B)) {
        return;
    } else if (pressed & BUTTON_A) {
        press_a();
    } else if (pressed & BUTTON_B) {
        order_obvious(repeated);
    } else {
        player.mode = MODE_MENU;
        menu_list();
        menu_point_at(0);
        sound_play(EFFECT_MENU_MOVE);
    }
}
