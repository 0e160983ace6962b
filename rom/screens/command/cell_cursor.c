#include "screens/command/cell_cursor.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "screens/command/cursor.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"

#define CENTRED(place) ((uint8_t)((place) & ~(PACES_PER_CELL - 1)) | PACES_PER_CELL / 2)
#define TAP_STEPS 10 // that a press may last and still be a tap
#define RUNNING 10   // of player.run: past the creep with which Command's cursor starts

static void hop(uint8_t pressed, uint8_t axis) {
    static uint8_t place;
    place = CENTRED((&player.x)[axis]);
    if (pressed) {
        place += pressed & (BUTTON_LEFT | BUTTON_UP) ? -PACES_PER_CELL : PACES_PER_CELL;
    }
    if ((uint8_t)(place - (&player.camera_x)[axis]) < view_spans[axis] - 1) {
        (&player.x)[axis] = place;
    }
}

// player.settling counts down the wait after a tap.
void cell_cursor_steer(uint8_t held) {
    static uint8_t pressed;
    pressed = pad_pressed[player.seat] & held;
    if (!held || (pressed && (player.settling || !player.run))) {
        if (pressed || player.run) {
            hop(pressed & (BUTTON_LEFT | BUTTON_RIGHT), 0);
            hop(pressed & (BUTTON_UP | BUTTON_DOWN), 1);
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
