#include "rules/siege/sapper.h"

uint8_t siege_sapper_cell(void) {
    siege_probe_y = (uint8_t)(siege.y + HALF_CELL);
    return siege_cell_at(SAPPER_MIDDLE);
}

static uint8_t edge_is_in_site(void) {
    return siege_cell_at(SAPPER_LEFT) == siege_site || siege_cell_at(SAPPER_RIGHT) == siege_site;
}

uint8_t siege_sapper_overlaps_site(void) {
    siege_probe_y = siege.y;
    if (edge_is_in_site())
        return 1;
    siege_probe_y += SIEGE_CELL_SIZE - 1;
    return edge_is_in_site();
}

void siege_shift_sapper_into(uint8_t cell) {
    static uint8_t column_x, offset;

    column_x = SIEGE_CELL_X(cell);
    offset = (uint8_t)(siege.x - column_x);
    offset += SAPPER_INSET;
    if (offset <= 2 * SAPPER_INSET)
        return;
    if (siege.x < column_x)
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

void siege_meet_cell(void) {
    siege_site = siege_sapper_cell();
    switch (siege_kind_of(siege_site)) {
    case CELL_SPIKES:
        siege_kill_sapper(DEATH_SPIKES);
        break;
    case CELL_WATER:
        siege_kill_sapper(DEATH_WATER);
        break;
    case CELL_PRIZE:
        siege_put(CELL_AIR);
        --siege.prizes_left;
        ++siege.prizes_held;
        siege_report(EVENT_PRIZE);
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
