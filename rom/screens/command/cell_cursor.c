#include "screens/command/cell_cursor.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "screens/command/cursor.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"

#define CENTRED(place) ((uint8_t)((place) & ~(PACES_PER_CELL - 1)) | PACES_PER_CELL / 2)
#define TAP_STEPS 10 // that a press may last and still be a tap
#define RUNNING 10   // of player.run: past the creep with which Command's cursor starts

// Along one axis, whose direction may have been pressed. It stays in view.
static uint8_t hopped(uint8_t from, uint8_t pressed, uint8_t camera, uint8_t span) {
    static uint8_t place;
    place = CENTRED(from);
    if (pressed) {
        place += pressed & (BUTTON_LEFT | BUTTON_UP) ? -PACES_PER_CELL : PACES_PER_CELL;
    }
    return (uint8_t)(place - camera) < (uint8_t)(span - 1) ? place : from;
}

// player.settling counts down the wait after a tap.
void cell_cursor_steer(uint8_t held) {
    static uint8_t pressed;
    pressed = pad_pressed[player.seat] & held;
    if (!held || (pressed && (player.settling || !player.run))) {
        if (pressed || player.run) {
            player.x = hopped(player.x, pressed & (BUTTON_LEFT | BUTTON_RIGHT), player.camera_x,
                              view_spans[0]);
            player.y = hopped(player.y, pressed & (BUTTON_UP | BUTTON_DOWN), player.camera_y,
                              view_spans[1]);
            player.centring = 0;
        }
        player.run = 0;
        player.settling = pressed ? TAP_STEPS : 0;
    } else if (player.settling > frame_steps) {
        player.settling -= frame_steps;
    } else {
        if (player.run < RUNNING) {
            player.run = RUNNING;
        }
        cursor_move(held);
        player.settling = 0;
    }
}
