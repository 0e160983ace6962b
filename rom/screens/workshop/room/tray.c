#include "screens/workshop/room/tray.h"

#include "rules/siege/siege.h"
#include "rules/workshop/room_draft.h"
#include "screens/siege/easel.h"
#include "screens/siege/sheets.h"
#include "screens/workshop/bench.h"

#define SETTINGS (SETTING_CARRY + SIEGE_MATERIALS)

// Air is no piece: B erases.
static const uint8_t first_pieces[] = {CELL_AIR + 1, CELL_EXIT, DRAFT_DEFENDER, DRAFT_PIECES};

static uint8_t *const values[SETTINGS] = {&siege.room.goal,     &siege.room.theme,
                                          &siege.room.sky,      &siege.room.carry[0],
                                          &siege.room.carry[1], &siege.room.carry[2]};
static const uint8_t value_counts[SETTING_CARRY] = {SIEGE_GOALS, SIEGE_THEMES, SIEGE_SKIES};
static const uint8_t goal_looks[SIEGE_GOALS] = {LOOK_OPEN_EXIT, LOOK_PRIZE, LOOK_TARGET};

static uint8_t n, item;

void tray_fill(void) {
    bench.tabs = ROOM_TABS;
    for (n = 0; n != TAB_ROOM; ++n) {
        item = (first_pieces + 1)[n] - first_pieces[n];
        bench.things[n] = item;
    }
    bench.things[TAB_ROOM] = SETTINGS;
}

uint8_t tray_piece(void) {
    return first_pieces[bench.tab] + bench.thing;
}

void tray_choose_piece(uint8_t piece) {
    for (bench.tab = TAB_FOES; piece < first_pieces[bench.tab]; --bench.tab) {
    }
    bench.thing = piece - first_pieces[bench.tab];
    bench.stale = BENCH_STALE_ALL;
}

void tray_adjust(void) {
    uint8_t *const value = values[bench.thing];

    item = bench.thing < SETTING_CARRY ? value_counts[bench.thing] : SIEGE_CARRY_LIMIT + 1;
    if (++*value == item) {
        *value = 0;
    }
    bench.stale = BENCH_STALE_ALL;
}

static uint8_t picture_of_setting(void) {
    switch (n) {
    case SETTING_GOAL:
        return goal_looks[siege.room.goal];
    case SETTING_THEME:
        return LOOK_TURF;
    case SETTING_SKY:
        return PICTURE_SKY;
    }
    return n + (PICTURE_MATERIAL - SETTING_CARRY);
}

static uint8_t picture_of_piece(void) {
    item = first_pieces[bench.tab] + n;
    if (item >= DRAFT_DEFENDER) {
        return item + (PICTURE_DEFENDER - DRAFT_DEFENDER);
    }
    return item == DRAFT_START ? PICTURE_SAPPER : item + PICTURE_OF_CELL;
}

void tray_show(void) {
    easel.count = bench.things[bench.tab];
    easel.is_tray_open = bench.is_tray_open;
    for (n = 0; n != easel.count; ++n) {
        item = bench.tab == TAB_ROOM ? picture_of_setting() : picture_of_piece();
        easel.pictures[n] = item;
    }
}
