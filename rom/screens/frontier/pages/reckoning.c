#include "screens/frontier/pages/reckoning.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "screens/command/pages/card.h"
#include "screens/command/pages/heading.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/pavilion.h"
#include "screens/frontier/pages/figures.h"
#include "ui/menu.h"

#define VERDICT_ROW 19

// The rules have already raised the best to the score, if it was less.
static uint8_t is_best(void) {
    uint8_t digit, any = 0;
    for (digit = 0; digit != COUNT_DIGITS; ++digit) {
        if (SAVED.score[digit] != SAVED.best[digit]) {
            return 0;
        }
        any |= SAVED.score[digit];
    }
    return any != 0;
}

static void print_verdict(void) {
    page_row = VERDICT_ROW;
    page_ink = INK_PLAIN;
    print_centred("Your Keep has fallen, and the expedition is over");
    if (is_best()) {
        page_ink = INK_BRIGHT;
        print_centred("No expedition has done better!");
    } else {
        page_begin_line();
        text_put("The best score is still ");
        put_count(SAVED.best);
        page_centre_line();
    }
}

void reckoning_page(void) {
    page_open();
    heading_draw(HEADING_DEFEAT);
    heading_put_sprites();
    card_draw(CARD_FRONTIER, 0);
    card_light(0, is_best());
    print_score_table();
    print_verdict();
    page_row = PAGE_KEYS_ROW;
    page_ink = INK_BRIGHT;
    print_centred("A:Go on");
    fade_in_quickly();
    while (!(pad_pressed[0] & MENU_ACCEPT)) {
        pavilion_animate();
        frame_end();
    }
    page_close(1);
}
