#include "rules/siege/sweep.h"

#include "rules/siege/defenders.h"
#include "rules/siege/fire.h"
#include "rules/siege/journal.h"
#include "rules/siege/sapper.h"

ZERO_PAGE_BEGIN
int8_t siege_effort;
static uint8_t contents; // of the cell being visited
ZERO_PAGE_END

// Counts the cell's countdown down. True when it had already run out.
static uint8_t is_due(void) {
    if (contents < ONE_SWEEP)
        return 1;
    contents -= ONE_SWEEP;
    journal_note_site();
    siege.room.cells[siege_site] = contents;
    siege.stirred = 1;
    return 0;
}

// A keg or the prize falls a cell. A keg waits on the head of anyone beneath it.
static void drop_load(void) {
    static uint8_t beneath;

    siege_site += SIEGE_COLUMNS;
    beneath = siege_kind_of(siege_site);
    if (beneath != CELL_AIR && beneath != CELL_FUSE && beneath != CELL_LIT_FUSE)
        return;
    siege_effort -= EFFORT_OF_FIGURES + 2 * EFFORT_OF_CHANGE;
    siege.stirred = 1;
    if (contents != CELL_PRIZE && (siege_sapper_overlaps_site() || siege_defender_overlaps_site()))
        return;
    siege_put(contents);
    siege_site -= SIEGE_COLUMNS;
    siege_put(CELL_AIR);
}

static void visit(void) {
    siege_effort -= EFFORT_OF_LOOK;
    switch (SIEGE_KIND(contents)) {
    case CELL_MASONRY:
        siege_test_masonry();
        break;
    case CELL_SHAKING:
        if (is_due())
            siege_end_shudder();
        break;
    case CELL_FALLING:
        siege_drop_masonry();
        break;
    case CELL_LIT_FUSE:
        if (is_due()) {
            siege_burn_out_fuse();
            siege_effort = 0;
        }
        break;
    case CELL_LIT_KEG:
        if (is_due()) {
            siege_explode();
            siege_effort = 0;
        } else {
            drop_load();
        }
        break;
    default:
        drop_load();
    }
}

void siege_sweep(void) {
    if (siege.sweep_rest)
        --siege.sweep_rest;
    if (siege.blast_rows) {
        siege_spread_blast();
        return;
    }
    if (!siege.sweep_cell) {
        if (siege.sweep_rest || !siege.stirred)
            return;
        siege.stirred = 0;
        siege.sweep_tests = siege.undermined;
        siege.undermined = 0;
        siege.sweep_heard = 0;
        siege.sweep_cell = SIEGE_CELLS;
        siege.sweep_rest = SWEEP_STEPS;
    }

    siege_effort = SWEEP_EFFORT;
    do {
        siege_site = siege.sweep_cell;
        contents = siege_seek_restless();
        siege.sweep_cell = siege_site;
        if (contents == CELL_AIR)
            return;
        visit();
    } while (siege_effort > 0);
}
