#include "screens/workshop/bench.h"

#include <string.h>

#include "nes/pads.h"
#include "nes/sound.h"
#include "ui/menu.h"
#include "ui/text.h"

#define TOOLS (BUTTON_A | BUTTON_B)

WORKSHOP_KEPT_BEGIN
Bench bench;
static uint8_t last_things[BENCH_MOST_TABS]; // what was chosen when each tab was left
static uint8_t stroke;                       // the one of TOOLS that paints as the cursor moves
static uint8_t is_tray_used;                 // since Select went down
static uint8_t pressed;
WORKSHOP_KEPT_END

void bench_begin(void) {
    bench.is_tray_open = 0;
    bench.stale = BENCH_STALE_ALL;
    stroke = 0;
    memset(last_things, 0, sizeof last_things);
}

static void switch_tray(void) {
    bench.is_tray_open ^= 1;
    bench.stale = BENCH_STALE_ALL;
    stroke = 0;
    is_tray_used = 0;
}

// One step round a ring of choices, back or on.
static uint8_t turned(uint8_t choice, uint8_t count, uint8_t is_back) {
    sound_play(EFFECT_MENU_MOVE);
    if (is_back) {
        return (choice == 0 ? count : choice) - 1;
    }
    return ++choice == count ? 0 : choice;
}

static void choose(void) {
    if (pressed & (BUTTON_UP | BUTTON_DOWN)) {
        last_things[bench.tab] = bench.thing;
        bench.tab = turned(bench.tab, bench.tabs, pressed & BUTTON_UP);
        bench.thing = last_things[bench.tab];
        bench.stale = BENCH_STALE_ALL;
    } else if (pressed & (BUTTON_LEFT | BUTTON_RIGHT)) {
        bench.thing = turned(bench.thing, bench.things[bench.tab], pressed & BUTTON_LEFT);
        bench.stale |= BENCH_STALE_CHOICE;
    }
}

// A tap of Select leaves the tray open. Held while the pad chooses, it closes it on release.
static uint8_t use_tray(void) {
    if (pressed & BUTTON_START) {
        return BENCH_LEAVE;
    }
    if (pressed & BUTTON_B) {
        switch_tray();
        return BENCH_PICK_UP;
    }
    if (pressed & BUTTON_SELECT || (is_tray_used && !(pad_held[0] & BUTTON_SELECT)) ||
        (pressed & BUTTON_A && !bench_is_at_settings())) {
        sound_play(EFFECT_ACCEPT);
        switch_tray();
        return BENCH_NOTHING;
    }
    if (pressed && pad_held[0] & BUTTON_SELECT) {
        is_tray_used = 1;
    }
    choose();
    return pressed & BUTTON_A ? BENCH_ADJUST : BENCH_NOTHING;
}

// Returns whether it moved.
static uint8_t move_cursor(void) {
    const uint8_t x = bench.x, y = bench.y;
    if (pressed & BUTTON_LEFT && bench.x != 0) {
        --bench.x;
    } else if (pressed & BUTTON_RIGHT && bench.x + 1 < bench.columns) {
        ++bench.x;
    }
    if (pressed & BUTTON_UP && bench.y != 0) {
        --bench.y;
    } else if (pressed & BUTTON_DOWN && bench.y + 1 < bench.rows) {
        ++bench.y;
    }
    return x != bench.x || y != bench.y;
}

uint8_t bench_read_pad(void) {
    pressed = menu_repeat();
    if (bench.is_tray_open) {
        return use_tray();
    }
    if (pressed & BUTTON_SELECT) {
        sound_play(EFFECT_MENU_MOVE);
        switch_tray();
        return pressed & BUTTON_START ? BENCH_LEAVE : BENCH_NOTHING;
    }
    if (pressed & BUTTON_START) {
        return BENCH_TEST;
    }
    stroke = pressed & TOOLS ? pressed & TOOLS : stroke & pad_held[0];
    if (!move_cursor() && !(pressed & TOOLS)) {
        return BENCH_NOTHING;
    }
    if (stroke & BUTTON_B) {
        return BENCH_ERASE;
    }
    if (!bench_is_at_settings()) {
        return stroke ? BENCH_PLACE : BENCH_NOTHING;
    }
    return pressed & BUTTON_A ? BENCH_ADJUST : BENCH_NOTHING;
}

void bench_put_gap(uint8_t tab) {
    text_char(tab == bench.tab ? '[' : tab == bench.tab + 1 ? ']' : ' ');
}

void bench_put_keys(void) {
    if (bench.is_tray_open) {
        text_put("Up/Down:Tab    ");
    }
    text_put(bench_is_at_settings() ? "A:Change" : bench.is_tray_open ? "A:Take" : "A:Place");
    text_put(bench.is_tray_open ? "   B:Copy   Start:Save, exit"
                                : "   B:Erase   Select:Menu   Start:Test");
    text_pad(TEXT_COLUMNS);
}
