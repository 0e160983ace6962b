#include "screens/workshop/room/room_words.h"

#include "nes/deadline.h"
#include "nes/vram.h"
#include "rules/progress/options.h"
#include "rules/siege/legend.h"
#include "rules/siege/siege.h"
#include "rules/workshop/room_draft.h"
#include "screens/siege/sheets.h"
#include "screens/workshop/bench.h"
#include "screens/workshop/room/tray.h"
#include "ui/text.h"

#define MARGIN 2 // tiles
#define TABS_TILES 14
#define CHOICE_TILES 18
#define KEYS_TILES 26
#define TILES_AT_ONCE 3
#define ROOM_TO_SEND (TILES_AT_ONCE * TEXT_TILE_COST + VRAM_COST(KEYS_TILES))
#define PLACE(line) VRAM_AT(VRAM_NAMETABLE_0, MARGIN, (line) + 1)

// In the order of their rows.
enum {
    LINE_TABS,
    LINE_CHOICE,
    LINE_KEYS,
    LINES
};
static const uint8_t line_tiles[LINES] = {TABS_TILES, CHOICE_TILES, KEYS_TILES};
static const uint8_t line_planes[LINES] = {TEXT_PLANE_1, 0, TEXT_PLANE_1};

#define CELL_ROW(kind, letter, name, material, flags) name,
#define LEGEND_ROW(letter, name) name,
static const char *const cell_names[] = {SIEGE_CELL_TABLE};
static const char *const defender_names[] = {SIEGE_DEFENDER_LEGEND};
static const char *const goal_names[] = {SIEGE_GOAL_NAMES};
static const char *const sky_names[] = {SIEGE_SKY_NAMES};
static const char *const theme_names[] = {SIEGE_THEME_NAMES};
static const char *const material_names[] = {SIEGE_MATERIAL_NAMES};
static const char *const tab_names[ROOM_TABS] = {"Ground", "Things", "Foes", "Room"};
static const char *const start_name = "start";

// From CELL_BEDROCK to DRAFT_START.
static const char *const uses[DRAFT_START] = {"never yields",
                                              "dug, it gives a block",
                                              "dug, it gives a ladder",
                                              "falls when undermined",
                                              "climbed, or dug away",
                                              "fatal",
                                              "fatal, but a block fills it",
                                              "a room has one",
                                              "for the goal 'steal'",
                                              "for the goal 'destroy'",
                                              "dug, it gives a keg",
                                              "digs like earth",
                                              "gives light at night",
                                              "where the sapper begins"};
static const char *const aims[SIEGE_GOALS] = {" by the exit", " every prize", " every target"};

static TextLine lines[LINES];
static uint8_t is_stale[LINES];
static uint8_t saying, detail;
static uint8_t n, has_time;

static void put_piece(uint8_t piece) {
    if (piece >= DRAFT_DEFENDER) {
        text_put_capitalised(defender_names[piece - DRAFT_DEFENDER]);
        text_put(": place him twice to turn him");
    } else {
        text_put_capitalised(piece == DRAFT_START ? start_name : cell_names[piece]);
        text_put(": ");
        text_put(uses[piece - CELL_BEDROCK]);
    }
}

static void put_setting(const SiegeRoom *room, uint8_t setting) {
    switch (setting) {
    case SETTING_GOAL:
        text_put("Goal: ");
        text_put(goal_names[room->goal]);
        break;
    case SETTING_THEME:
        text_put("Theme: ");
        text_put(theme_names[room->theme]);
        break;
    case SETTING_SKY:
        text_put("Sky: ");
        text_put(sky_names[room->sky]);
        break;
    default:
        text_put_capitalised(material_names[setting - SETTING_CARRY]);
        text_put(" carried at the start: ");
        text_number(room->carry[setting - SETTING_CARRY]);
    }
}

void room_words_put_settings(const SiegeRoom *room) {
    put_setting(room, SETTING_GOAL);
    for (n = SETTING_THEME; n != SETTING_CARRY; ++n) {
        text_put("   ");
        put_setting(room, n);
    }
}

void room_words_put_flaw(uint8_t flaw) {
    text_put("No ");
    text_put(cell_names[flaw]);
    if (flaw != CELL_EXIT) {
        text_put(" to ");
        text_put(goal_names[flaw == CELL_PRIZE ? GOAL_STEAL : GOAL_DESTROY]);
    }
}

static void put_saying(void) {
    switch (saying) {
    case SAY_ON_START:
        text_put("That is the start: move it first");
        return;
    case SAY_TOO_MANY:
        text_put("A room holds ");
        text_number(SIEGE_DEFENDER_LIMIT);
        text_put(" foes: erase one first");
        return;
    case SAY_NOTHING_HERE:
        text_put("Nothing to copy there");
        return;
    case SAY_FLAW:
        room_words_put_flaw(detail);
        text_put(": place one");
        return;
    case SAY_SOLVED:
        text_put("Solved! Actions: ");
        text_number(detail);
        return;
    }
    if (bench.tab != TAB_ROOM) {
        put_piece(tray_piece());
        return;
    }
    put_setting(&siege.room, bench.thing);
    if (bench.thing == SETTING_GOAL) {
        text_put(aims[siege.room.goal]);
    }
}

static void put_tabs(void) {
    static uint8_t tab;

    for (tab = 0; tab != ROOM_TABS; ++tab) {
        bench_put_gap(tab);
        text_put(tab_names[tab]);
    }
    bench_put_gap(ROOM_TABS);
}

static void write_line(void) {
    is_stale[n] = 0;
    if (n == LINE_TABS) {
        put_tabs();
    } else if (n == LINE_CHOICE) {
        put_saying();
    } else {
        bench_put_keys();
    }
    text_pad(TEXT_COLUMNS);
}

void room_words_say(uint8_t new_saying, uint8_t new_detail) {
    if (new_saying != saying || new_saying != SAY_CHOICE) {
        is_stale[LINE_CHOICE] = 1;
    }
    saying = new_saying;
    detail = new_detail;
}

void room_words_renew(uint8_t stale) {
    is_stale[LINE_CHOICE] |= stale & BENCH_STALE_CHOICE;
    is_stale[LINE_TABS] |= stale & BENCH_STALE_TRAY;
    is_stale[LINE_KEYS] |= stale & BENCH_STALE_KEYS;
}

// Writing or measuring wide words takes longer than the deadline allows for, so it can only be
// the first job of a quiet frame. Writing is also its last.
static uint8_t may_take_long(void) {
    const uint8_t had_time = has_time;
    has_time = 0;
    return had_time || options.font != FONT_WIDE;
}

// The keys' line is as slow to write in any font.
static uint8_t may_write(void) {
    return (has_time || n != LINE_KEYS) && may_take_long();
}

static uint8_t can_send(void) {
    return vram_room >= ROOM_TO_SEND && deadline_ahead() && (text_is_measured() || may_take_long());
}

void room_words_update(uint8_t is_quiet) {
    has_time = is_quiet;
    for (n = 0; n != LINES && deadline_ahead(); ++n) {
        text_at(&lines[n], 0);
        if (is_stale[n] && may_write()) {
            write_line();
            if (options.font == FONT_WIDE) {
                return;
            }
        }
        if (text_send(0) && can_send()) {
            has_time = 0;
            while (text_send(TILES_AT_ONCE) && can_send()) {
            }
            text_reveal(PLACE(n), BLANK_TILE);
        }
    }
}

void room_words_open(void) {
    static uint8_t tile;

    tile = FIRST_BAR_TILE;
    for (n = 0; n != LINES; ++n) {
        text_place(PLACE(n), tile, line_tiles[n]);
        text_open(&lines[n], tile * VRAM_TILE_BYTES + line_planes[n], line_tiles[n]);
        write_line();
        text_send(TEXT_ALL_TILES);
        tile += line_tiles[n];
    }
}
