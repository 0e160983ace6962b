#include "rules/siege/grid.h"

#include "rules/siege/journal.h"
#include "rules/siege/light.h"

ZERO_PAGE_BEGIN
uint8_t siege_site;
uint8_t siege_probe_y;
ZERO_PAGE_END

void siege_report(uint8_t event) {
    static uint8_t kind;

    kind = event;
    siege.event_kind[siege.next_event] = kind;
    siege.event_cell[siege.next_event] = siege_site;
    ++siege.next_event;
    siege.next_event = siege.next_event & (SIEGE_EVENT_RING - 1);
}

void siege_put(uint8_t contents) {
    static uint8_t before, after;

    after = contents;
    before = SIEGE_KIND(siege.room.cells[siege_site]);
    journal_note_site();
    siege.room.cells[siege_site] = after;
    siege.stirred = 1;
    siege.changed_cell[siege.next_change] = siege_site;
    ++siege.next_change;
    siege.next_change = siege.next_change & (SIEGE_CHANGE_RING - 1);

    after = SIEGE_KIND(after);
    if (siege_cell_flags[before] & CELL_IS_SOLID && !(siege_cell_flags[after] & CELL_IS_SUPPORT))
        siege.undermined = siege.sweep_tests = 1;
    if (IS_NIGHT && siege_cell_optics[before] ^ siege_cell_optics[after])
        siege_disturb_light(siege_site);
    if (after == CELL_FUSE || after == CELL_LIT_FUSE)
        ++siege.fuse_laid;
    if (before == CELL_FUSE || before == CELL_LIT_FUSE)
        --siege.fuse_laid;
    if (before == CELL_TARGET) {
        --siege.targets_left;
        siege_report(EVENT_TARGET_DOWN);
    }
}

void siege_clear(void) {
    switch (siege_kind_of(siege_site)) {
    case CELL_BURIED_EXIT:
        siege_put(CELL_EXIT);
        break;
    case CELL_BURIED_PRIZE:
        siege_put(CELL_PRIZE);
        break;
    case CELL_FORD:
        siege_put(CELL_WATER);
        break;
    default:
        siege_put(CELL_AIR);
    }
}
