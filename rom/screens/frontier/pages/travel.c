#include "screens/frontier/pages/travel.h"

#include "rules/frontier/frontier.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"
#include "screens/command/shows/effects.h"
#include "screens/command/words/objective.h"
#include "screens/frontier/pages/scale.h"

#define ORIGIN FRONTIER.expedition.origin
#define MARGIN 10 // cells: half a view, and the window's rim

static uint8_t is_well_inside(uint16_t cell, uint16_t origin) {
    return ((cell - origin - MARGIN) & (LAND_CELLS - 1)) < MAP_SIZE - 2 * MARGIN;
}

static void let_go(void) {
    uint8_t unit;
    for (unit = 0; unit != UNITS_PER_SIDE; ++unit) {
        unit_looks[0][unit] &= ~PAINT_SELECTED;
    }
    player.unit_count = player.unit_kinds = 0;
    player.hover = player.building = NO_PIECE;
    player.mode = MODE_POINT;
    player.notice = ORDER_ACCEPTED;
    player.notice_steps = 0;
    player.anchor_x = NO_ANCHOR;
}

void travel_to_cell(const WorldCell *cell) {
    const uint8_t x = cell->x, y = cell->y;
    if (!is_well_inside(LAND_CELL(cell->block_x, x), LAND_CELL(ORIGIN.block_x, ORIGIN.x)) ||
        !is_well_inside(LAND_CELL(cell->block_y, y), LAND_CELL(ORIGIN.block_y, ORIGIN.y))) {
        command_order.kind = ORDER_TRAVEL;
        command_order.side = command_order.unit_count = 0;
        command_order.what = cell->block_x;
        command_order.piece = cell->block_y;
        command_order.x = x;
        command_order.y = y;
        command_give_order();
        effects_clear();
    }
    if (command.outcome == COMMAND_PLAYING) {
        player.x = MIDDLE_PACE(x - ORIGIN.x);
        player.y = MIDDLE_PACE(y - ORIGIN.y);
    }
    player.settling = 0;
    player.centring = CENTRING;
    let_go();
}
