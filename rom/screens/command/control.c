#include "screens/command/control.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/sound.h"
#include "screens/command/cursor.h"
#include "screens/command/events.h"
#include "screens/command/orders.h"
#include "screens/command/player.h"
#include "screens/command/selection.h"
#include "screens/command/words/menu.h"

#define REPEAT_STEPS 22 // a press this soon after the same one is "twice"
#define DRAG_PACES 3    // a thumb that slips makes no box
#define NO_ANCHOR 0     // the cursor never gets there
#define ACTION_BUTTONS (BUTTON_A | BUTTON_B | BUTTON_SELECT)

static uint8_t held, pressed, repeated;

static void press_a(void) {
    cursor_look();
    player.settling = 0;
    player.anchor_x = player.x;
    player.anchor_y = player.y;
    if (repeated && player.unit_count == 1 && player.hover < UNITS_PER_SIDE) {
        select_kind_in_view(command.pieces.kind[player.hover]);
    } else if (!PLAYER_OWNS(player.hover)) {
        select_piece(NO_PIECE);
        sound_play(EFFECT_MENU_MOVE);
        return;
    } else {
        select_piece(player.hover);
    }
    sound_play(EFFECT_SELECT);
}

static void press_b(void) {
    cursor_look();
    if (repeated && player.action == ACTION_MARCH) {
        player.action = ACTION_WALK;
    }
    order_action();
}

static void jump(void) {
    static uint8_t piece, refusal;
    player.mode = MODE_POINT;
    if (pressed & BUTTON_LEFT) {
        piece = select_idle_worker();
        refusal = REFUSAL_NO_IDLE_WORKER;
    } else if (pressed & BUTTON_RIGHT) {
        piece = select_army();
        refusal = REFUSAL_NO_ARMY;
    } else if (pressed & BUTTON_DOWN) {
        piece = command.sides.keep[OWN_SIDE];
        select_piece(piece);
    } else {
        piece = alarm_raised ? alarm_piece : command.sides.keep[ENEMY_SIDE];
    }
    if (piece == NO_PIECE) {
        refuse(refusal);
        return;
    }
    cursor_jump(piece);
    sound_play(EFFECT_SELECT);
}

static void close_menu(void) {
    player.mode = MODE_POINT;
    sound_play(EFFECT_BACK);
}

static void use_menu(void) {
    menu_list();
    if (!menu.count || (pressed & (BUTTON_B | BUTTON_SELECT))) {
        close_menu();
    } else if (pressed & BUTTON_A) {
        order_menu_choice();
    } else {
        if (pressed & (BUTTON_LEFT | BUTTON_UP)) {
            player.choice += menu.count - 1;
        } else {
            ++player.choice;
        }
        if (player.choice >= menu.count) {
            player.choice -= menu.count;
        }
        sound_play(EFFECT_MENU_MOVE);
    }
}

static void press(void) {
    repeated = player.repeat_steps && pressed == player.last_button;
    player.last_button = pressed;
    player.repeat_steps = repeated ? 0 : REPEAT_STEPS;
    if (player.mode != MODE_PLACE) {
        player.refusal = ORDER_ACCEPTED;
    }
    player.refusal_steps = 0;
    if ((held & BUTTON_SELECT) && (pressed & BUTTON_DIRECTIONS)) {
        jump();
    } else if (player.mode == MODE_MENU) {
        use_menu();
    } else if (player.mode == MODE_PLACE) {
        if (pressed & BUTTON_A) {
            order_site();
        } else {
            player.refusal = ORDER_ACCEPTED;
            close_menu();
        }
    } else if (pressed & BUTTON_A) {
        press_a();
    } else if (pressed & BUTTON_B) {
        press_b();
    } else {
        player.mode = MODE_MENU;
        player.choice = 0;
        sound_play(EFFECT_MENU_MOVE);
    }
}

static void count_down(void) {
    static uint8_t steps;
    steps = frame_steps;
    do {
        if (player.repeat_steps) {
            --player.repeat_steps;
        }
        if (player.refusal_steps && !--player.refusal_steps) {
            if (player.mode != MODE_PLACE) {
                player.refusal = ORDER_ACCEPTED;
            }
            player.stale |= STALE_BUTTONS | STALE_DETAIL;
        }
    } while (--steps);
}

static uint8_t far_apart(uint8_t one, uint8_t other) {
    return (uint8_t)(one - other + DRAG_PACES) > 2 * DRAG_PACES;
}

static uint8_t begins_box(void) {
    if (!(held & BUTTON_A)) {
        player.anchor_x = NO_ANCHOR;
    } else if (player.anchor_x != NO_ANCHOR && (held & BUTTON_DIRECTIONS) &&
               (far_apart(player.x, player.anchor_x) || far_apart(player.y, player.anchor_y))) {
        player.mode = MODE_BOX;
        return 1;
    }
    return 0;
}

// Returns whether it did anything.
static uint8_t release(void) {
    if (player.mode == MODE_BOX && !(held & BUTTON_A)) {
        player.mode = MODE_POINT;
        select_box();
        sound_play(player.unit_count ? EFFECT_SELECT : EFFECT_BACK);
        return 1;
    }
    // With nothing to offer, the menu lists the jumps for as long as Select is held.
    if (player.mode == MODE_MENU && !(held & BUTTON_SELECT)) {
        menu_list();
        if (!menu.count) {
            player.mode = MODE_POINT;
            return 1;
        }
    }
    return 0;
}

void control_read(void) {
    held = pad_held[player.seat];
    pressed = pad_pressed[player.seat] & ~BUTTON_START;
    count_down();
    if (player.mode == MODE_MENU || (held & BUTTON_SELECT)) {
        player.run = 0;
    } else {
        cursor_move(held & BUTTON_DIRECTIONS);
        pressed &= ACTION_BUTTONS;
    }
    if (player.mode == MODE_BOX) {
        pressed = 0;
    }
    if (pressed) {
        press();
    } else if (player.mode == MODE_POINT) {
        if (!begins_box()) {
            return;
        }
    } else if (!release()) {
        return;
    }
    player.stale |= STALE_BUTTONS | STALE_DETAIL;
}
