#include "screens/workshop/map/map_editor.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "rules/progress/slots.h"
#include "rules/workshop/map/draft.h"
#include "screens/workshop/bench.h"
#include "screens/workshop/map/brush.h"
#include "screens/workshop/map/map_slot.h"
#include "screens/workshop/map/match_parts.h"
#include "screens/workshop/map/outline.h"
#include "screens/workshop/map/scene.h"
#include "screens/workshop/map/settings.h"
#include "screens/workshop/map/stock.h"
#include "screens/workshop/map/tray.h"
#include "screens/workshop/map/words.h"

#define FIRST_COLUMN 7
#define FIRST_ROW 6

static uint8_t is_unsaved;
static uint8_t is_judged, judged_x, judged_y;

static void complain(uint8_t fault) {
    map_complaint = fault;
    map_words_stale |= WORDS_CURSOR;
}

static void judge(void) {
    if (!is_judged || judged_x != bench.x || judged_y != bench.y) {
        is_judged = 1;
        judged_x = bench.x;
        judged_y = bench.y;
        map_brush_judge();
        map_words_stale |= WORDS_CURSOR;
    }
}

static void note_edit(uint8_t effect) {
    sound_play(effect);
    is_unsaved = 1;
    is_judged = 0;
    map_words_stale |= WORDS_CHOICE;
}

// A stroke passes over obstacles in silence, but not over a limit.
static void place(void) {
    if (map_brush_place()) {
        note_edit(map_brush.item & IS_THING ? EFFECT_PLACE : EFFECT_BUILD);
    } else if (map_brush.fault && !map_complaint &&
               (pad_pressed[0] & BUTTON_A || map_brush.fault >= FAULT_FULL)) {
        sound_play(EFFECT_REFUSE);
        complain(map_brush.fault);
    }
}

static void take_in_hand(uint8_t item) {
    stock_choose(item);
    bench.stale = BENCH_STALE_ALL;
}

static void carry_out(uint8_t action) {
    switch (action) {
    case BENCH_PLACE:
        place();
        break;
    case BENCH_ERASE:
        if (map_brush_erase()) {
            note_edit(EFFECT_DIG);
        }
        break;
    case BENCH_PICK_UP:
        sound_play(EFFECT_PICK_UP);
        take_in_hand(map_brush.under);
        break;
    case BENCH_ADJUST:
        map_settings_adjust();
        note_edit(EFFECT_SWITCH_PIECE);
    }
}

static void follow_bench(void) {
    if (bench.stale & BENCH_STALE_TRAY) {
        map_tray_renew();
    }
    if (bench.stale) {
        map_words_stale |= bench.stale == BENCH_STALE_CHOICE ? WORDS_CHOICE : WORDS_ALL;
        bench.stale = is_judged = 0;
    }
}

static void paint_sprites(void) {
    paint_begin();
    map_tray_paint();
    camera_read();
    sprite_flags = bench_is_at_settings() ? PAINT_SELECTED
                   : map_brush.fault      ? PAINT_RED
                                          : PAINT_GREEN;
    outline_paint(map_brush.size);
    paint_field();
}

static void draw_editor(void) {
    static uint8_t tray;
    outline_move();
    tray = map_tray_draw();
    if (tray == TRAY_COMPOSED) {
        return;
    }
    if (tray == TRAY_SENT) {
        paint_sprites();
        return;
    }
    view_begin();
    if (band_line < VIEW_MIDDLE_LINE && tray != TRAY_HIDDEN) {
        view_follow(0);
    }
    view_finish(1);
    paint_sprites();
    map_words_send();
}

static uint8_t is_slow(uint8_t action) {
    return action == BENCH_ADJUST || bench.stale & BENCH_STALE_TRAY ||
           (action == BENCH_PLACE && map_brush.item == THING_START);
}

// As in a match, the picture is handed over first, and an edit may then run into the next frame.
// The picture stays as it is for a frame that begins late, or whose edit needs nearly two.
static uint8_t edit_frame(void) {
    static uint8_t action;
    action = bench_read_pad();
    if (band_line <= MARGIN_LINES && !is_slow(action)) {
        draw_editor();
    }
    frame_submit();
    // A complaint outlasts the cursor's moves, so that it can be read while they mend the map.
    if (pad_pressed[0] & (uint8_t)~BUTTON_DIRECTIONS && map_complaint) {
        complain(FAULT_NONE);
    }
    follow_bench();
    judge();
    if (action) {
        carry_out(action);
    } else if (frame_ready) {
        map_words_write();
    }
    frame_await();
    return action;
}

static void show_editor(void) {
    bench_begin();
    bench.stale = is_judged = 0;
    judge();
    outline_open();
    scene_open();
    map_tray_open();
    map_words_open();
    paint_sprites();
    fade_in_quickly();
}

static void hide_editor(void) {
    fade_out_quickly();
    view_close();
    if (is_unsaved) {
        map_slot_save();
        is_unsaved = 0;
    }
}

// The cursor goes to a start that is at fault, and one that is missing is put in hand.
static uint8_t refuse_test(void) {
    complain(map_draft_flaw());
    if (map_complaint == FAULT_HEMMED_IN) {
        bench.x = map_draft.fault_x;
        bench.y = map_draft.fault_y;
    } else if (map_complaint) {
        take_in_hand(THING_START);
    }
    return map_complaint;
}

// Saving takes some frames, so a test that is refused still blinks if there is something to save.
static uint8_t edit(void) {
    static uint8_t action;
    for (;;) {
        action = edit_frame();
        if (action == BENCH_LEAVE || (action == BENCH_TEST && !refuse_test())) {
            return action;
        }
        if (action == BENCH_TEST) {
            sound_play(EFFECT_REFUSE);
            if (is_unsaved) {
                hide_editor();
                show_editor();
            }
        }
    }
}

uint8_t map_editor_edit(void) {
    static uint8_t is_test;
    is_unsaved = map_slot_load() != SLOT_FULL;
    if (!bench.tabs) {
        stock_open();
        bench.x = FIRST_COLUMN;
        bench.y = FIRST_ROW;
        bench.thing = TERRAIN_ROCK;
    }
    bench.columns = map_draft.settings.width;
    bench.rows = map_draft.settings.height;
    music_play(SONG_MAP);
    show_editor();
    is_test = edit() == BENCH_TEST;
    sound_play(is_test ? EFFECT_ACCEPT : EFFECT_BACK);
    hide_editor();
    return is_test;
}
