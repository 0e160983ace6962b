#include "screens/workshop/map/words.h"

#include <string.h>

#include "nes/vram.h"
#include "rules/workshop/map/draft.h"
#include "screens/workshop/bench.h"
#include "screens/workshop/map/brush.h"
#include "screens/workshop/map/match_parts.h"
#include "screens/workshop/map/settings.h"
#include "screens/workshop/map/stock.h"

#define ATTRIBUTE_ROW_BYTES 8
#define LOWER_BAR_ATTRIBUTES                                                                       \
    (VRAM_NAMETABLE_1 + VRAM_ATTRIBUTES + VIEW_BAR_ROW / 4 * ATTRIBUTE_ROW_BYTES)
#define NOTE_COLUMN 18
#define UNDER_COLUMN 8

uint8_t map_words_stale, map_complaint;

static uint8_t tint_shown;

static const char *const SIDES[COMMAND_SIDES] = {"Blue ", "Red "};
static const char *const COUNTED[TALLY_KEEPS] = {
    " starts", " mines", " men", " men", " buildings", " buildings", " men, buildings and mines"};

static void put_tabs(void) {
    static const char *const GROUPS[MAP_TABS] = {"", " Blue:", "", " Red:", "", " "};
    static const char *const NAMES[MAP_TABS] = {"Land", "men",       "buildings",
                                                "men",  "buildings", "Settings"};
    static uint8_t tab;
    for (tab = 0; tab < MAP_TABS; ++tab) {
        text_put(GROUPS[tab]);
        text_char(tab == bench.tab ? '[' : ' ');
        text_put(NAMES[tab]);
        text_char(tab == bench.tab ? ']' : ' ');
    }
}

static void put_name(uint8_t item) {
    static uint8_t kind;
    kind = item & THING_KIND_MASK;
    if (item < TERRAIN_WALL) {
        text_put_capitalised(command_terrain[kind].name);
    } else if (item < TERRAIN_KINDS) {
        text_put(SIDES[item == TERRAIN_SECOND_WALL]);
        text_put(command_buildings[BUILDING_WALL].name);
    } else if (item == THING_START) {
        text_put("Start");
    } else if (item == THING_MINE) {
        text_put_capitalised(command_buildings[kind].name);
    } else {
        text_put(SIDES[(item & PLACE_SECOND_SIDE) != 0]);
        text_put(item & PLACE_BUILDING ? command_buildings[kind].name : command_units[kind].name);
    }
}

static void put_tally(uint8_t tally) {
    text_number(map_draft.tallies[tally]);
    text_put(" of ");
    text_number(map_draft_limits[tally]);
    text_put(COUNTED[tally]);
}

static void put_choice(void) {
    static const char *const TERRAIN_NOTES[TERRAIN_KINDS] = {
        "Men walk and build only on this", "Bars the way. Gem pits go beside it",
        "Only a centipede gets across",    "Workers cut it for wood. It grows again",
        "Bars the way, and steams",        "Bars the way until it is broken",
        "Bars the way until it is broken"};
    static uint8_t item;
    item = map_brush.item;
    text_char(' ');
    put_name(item);
    text_pad(NOTE_COLUMN);
    if (item < TERRAIN_KINDS) {
        text_put(TERRAIN_NOTES[item]);
    } else if (item == THING_START) {
        put_tally(TALLY_STARTS);
        text_put(", each a keep and workers");
    } else if (item == THING_MINE) {
        put_tally(TALLY_MINES);
    } else {
        put_tally((item & PLACE_BUILDING ? TALLY_BUILDINGS : TALLY_UNITS) +
                  ((item & PLACE_SECOND_SIDE) != 0));
    }
}

static void put_start_owner(void) {
    static uint8_t side;
    if (!(map_draft.settings.options & MAP_STARTS_FIXED)) {
        text_put(", dealt by chance");
        return;
    }
    for (side = 0; side < COMMAND_SIDES; ++side) {
        if (map_draft.start_x[side] == map_brush.under_x &&
            map_draft.start_y[side] == map_brush.under_y) {
            text_put(" for ");
            text_put(SIDES[side]);
            return;
        }
    }
    text_put(", unused until the starts are random");
}

static void put_under(void) {
    text_number(bench.x);
    text_char(',');
    text_number(bench.y);
    text_pad(UNDER_COLUMN);
    put_name(map_brush.under);
    if (map_brush.under == THING_START) {
        put_start_owner();
    }
}

static void put_limit(uint8_t tally) {
    if (tally >= TALLY_UNITS && tally < TALLY_PLACEMENTS) {
        text_put(SIDES[(tally - TALLY_UNITS) % COMMAND_SIDES]);
    } else {
        text_put("A map ");
    }
    text_put("can have ");
    text_number(map_draft_limits[tally]);
    text_put(COUNTED[tally]);
    text_put(map_brush.item == THING_START && tally != TALLY_STARTS ? ", with those of its start"
                                                                    : ". Erase one");
}

static void put_complaint(void) {
    if (map_complaint >= FAULT_FULL) {
        put_limit(map_complaint - FAULT_FULL);
    } else if (map_complaint >= FAULT_NO_KEEP) {
        text_put(SIDES[map_complaint - FAULT_NO_KEEP]);
        text_put("has no keep. Press A to place a start");
    } else if (map_complaint == FAULT_HEMMED_IN) {
        text_put("This start's workers have no room. Clear a cell beside it");
    } else {
        text_put(map_complaint == FAULT_TAKEN ? "Something is in the way. B erases it"
                                              : "That needs bare grass. B clears the land");
    }
}

static void put_cursor_line(void) {
    text_char(' ');
    if (map_complaint) {
        put_complaint();
    } else if (bench_is_at_settings()) {
        map_settings_put_meaning();
    } else {
        put_under();
    }
}

static void put_keys(void) {
    text_char(' ');
    bench_put_keys();
}

static void put_choice_line(void) {
    if (bench_is_at_settings()) {
        map_settings_put_all();
    } else {
        put_choice();
    }
}

void map_words_write(void) {
    static void (*const WRITERS[BAR_LINES_IN_ALL])(void) = {put_tabs, put_choice_line,
                                                            put_cursor_line, put_keys};
    static uint8_t line, bit;
    for (line = 0, bit = 1; line < BAR_LINES_IN_ALL; ++line, bit <<= 1) {
        if (map_words_stale & bit) {
            map_words_stale ^= bit;
            bars_rewrite(line);
            WRITERS[line]();
            text_pad(TEXT_COLUMNS);
            return;
        }
    }
}

static void send_tint(void) {
    static uint8_t tint;
    tint = map_complaint ? TINT_LOSS : TINT_PLAIN;
    if (tint != tint_shown && vram_room >= VRAM_COST(ATTRIBUTE_ROW_BYTES)) {
        tint_shown = tint;
        memset(vram_queue + vram_packet(LOWER_BAR_ATTRIBUTES, ATTRIBUTE_ROW_BYTES), tint,
               ATTRIBUTE_ROW_BYTES);
    }
}

void map_words_send(void) {
    if (band_line < VIEW_LATE_LINE) {
        send_tint();
    }
    while (band_line < VIEW_LATE_LINE && bars_send()) {
    }
}

void map_words_open(void) {
    bars_open();
    tint_shown = TINT_PLAIN;
    for (map_words_stale = WORDS_ALL; map_words_stale;) {
        map_words_write();
    }
    bars_send_all();
    send_tint();
}
