#include "rules/siege/siege.h"

#include <string.h>

#include "buttons.h"
#include "rules/siege/defenders.h"
#include "rules/siege/journal.h"
#include "rules/siege/light.h"
#include "rules/siege/sapper.h"
#include "rules/siege/sweep.h"
#include "rules/siege/work.h"

SIEGE_RAM_BEGIN
SiegeState siege;
SIEGE_RAM_END

ZERO_PAGE_BEGIN
uint8_t siege_pad;
ZERO_PAGE_END

static uint8_t goal_is_met(void) {
    if (siege.room.goal == GOAL_STEAL)
        return !siege.prizes_left;
    if (siege.room.goal == GOAL_DESTROY)
        return !siege.targets_left;
    return 1;
}

static void count_site(void) {
    if (siege.room.cells[siege_site] == CELL_EXIT)
        siege.exit_cell = siege_site;
    else if (siege.room.cells[siege_site] == CELL_PRIZE)
        ++siege.prizes_left;
    else if (siege.room.cells[siege_site] == CELL_TARGET)
        ++siege.targets_left;
}

// Most cells are of the kinds before the exit, and a start must fit in a frame.
static void take_stock(void) {
    siege_site = SIEGE_CELLS;
    do {
        --siege_site;
        if (siege.room.cells[siege_site] >= CELL_EXIT)
            count_site();
    } while (siege_site);
}

void siege_lay_out(void) {
    memset((uint8_t *)&siege + sizeof siege.room, 0, sizeof siege - sizeof siege.room);
    journal_begin(0);
    take_stock();
    siege.exit_open = goal_is_met();
    siege.stirred = siege.undermined = 1;
    siege.x = SIEGE_CELL_X(siege.room.start);
    siege.y = SIEGE_CELL_Y(siege.room.start);
    if (SIEGE_COLUMN(siege.room.start) >= SIEGE_COLUMNS / 2)
        siege.facing = FACING_LEFT;
    siege_place_defenders();
    siege_find_stance();
    siege_pad = 0;
    siege_mark_work();
}

void siege_start(void) {
    siege_lay_out();
    siege_settle_light();
}

static void choose_next_piece(void) {
    if (++siege.piece == SIEGE_PIECES)
        siege.piece = PIECE_BLOCK;
    siege_report_at_sapper(EVENT_PIECE);
}

static void pass_time(void) {
    static uint8_t works;

    works = WAS_RELEASED(BUTTON_B) && siege.work < WORK_FIRST_REFUSAL;
    if (siege_reaches_prize()) {
        journal_note_action();
        siege_take_prize();
    } else if (works) {
        journal_note_action();
    }
    if (siege.swing)
        --siege.swing;
    // Work takes the sweep's share of the step.
    if (works) {
        siege_do_work();
    } else {
        if (WAS_RELEASED(BUTTON_B))
            siege_report_at_sapper(EVENT_REFUSE);
        siege_sweep();
    }
    if (siege.phase != PHASE_PLAYING)
        return;

    siege_move_sapper();
    siege_meet_cell();
    siege_move_defenders();
    if (IS_NIGHT)
        siege_spread_light();
    if (!siege.exit_open && goal_is_met()) {
        siege.exit_open = 1;
        siege_site = siege.exit_cell;
        siege_report(EVENT_EXIT_OPEN);
    }
}

void siege_step(uint8_t pad) {
    siege_pad = pad & (uint8_t)~BUTTON_START;
    if (siege.phase > PHASE_PLAYING)
        return;
    if (siege.phase == PHASE_PLAYING || siege_pad & (uint8_t)~BUTTON_SELECT) {
        siege.phase = PHASE_PLAYING;
        pass_time();
    }
    if (WAS_RELEASED(BUTTON_SELECT))
        choose_next_piece();
    siege_mark_work();
    siege.held = siege_pad;
}
