#include "screens/command/control.h"

#include "nes/bands.h"
#include "nes/frame.h"
#include "nes/pads.h"
#include "screens/command/cell_cursor.h"
#include "screens/command/cursor.h"
#include "screens/command/orders/presses.h"
#include "screens/command/player.h"
#include "screens/command/shows/effects.h"
#include "screens/command/view.h"

#define DRAG_PACES 3 // a thumb that slips makes no box
#define ACTION_BUTTONS (BUTTON_A | BUTTON_B | BUTTON_SELECT)
#define BUTTONS_ACROSS (BUTTON_LEFT | BUTTON_RIGHT)

static uint8_t held, pressed;

static void count_down(void) {
    player.repeat_steps = player.repeat_steps > frame_steps ? player.repeat_steps - frame_steps : 0;
    if (!player.notice_steps) {
        return;
    }
    if (player.notice_steps > frame_steps) {
        player.notice_steps -= frame_steps;
        return;
    }
    player.notice_steps = 0;
    if (player.mode != MODE_PLACE) {
        player.notice = ORDER_ACCEPTED;
    }
    player.stale |= STALE_BUTTONS;
}

static void steer(void) {
    if (IS_FRONTIER && player.mode != MODE_BOX) {
        cell_cursor_steer(held & BUTTON_DIRECTIONS);
        return;
    }
    if (held & BUTTON_DIRECTIONS) {
        cursor_move(held);
        return;
    }
    player.run = 0;
    if (player.settling) {
        --player.settling;
        if (player.hover < MAX_UNITS && player.mode == MODE_POINT) {
            cursor_settle(player.hover);
        }
    }
}

// One way at a time, so that each cell of the run shares a side with the last.
static void draw_run(void) {
    const uint8_t before = player.x ^ player.y;
    if ((held & BUTTONS_ACROSS) && (held & (BUTTON_UP | BUTTON_DOWN))) {
        held &= frame_clock & 1 ? ~BUTTONS_ACROSS : ~(BUTTON_UP | BUTTON_DOWN);
    }
    steer();
    pressed &= ACTION_BUTTONS;
    if (!pressed && ((before ^ player.x ^ player.y) & PACES_PER_CELL)) {
        pressed = PRESS_RUN;
    }
}

static uint8_t far_apart(uint8_t one, uint8_t other) {
    return (uint8_t)(one - other + DRAG_PACES) > 2 * DRAG_PACES;
}

static void change_mode(uint8_t mode) {
    player.mode = mode;
    player.stale |= STALE_BAR;
}

// What comes of holding a button, or letting it go.
static uint8_t follow_held(void) {
    if (player.mode == MODE_POINT) {
        if (!(held & BUTTON_A)) {
            player.anchor_x = NO_ANCHOR;
        } else if (player.anchor_x != NO_ANCHOR && (held & BUTTON_DIRECTIONS) &&
                   (far_apart(player.x, player.anchor_x) || far_apart(player.y, player.anchor_y))) {
            change_mode(MODE_BOX);
        }
    } else if (player.mode == MODE_BOX) {
        if (!(held & BUTTON_A)) {
            close_box();
            return 1;
        }
    } else if (player.mode == MODE_MENU) {
        if ((held & BUTTON_SELECT) && !player.repeat_steps) {
            change_mode(MODE_JUMPS);
        }
    } else if (player.mode == MODE_JUMPS && !(held & BUTTON_SELECT)) {
        change_mode(MODE_MENU);
    }
    return 0;
}

static void act(void) {
    player.mark = SHOW_NOTHING;
    press(pressed);
    if (player.mark) {
        effect_answer();
    }
}

// An order is acknowledged now all the same. Its own mark takes over in the next picture.
static void put_off(void) {
    player.put_off = pressed;
    if (pressed == BUTTON_B && player.mode == MODE_POINT) {
        player.mark = SHOW_GO;
        effect_answer();
    }
}

void control_catch_up(void) {
    while (player.put_off || other_player.put_off) {
        if (!player.put_off) {
            player_swap();
        }
        pressed = player.put_off;
        player.put_off = 0;
        act();
    }
}

// In Frontier A may open all round a number, which takes over half a frame.
static uint8_t is_late(void) {
    return band_line >= (IS_FRONTIER && (pressed & BUTTON_A) ? view_top[0] : VIEW_MIDDLE_LINE);
}

uint8_t control_read(uint8_t is_second) {
    held = pad_held[player.seat];
    pressed = pad_pressed[player.seat] & ~BUTTON_START;
    if (player.repeat_steps || player.notice_steps) {
        count_down();
    }
    if (player.mode == MODE_MENU || (held & BUTTON_SELECT)) {
        player.run = 0;
    } else if (player.mode == MODE_PLACE && player.choice && (held & BUTTON_A)) {
        draw_run();
    } else {
        steer();
        pressed &= ACTION_BUTTONS;
    }
    if (!pressed || player.mode == MODE_BOX) {
        return follow_held();
    }
    if (is_second || is_late()) {
        put_off();
    } else {
        act();
    }
    return 1;
}
