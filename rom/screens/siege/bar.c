#include "screens/siege/bar.h"

#include <string.h>

#include "nes/frame.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "rules/siege/siege.h"
#include "screens/shelf/shelf.h"
#include "screens/siege/sheets.h"
#include "screens/siege/siege_screen.h"
#include "screens/siege/sprite_sheet.h"
#include "screens/siege/stage.h"

// One line of text holds four fields. These are their first tiles in it.
#define BAR_TILES TEXT_ALL_TILES
#define NAME 0
#define GOAL (NAME + SIEGE_NAME_LIMIT / 2)
#define ACTION (GOAL + 7)
#define SELECT (ACTION + BAR_SAYING_TILES)
#define HINT_TILE (FIRST_BAR_TILE + BAR_TILES)
#define HINT_TILES (SIEGE_HINT_LIMIT / 2)

#define BAR_ROWS 3
#define ROW_TILES 32
#define PIECE_X 132
#define LABEL_GAP 3
#define EXPLAIN_FRAMES 90
#define TAP_FRAMES 10 // B held for less changes no words

static const char goals[SIEGE_GOALS][15] = {"REACH THE GATE", "STEAL THE GOLD", "WRECK TARGETS"};
static const char select_label[] = "SELECT";

enum {
    SAY_BUILD = SIEGE_WORKS,
    SAY_LACK = SAY_BUILD + SIEGE_PIECES,
    SAY_KINDS = SAY_LACK + SIEGE_PIECES,
    SAY_HOW_TO_AIM = WORK_BUILD, // these two works are said by piece, which frees their places
    SAY_RELEASE = WORK_NO_MATERIAL
};
static const char sayings[SAY_KINDS][2 * BAR_SAYING_TILES + 1] = {
    "A:JUMP  B:DIG",        "A:JUMP  HOLD B:AIM",  "A:JUMP  B:LIGHT",     "FIND FIRM FOOTING",
    "CANNOT REACH THERE",   "TOO HARD TO DIG",     "NO ROOM THERE",       "PAD:AIM  LET GO:ACT",
    "NOTHING TO FIX IT TO", "A GUARD IS THERE",    "A:JUMP  B:BLOCK",     "A:JUMP  B:LADDER",
    "A:JUMP  B:KEG",        "A:JUMP  B:FUSE",      "A BLOCK NEEDS EARTH", "A LADDER NEEDS WOOD",
    "A KEG NEEDS POWDER",   "ALL THE FUSE IS LAID"};

static const uint8_t material_inks[SIEGE_MATERIALS] = {INK_GOLD, INK_GOLD, INK_WHITE};
static const uint8_t piece_labels[SIEGE_PIECES] = {PIECE_LABELS};

TextLine bar_hint;
static TextLine fields;
static uint8_t said;
static uint8_t explaining; // frames for which `said` must stay

static void say(uint8_t saying) {
    if (saying != said) {
        said = saying;
        text_at(&fields, 2 * ACTION);
        text_put(sayings[said]);
        text_pad(2 * SELECT);
    }
}

void bar_write_name(void) {
    text_at(&fields, 2 * NAME);
    shelf_put_name(siege_room_number);
    text_pad(2 * GOAL);
    text_at(&fields, 2 * SELECT);
    text_put(select_label);
    said = SAY_KINDS;
    explaining = 0;
}

void bar_write_hint(void) {
    text_at(&bar_hint, 0);
    shelf_put_hint(siege_room_number);
    text_pad(TEXT_COLUMNS);
}

void bar_show(void) {
    static uint16_t nametable;

    nametable = stage_nametable();
    text_place(nametable + VRAM_AT(0, 2, 1), FIRST_BAR_TILE + NAME, GOAL - NAME);
    text_place(nametable + VRAM_AT(0, 13, 1), FIRST_BAR_TILE + GOAL, ACTION - GOAL);
    text_place(nametable + VRAM_AT(0, 2, 2), FIRST_BAR_TILE + ACTION, SELECT - ACTION);
    text_place(nametable + VRAM_AT(0, 13, 2), FIRST_BAR_TILE + SELECT, BAR_TILES - SELECT);
    text_place(nametable + VRAM_AT(0, 2, 3), HINT_TILE, HINT_TILES);
}

void bar_hide(void) {
    static uint8_t row;

    for (row = 1; row <= BAR_ROWS; ++row) {
        memset(vram_queue + vram_packet(VRAM_AT(stage_nametable(), 0, row), ROW_TILES), BLANK_TILE,
               ROW_TILES);
    }
}

static uint8_t saying_for_work(void) {
    if (siege.work == WORK_BUILD) {
        return SAY_BUILD + siege.piece;
    }
    if (siege.work == WORK_NO_MATERIAL) {
        return SAY_LACK + siege.piece;
    }
    return siege.work;
}

void bar_explain(void) {
    if (siege.work >= WORK_FIRST_REFUSAL) {
        say(saying_for_work());
        explaining = EXPLAIN_FRAMES;
    }
}

static void say_what_b_does(void) {
    static uint8_t aiming;

    if (siege.pose == POSE_AIM) {
        explaining = 0;
        if (aiming < TAP_FRAMES) {
            ++aiming;
        } else {
            say(siege.work < WORK_FIRST_REFUSAL ? SAY_RELEASE : saying_for_work());
        }
        return;
    }
    aiming = 0;
    if (siege.work < WORK_FIRST_REFUSAL) {
        explaining = 0;
        say(saying_for_work());
    } else if (explaining != 0) {
        --explaining;
    } else {
        say(SAY_HOW_TO_AIM);
    }
}

void bar_update(uint8_t most_tiles) {
    static uint8_t goal;

    if (said == SAY_KINDS || (siege.exit_open && goal != GOAL_ESCAPE)) {
        goal = siege.exit_open ? GOAL_ESCAPE : siege.room.goal;
        text_at(&fields, 2 * GOAL);
        text_put(goals[goal]);
        text_pad(2 * ACTION);
    }
    say_what_b_does();
    if (fields.first_unsent != fields.columns) {
        text_at(&fields, 0);
        text_send(most_tiles);
    }
    if (bar_hint.first_unsent != bar_hint.columns) {
        text_at(&bar_hint, 0);
        text_send(most_tiles);
    }
}

void bar_write_all(void) {
    text_open(&fields, FIRST_BAR_TILE * VRAM_TILE_BYTES + TEXT_PLANE_1, BAR_TILES);
    text_open(&bar_hint, HINT_TILE * VRAM_TILE_BYTES, HINT_TILES);
    bar_write_name();
    bar_write_hint();
    bar_update(BAR_TILES);
    bar_show();
}

void bar_draw(void) {
    static uint8_t n, tile;

    sprite_x = BAR_COUNTER_X;
    sprite_y = BAR_COUNTER_Y - scroll_y;
    for (n = 0; n < SIEGE_MATERIALS; ++n) {
        sprite_flags = material_inks[n];
        sprite_put(ICON_MATERIALS + n);
        sprite_x += 8;
        sprite_flags = INK_WHITE;
        sprite_put(ICON_DIGITS + siege.room.carry[n]);
        sprite_x += BAR_COUNTER_PITCH - 8;
    }

    sprite_x = PIECE_X;
    sprite_y += 8;
    sprite_flags = INK_GOLD;
    sprite_put(ICON_PIECES + siege.piece);
    sprite_x += LABEL_GAP;
    sprite_flags = INK_WHITE;
    tile = piece_labels[siege.piece];
    for (n = 0; n < LABEL_TILES; ++n) {
        sprite_x += 8;
        sprite_put(tile);
        ++tile;
    }
}
