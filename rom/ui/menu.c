#include "ui/menu.h"

#include "nes/pads.h"
#include "nes/sound.h"

#define FIRST_REPEAT_FRAMES 18
#define REPEAT_FRAMES 6

uint8_t menu_move(uint8_t choice, uint8_t count) {
    uint8_t moved = choice;
    if (pad_pressed[0] & BUTTON_UP) {
        moved = (choice == 0 ? count : choice) - 1;
    } else if (pad_pressed[0] & (BUTTON_DOWN | BUTTON_SELECT)) {
        moved = choice + 1 == count ? 0 : choice + 1;
    }
    if (moved != choice) {
        sound_play(EFFECT_MENU_MOVE);
    }
    return moved;
}

uint8_t menu_repeat(void) {
    static uint8_t frames_left;

    if (pad_pressed[0]) {
        frames_left = FIRST_REPEAT_FRAMES;
    } else if (--frames_left == 0) {
        frames_left = REPEAT_FRAMES;
        return pad_held[0] & BUTTON_DIRECTIONS;
    }
    return pad_pressed[0];
}
