#include "screens/siege/bar.h"

#include <string.h>

#include "nes/deadline.h"
#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "rules/siege/siege.h"
#include "screens/shelf/shelf.h"
#include "screens/siege/effects.h"
#include "screens/siege/sheets.h"
#include "screens/siege/siege_screen.h"
#include "screens/siege/sprite_sheet.h"
#include "screens/siege/stage.h"
#include "screens/tour/tour.h"

#define NAME_TILES (SIEGE_NAME_LIMIT / 2)
#define GOAL_TILES 7
#define SAYING_TILES 10
#define SCORE_TILES 3
#define HINT_TILES (SIEGE_HINT_LIMIT / 2)

#define BAR_ROWS (STAGE_TOP / 8)
#define ROW_TILES 32
#define ROW_ATTRIBUTES 8
#define WORDS_MARGIN 2 // tiles
#define NEWS_ROW 3
#define SELECT_X 104
#define LABEL_GAP 3
#define SCORE_COLUMN 26
#define MEDAL_X (SCORE_COLUMN * 8 - 12)
#define MEDAL_RISE 24 // pixels above the sapper, or below him where the bar is in the way
#define EXPLAIN_FRAMES 90
#define TAP_FRAMES 10   // B held for less changes no words
#define TELL_FRAMES 120 // for which news outlasts the next press
#define TILES_AT_ONCE 5

static const char goals[SIEGE_GOALS][15] = {"Reach the exit", "Steal the gold", "Wreck targets"};

// From TELL_UNDONE on.
static const char setbacks[][9] = {"Undone",  "Spiked",   "Drowned", "Caught",
                                   "Crushed", "Blown up", "Shot",    "Shelled"};

enum {
    SAY_BUILD = SIEGE_WORKS,
    SAY_LACK = SAY_BUILD + SIEGE_PIECES,
    SAY_SNUFF = SAY_LACK + SIEGE_PIECES,
    SAY_KINDS,
    SAY_HOW_TO_AIM = WORK_BUILD, // these two works are said by piece, which frees their places
    SAY_RELEASE = WORK_NO_MATERIAL
};
static const char sayings[SAY_KINDS][2 * SAYING_TILES + 1] = {
    "A:Jump   B:Dig",       "A:Jump   Hold B:Aim",  "A:Jump   B:Light",  "Find firm footing",
    "Cannot reach there",   "Too hard to dig",      "No room there",     "Pad:Aim  Let go:Act",
    "Nothing to fix it to", "A foe is there",       "A:Jump   B:Block",  "A:Jump   B:Ladder",
    "A:Jump   B:Keg",       "A:Jump   B:Fuse",      "Blocks need earth", "Ladders need wood",
    "Kegs need powder",     "All the fuse is laid", "A:Jump   B:Snuff"};

static const uint8_t material_inks[SIEGE_MATERIALS] = {INK_GOLD, INK_GOLD, INK_WHITE};
static const uint8_t piece_labels[SIEGE_PIECES] = {PIECE_LABELS};

TextLine bar_hint;
static uint8_t name_line[TEXT_LINE_BYTES(NAME_TILES)], goal_line[TEXT_LINE_BYTES(GOAL_TILES)],
    saying_line[TEXT_LINE_BYTES(SAYING_TILES)], score_line[TEXT_LINE_BYTES(SCORE_TILES)];
static uint8_t said;
static uint8_t explaining; // frames for which `said` must stay
static uint8_t goal;
static uint8_t actions;
static uint8_t news; // what the third line tells
static uint8_t news_written;
static uint8_t news_frames;

// In the order of their tiles.
enum {
    LINE_NAME,
    LINE_GOAL,
    LINE_SAYING,
    LINE_SCORE,
    LINE_HINT,
    LINES
};
static void *const lines[LINES] = {name_line, goal_line, saying_line, score_line, &bar_hint};
static const uint8_t line_tiles[LINES] = {NAME_TILES, GOAL_TILES, SAYING_TILES, SCORE_TILES,
                                          HINT_TILES};
// The goal and the hint are in the paler colour, to be read first.
static const uint8_t line_planes[LINES] = {TEXT_PLANE_1, 0, TEXT_PLANE_1, TEXT_PLANE_1, 0};
static const uint8_t line_places[LINES] = {VRAM_AT(0, 2, 1), VRAM_AT(0, 13, 1), VRAM_AT(0, 2, 2),
                                           VRAM_AT(0, SCORE_COLUMN, 2), VRAM_AT(0, 2, NEWS_ROW)};

static TextLine *pen_line;
static uint8_t line, tile;

static void put_pen(uint8_t number) {
    text_at(pen_line = lines[number], 0);
}

static void say(uint8_t saying) {
    if (saying != said) {
        said = saying;
        put_pen(LINE_SAYING);
        text_put(sayings[said]);
        text_pad(TEXT_COLUMNS);
    }
}

static uint8_t goal_now(void) {
    return siege.exit_open ? GOAL_ESCAPE : siege.room.goal;
}

static void write_goal(void) {
    goal = goal_now();
    put_pen(LINE_GOAL);
    text_put(goals[goal]);
    text_pad(TEXT_COLUMNS);
}

static void write_score(void) {
    actions = siege.actions;
    put_pen(LINE_SCORE);
    text_number(actions);
    if (siege.room.par != 0) {
        text_char('/');
        text_number(siege.room.par);
    }
    text_pad(TEXT_COLUMNS);
}

static void write_verdict(void) {
    text_put("Solved. Actions: ");
    text_number(siege.actions);
    if (siege.room.par != 0) {
        text_put("   Par: ");
        text_number(siege.room.par);
        text_put(news == TELL_MEDAL ? "   A medal!" : "   Match it for a medal");
    }
}

static void write_news(void) {
    news_written = 1;
    put_pen(LINE_HINT);
    if (news == TELL_HINT) {
        shelf_put_hint(siege_room_number);
    } else if (news == TELL_FALL) {
        text_put("The fortress falls!");
    } else if (news == TELL_NO_UNDO) {
        text_put("Nothing to undo. Select+Start: restart");
    } else if (news == TELL_WAY_BACK) {
        text_put("Stuck? Select+Left: undo. Select+Start: restart");
    } else if (news == TELL_RESTARTED) {
        text_put("A fresh start. Time waits for a press");
    } else if (news < TELL_UNDONE) {
        write_verdict();
    } else {
        text_put(setbacks[news - TELL_UNDONE]);
        text_put(". Time waits for you. Select+Left: undo more");
    }
    text_pad(TEXT_COLUMNS);
}

void bar_tell(uint8_t tidings) {
    news = tidings;
    news_written = 0;
    news_frames = TELL_FRAMES;
}

#ifndef BOARD_UNROM
static uint8_t tour_seconds;

// On the Tour, the time left stands in place of the name.
static void write_clock(void) {
    tour_seconds = tour_seconds_left;
    put_pen(LINE_NAME);
    tour_write_clock();
    text_pad(TEXT_COLUMNS);
}
#endif

void bar_write_room(void) {
    put_pen(LINE_NAME);
    shelf_put_name(siege_room_number);
    text_pad(TEXT_COLUMNS);
#ifndef BOARD_UNROM
    if (IS_TOURING) {
        write_clock();
    }
#endif
    write_goal();
    write_score();
    said = SAY_KINDS;
    say(SAY_HOW_TO_AIM);
    explaining = 0;
    news = TELL_HINT;
    write_news();
}

void bar_show(void) {
    tile = FIRST_BAR_TILE;
    for (line = 0; line < LINES; ++line) {
        text_place(stage_nametable() + line_places[line], tile, line_tiles[line]);
        tile += line_tiles[line];
    }
}

// Blanks so many tiles from a place, and the same in the bar's rows below.
static void blank_rows(uint8_t place, uint8_t tiles) {
    tile = tiles;
    for (line = place; line < BAR_ROWS * ROW_TILES; line += ROW_TILES) {
        memset(vram_queue + vram_packet(stage_nametable() + line, tile), BLANK_TILE, tile);
    }
}

void bar_hide(void) {
    blank_rows(VRAM_AT(0, WORDS_MARGIN, 1), ROW_TILES - 2 * WORDS_MARGIN);
}

void bar_clear(void) {
    blank_rows(0, ROW_TILES);
    memset(vram_queue + vram_packet(stage_nametable() + VRAM_ATTRIBUTES, ROW_ATTRIBUTES),
           GROUP_TEXT, ROW_ATTRIBUTES);
}

static uint8_t saying_for_work(void) {
    if (siege.work == WORK_BUILD) {
        return SAY_BUILD + siege.piece;
    }
    if (siege.work == WORK_NO_MATERIAL) {
        return SAY_LACK + siege.piece;
    }
    if (siege.work == WORK_DIG && siege.room.cells[siege.mark] == CELL_LANTERN) {
        return SAY_SNUFF;
    }
    return siege.work;
}

void bar_explain(void) {
    if (siege.work >= WORK_FIRST_REFUSAL) {
        say(saying_for_work());
        explaining = EXPLAIN_FRAMES;
        if (siege.work == WORK_NO_MATERIAL && siege.actions >= siege.room.par) {
            bar_tell(TELL_WAY_BACK);
        }
    }
}

static void say_what_b_does(void) {
    static uint8_t aiming;

    // An undo leaves him in the pose, with no button to let go.
    if (siege.pose == POSE_AIM && pad_held[0] & BUTTON_B) {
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

static uint8_t can_send(void) {
    return vram_room >= (uint8_t)(VRAM_COST(TILES_AT_ONCE * TEXT_TILE_COST) + line_tiles[line]) &&
           deadline_ahead();
}

uint8_t bar_send_words(uint8_t is_shown) {
    static uint8_t has_more;

    for (line = 0; line < LINES; ++line) {
        pen_line = lines[line];
        if (pen_line->first_unsent == pen_line->columns) {
            continue;
        }
        if (!can_send()) {
            return 0;
        }
        put_pen(line);
        text_is_hurried = 1;
        do {
            has_more = text_send(TILES_AT_ONCE);
        } while (has_more && can_send());
        text_is_hurried = 0;
        if (is_shown) {
            text_reveal(stage_nametable() + line_places[line], BLANK_TILE);
        }
        if (has_more) {
            return 0;
        }
    }
    return 1;
}

// It waits for a frame with the room to change a whole saying at once.
void bar_update(void) {
    if (vram_room < SAYING_TILES * TEXT_TILE_COST + VRAM_COST(SAYING_TILES) || !deadline_ahead()) {
        return;
    }
    if (!news_written) {
        write_news();
    } else if (actions != siege.actions) {
        write_score();
    } else if (goal_now() != goal) {
        write_goal();
#ifndef BOARD_UNROM
    } else if (IS_TOURING && tour_seconds != tour_seconds_left) {
        write_clock();
#endif
    } else {
        say_what_b_does();
    }
    if (news >= TELL_NO_UNDO && siege.phase == PHASE_PLAYING && --news_frames == 0) {
        bar_tell(TELL_HINT);
    }
    bar_send_words(1);
}

void bar_write_all(void) {
    tile = FIRST_BAR_TILE;
    for (line = 0; line < LINES; ++line) {
        text_open(lines[line], tile * VRAM_TILE_BYTES + line_planes[line], line_tiles[line]);
        tile += line_tiles[line];
    }
    bar_write_room();
    for (line = 0; line < LINES; ++line) {
        put_pen(line);
        text_send(TEXT_ALL_TILES);
    }
    bar_show();
}

static void put_half_medal(void) {
    sprite_put_front(ICON_MEDAL_RIBBON);
    sprite_y += 8;
    sprite_put_front(ICON_MEDAL_DISC);
    sprite_y -= 8;
}

void bar_put_medal(void) {
    sprite_flags = INK_GOLD;
    put_half_medal();
    sprite_x += 8;
    sprite_flags = INK_GOLD | SPRITE_FLIP_X;
    put_half_medal();
}

static void put_label(uint8_t first_tile) {
    static uint8_t n;

    tile = first_tile;
    sprite_flags = INK_WHITE;
    for (n = LABEL_TILES; n != 0; --n) {
        sprite_put(tile);
        sprite_x += 8;
        ++tile;
    }
}

static void draw_medals(void) {
    if (siege.room.par != 0) {
        sprite_x = MEDAL_X;
        sprite_flags = siege.actions <= siege.room.par ? INK_GOLD : INK_WHITE;
        sprite_put(ICON_MEDAL);
    }
    if (news == TELL_MEDAL) {
        sprite_x = siege.x;
        sprite_y = effects_ending < MEDAL_RISE ? effects_ending : MEDAL_RISE;
        if (siege.y >= MEDAL_RISE) {
            sprite_y = -sprite_y;
        }
        sprite_y += siege.y;
        sprite_y += stage_y;
        bar_put_medal();
    }
}

void bar_draw(void) {
    static uint8_t n;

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

    sprite_x = SELECT_X;
    sprite_y += 8;
    put_label(ICON_SELECT);
    sprite_x += LABEL_GAP;
    sprite_flags = INK_GOLD;
    sprite_put(ICON_PIECES + siege.piece);
    sprite_x += 8 + LABEL_GAP;
    put_label(piece_labels[siege.piece]);
    draw_medals();
}
