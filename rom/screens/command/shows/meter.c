#include "screens/command/shows/meter.h"

#include "rules/command/sun/sun.h"
#include "screens/command/player.h"

// Ten times the charge, by a tenth of the capacity, keeps a percentage within 16 bits.
#if BATTERY_CAPACITY % 10
#error "a battery's capacity must be a multiple of ten"
#endif

ZERO_PAGE_BEGIN
Meter meter;
ZERO_PAGE_END

static void show(uint8_t *by_seat, uint8_t figure) {
    if (by_seat[player.seat] != figure) {
        by_seat[player.seat] = figure;
        player.stale |= STALE_SELECTION;
    }
}

static uint8_t shortage(uint8_t has_grid) {
    if (IS_FLARING) {
        return SHORTAGE_FLARE;
    }
    if (!has_grid) {
        return SHORTAGE_CABLE;
    }
    // It has just been joined, and will be fed in the next round.
    if (grid_report.supply + grid_report.charge >= grid_report.demand) {
        return SHORTAGE_NONE;
    }
    if (!IS_NIGHT) {
        return SHORTAGE_MIRROR;
    }
    return grid_report.capacity ? SHORTAGE_CHARGE : SHORTAGE_BATTERY;
}

static uint8_t percent_stored(void) {
    if (!grid_report.capacity) {
        return STORE_NO_BATTERY;
    }
    return grid_report.charge * 10 / (grid_report.capacity / 10);
}

void meter_read(void) {
    uint8_t subject = player.hover, lack = SHORTAGE_NONE, has_grid = 0;
    if (!IS_BUILDING(subject) || piece_side(subject) != player.side) {
        subject = player.building;
    }
    if (IS_BUILDING(subject)) {
        has_grid = report_grid(subject);
        if (LACKS_POWER(SLOT_OF(subject))) {
            lack = shortage(has_grid);
        }
    }
    if (!has_grid && !lack) {
        has_grid = report_main_grid(player.side);
    }
    show(meter.supply, grid_report.supply);
    show(meter.demand, grid_report.demand);
    show(meter.store, has_grid ? percent_stored() : STORE_NO_GRID);
    if (meter.shortage[player.seat] != lack) {
        meter.shortage[player.seat] = lack;
        player.stale |= STALE_SELECTION | STALE_DETAIL;
    }
}
