#include "rules/siege/sapper.h"

#include "buttons.h"

uint8_t siege_sapper_cell(void) {
    siege_probe_y = (uint8_t)(siege.y + HALF_CELL);
    return siege_cell_at(SAPPER_MIDDLE);
}

uint8_t siege_sapper_overlaps_site(void) {
    static uint8_t gap; // offset so that every overlap is a small number

    gap = SIEGE_CELL_Y(siege_site);
    gap -= siege.y;
    gap += SIEGE_CELL_SIZE - 1;
    if (gap >= 2 * SIEGE_CELL_SIZE - 1)
        return 0;
    gap = SIEGE_CELL_X(siege_site);
    gap -= siege.x;
    gap += SIEGE_CELL_SIZE - 1 - SAPPER_INSET;
    if (gap >= 2 * (SIEGE_CELL_SIZE - SAPPER_INSET) - 1)
        return 0;
    return 1;
}

void siege_shift_sapper_into(uint8_t cell) {
    static uint8_t column_x, offset;

    column_x = SIEGE_CELL_X(cell);
    offset = siege.x;
    offset -= column_x;
    offset += SAPPER_INSET;
    if (offset <= 2 * SAPPER_INSET)
        return;
    if (offset >= 2 * SIEGE_CELL_SIZE) // wrapped: he is to the left
        siege.x = (uint8_t)(column_x - SAPPER_INSET);
    else
        siege.x = (uint8_t)(column_x + SAPPER_INSET);
}

// Leaves the site alone, since the sweep may be at work there.
void siege_report_at_sapper(uint8_t event) {
    static uint8_t site;

    site = siege_site;
    siege_site = siege_sapper_cell();
    siege_report(event);
    siege_site = site;
}

void siege_kill_sapper(uint8_t death) {
    if (siege.phase != PHASE_PLAYING)
        return;
    siege.phase = PHASE_DEAD;
    siege.death = death;
    siege_report_at_sapper(EVENT_DEATH);
}

// He may back away from the edge of a prize, which is where undo leaves him.
uint8_t siege_reaches_prize(void) {
    static uint8_t depth;

    if (!siege.prizes_left || siege_kind_of(siege_sapper_cell()) != CELL_PRIZE)
        return 0;
    depth = SAPPER_MIDDLE & WITHIN_CELL;
    if (siege_pad & BUTTON_RIGHT)
        return depth < SIEGE_CELL_SIZE - LONGEST_STRIDE;
    return depth >= LONGEST_STRIDE || !(siege_pad & BUTTON_LEFT);
}

void siege_take_prize(void) {
    siege_site = siege_sapper_cell();
    siege_put(CELL_AIR);
    --siege.prizes_left;
    ++siege.prizes_held;
    siege_report(EVENT_PRIZE);
}

void siege_meet_cell(void) {
    siege_site = siege_sapper_cell();
    switch (siege_kind_of(siege_site)) {
    case CELL_SPIKES:
        siege_kill_sapper(DEATH_SPIKES);
        break;
    case CELL_WATER:
        siege_kill_sapper(DEATH_WATER);
        break;
    case CELL_EXIT:
        if (siege.exit_open) {
            siege.phase = PHASE_WON;
            siege_report(EVENT_WIN);
        }
        break;
    default:
        break;
    }
}
