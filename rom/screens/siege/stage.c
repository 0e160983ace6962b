#include "screens/siege/stage.h"

#include "nes/frame.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "rules/progress/options.h"

#define BOTH_PAGES 0x1FF
#define HARD_SHAKE 8 // frames left, above which the picture jumps furthest

uint8_t stage_page;
uint8_t stage_x;
uint8_t stage_y;
uint8_t stage_shake;

void stage_reset(void) {
    stage_page = 0;
    stage_shake = 0;
    scroll_x = 0;
    scroll_y = 0;
}

void stage_turn_page(void) {
    stage_page ^= 1;
}

void stage_slide(uint8_t pixels) {
    stage_x -= pixels;
    scroll_x = (scroll_x + pixels) & BOTH_PAGES;
}

// The shake is vertical because the row that wraps into view is then the bar's black margin.
void stage_begin(void) {
    sprites_begin();
    scroll_y = 0;
    if (stage_shake != 0) {
        --stage_shake;
        if (stage_shake & 2 && !options.shake_is_off) {
            scroll_y = stage_shake > HARD_SHAKE ? 3 : 1;
        }
    }
    stage_y = STAGE_TOP - scroll_y;
}

uint16_t stage_nametable(void) {
    return stage_page ? VRAM_NAMETABLE_1 : VRAM_NAMETABLE_0;
}
