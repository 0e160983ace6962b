#include "screens/workshop/room/room_editor.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "rules/siege/siege.h"
#include "rules/workshop/room_draft.h"
#include "screens/siege/easel.h"
#include "screens/workshop/bench.h"
#include "screens/workshop/room/room_slot.h"
#include "screens/workshop/room/room_words.h"
#include "screens/workshop/room/tray.h"
#include "screens/workshop/workshop_screen.h"

// A change is saved in the last two of so many quiet frames.
#define SAVE_FRAMES 60
#define SAVE_AT_ONCE 2

static uint8_t frames_to_save; // 0 when all is saved
static uint8_t action, cell, piece;

// The par was for the room as it came.
static void note_change(void) {
    siege.room.par = 0;
    frames_to_save = SAVE_FRAMES;
}

static void refuse(uint8_t saying, uint8_t detail) {
    sound_play(EFFECT_REFUSE);
    room_words_say(saying, detail);
}

static void show_afresh(void) {
    tray_show();
    easel.cursor = SIEGE_CELL(bench.x, bench.y);
    easel.chosen = bench.thing;
    easel_open();
    room_words_open();
    fade_in_quickly();
    workshop_page = WORKSHOP_ROOM_EDITOR;
}

static void hide(void) {
    workshop_page = WORKSHOP_BUSY;
    fade_out_quickly();
}

static void put(void) {
    switch (room_draft_put(&siege.room, cell, piece)) {
    case DRAFT_CHANGED:
        sound_play(piece == CELL_AIR          ? EFFECT_DIG
                   : piece < DRAFT_CELL_KINDS ? EFFECT_BUILD
                                              : EFFECT_PLACE);
        note_change();
        easel_touch(cell);
        if (room_draft_vacated != SIEGE_OUTSIDE) {
            easel_touch(room_draft_vacated);
        }
        break;
    case DRAFT_ON_START:
        refuse(SAY_ON_START, 0);
        break;
    case DRAFT_TOO_MANY:
        refuse(SAY_TOO_MANY, 0);
        break;
    default:
        if (piece >= DRAFT_DEFENDER && pad_pressed[0] & BUTTON_A) {
            sound_play(EFFECT_SWITCH_PIECE);
            room_draft_turn(&siege.room, cell);
            note_change();
        }
    }
}

static void pick_up(void) {
    piece = room_draft_piece_at(&siege.room, cell);
    if (piece == CELL_AIR) {
        refuse(SAY_NOTHING_HERE, 0);
    } else {
        sound_play(EFFECT_PICK_UP);
        tray_choose_piece(piece);
    }
}

// A theme or a sky needs other tiles, which can only be loaded in the dark.
static void adjust(void) {
    sound_play(EFFECT_SWITCH_PIECE);
    tray_adjust();
    note_change();
    if (bench.thing == SETTING_GOAL) {
        easel_touch(cell);
    } else if (bench.thing < SETTING_CARRY) {
        hide();
        show_afresh();
    }
}

// Returns whether the room may be tested. If not, it is saved, and what it lacks is put in hand.
static uint8_t approve(void) {
    piece = room_draft_flaw(&siege.room);
    if (piece == CELL_AIR) {
        return 1;
    }
    refuse(SAY_FLAW, piece);
    tray_choose_piece(piece);
    frames_to_save = SAVE_AT_ONCE;
    return 0;
}

// Returns whether editing goes on.
static uint8_t obey(void) {
    switch (action) {
    case BENCH_PLACE:
        piece = tray_piece();
        put();
        break;
    case BENCH_ERASE:
        piece = CELL_AIR;
        put();
        break;
    case BENCH_PICK_UP:
        pick_up();
        break;
    case BENCH_ADJUST:
        adjust();
        break;
    case BENCH_TEST:
        return !approve();
    case BENCH_LEAVE:
        return 0;
    }
    return 1;
}

static void follow_bench(void) {
    if (bench.stale & BENCH_STALE_TRAY) {
        if (easel.is_tray_open | bench.is_tray_open) {
            easel_touch_tray();
        }
        tray_show();
    }
    easel.cursor = cell;
    easel.chosen = bench.thing;
    room_words_renew(bench.stale);
    bench.stale = 0;
}

// Either half may run a little into the next frame, so the picture is handed over first.
static void save_half(void) {
    frame_submit();
    if (frames_to_save != 0) {
        room_slot_pack(&siege.room);
    } else {
        room_slot_save(workshop_slot);
    }
    frame_await();
}

// A long job waits for a quiet frame, whose sprites then stay as they were.
static void show_frame(void) {
    const uint8_t is_quiet = action == BENCH_NOTHING && !bench.stale;
    if (is_quiet && cell == easel.cursor) {
        if (easel_take_long_step()) {
            easel_end_frame();
            return;
        }
        if (frames_to_save != 0 && --frames_to_save < SAVE_AT_ONCE) {
            save_half();
            return;
        }
    }
    follow_bench();
    easel_draw_sprites();
    room_words_update(is_quiet);
    easel_end_frame();
}

static void open_room(uint8_t arrival, uint8_t actions) {
    room_slot_load(workshop_slot, &siege.room);
    if (arrival == EDITOR_FROM_LIST) {
        bench.columns = SIEGE_COLUMNS;
        bench.rows = SIEGE_ROWS;
        bench.x = SIEGE_COLUMNS / 2;
        bench.y = SIEGE_ROWS / 2;
        tray_fill();
        tray_choose_piece(CELL_EARTH);
    } else if (arrival == EDITOR_AFTER_WIN) {
        room_words_say(SAY_SOLVED, actions);
    }
    bench_begin();
    show_afresh();
}

uint8_t room_editor_edit(uint8_t arrival, uint8_t actions) {
    open_room(arrival, actions);
    for (;;) {
        // A message outlasts the cursor's moves, so that it can be read while they mend the room.
        if (pad_pressed[0] & (uint8_t)~BUTTON_DIRECTIONS) {
            room_words_say(SAY_CHOICE, 0);
        }
        action = bench_read_pad();
        cell = SIEGE_CELL(bench.x, bench.y);
        if (!obey()) {
            break;
        }
        show_frame();
    }
    sound_play(action == BENCH_TEST ? EFFECT_ACCEPT : EFFECT_BACK);
    hide();
    room_slot_pack(&siege.room);
    room_slot_save(workshop_slot);
    return action;
}
