// A surge has the grids traced again, which draws one of its cables by lot.
#include "rules/command/sun/chores.h"

#define DAMAGE command.flood.distance
#define NEXT_PIECE command.flood.progress
#define PIECES_A_STEP 32
#define WORK_OFFER 16
#define WORK_DRAIN 80

static uint8_t slot, side, charge;

uint8_t draw_surge_wait(void) {
    return (uint8_t)((roll() & WAIT_SPREAD) + SURGE_WAIT_ROUNDS);
}

void strain_battery(uint8_t battery) {
    slot = battery;
    side = SIDE_OF(slot);
    if (POWER.surge_wait[side]) {
        --POWER.surge_wait[side];
    } else if (!POWER.surging && command.flood.phase != FLOOD_LENT) {
        charge = draw_surge_wait();
        POWER.surge_wait[side] = charge;
        POWER.surging = BUILDING_PIECE(slot);
        command.sun.stale |= STALE_GRIDS;
    }
}

void offer_cable(uint8_t x, uint8_t y) {
    slice_work += WORK_OFFER;
    if (CABLES_OFFERED != UINT8_MAX && !(roll() % ++CABLES_OFFERED)) {
        POWER.surge_x = MIDDLE_OF(x);
        POWER.surge_y = MIDDLE_OF(y);
    }
}

static void focus_on_surge(void) {
    focus.x = POWER.surge_x;
    focus.y = POWER.surge_y;
}

// Each battery of the grid loses half, and what they held sets the damage.
static void drain_grid(void) {
    static uint8_t grid, left;
    static uint16_t stored;

    slice_work += WORK_DRAIN;
    grid = POWER.grid[SLOT_OF(actor.piece)] & GRID_MASK;
    stored = 0;
    slot = actor.piece & SECOND_SIDE_BIT;
    for (left = BUILDINGS_PER_SIDE; left; --left, ++slot) {
        if (BUILDING_KIND(slot) == BUILDING_BATTERY && (POWER.grid[slot] & GRID_MASK) == grid &&
            command.buildings.stage[slot] == STAGE_FINISHED) {
            charge = BATTERY_CHARGE(slot);
            stored += charge;
            charge >>= 1;
            BATTERY_CHARGE(slot) = charge;
        }
    }
    stored /= CHARGE_PER_SURGE_DAMAGE;
    DAMAGE = stored < MOST_SURGE_DAMAGE ? (uint8_t)stored : MOST_SURGE_DAMAGE;
}

// A grid with no cable is safe. The cable or the battery may also have gone meanwhile.
void blow_cable(void) {
    actor.piece = POWER.surging;
    POWER.surging = 0;
    focus_on_surge();
    if (!CABLES_OFFERED || !IS_CABLE(cell_at_focus()) ||
        command.pieces.kind[actor.piece] != BUILDING_BATTERY) {
        end_chore();
        return;
    }
    drain_grid();
    change_cable(TERRAIN_GRASS);
    report(COMMAND_EVENT_SURGE, DAMAGE);
    NEXT_PIECE = 0;
    POWER.chore = CHORE_SCORCH;
}

// One piece at a time, since each may fall.
void scorch(void) {
    slice_work += WORK_UPHEAVAL;
    focus_on_surge();
    box_round_focus(SURGE_RADIUS);
    box.first = NEXT_PIECE;
    box.end = box.first < MAX_PIECES - PIECES_A_STEP ? box.first + PIECES_A_STEP : MAX_PIECES;
    NEXT_PIECE = box.end;
    actor.piece = actor.target = first_in_box();
    if (actor.target != NO_PIECE) {
        NEXT_PIECE = actor.target + 1;
        if (actor.target < MAX_UNITS ? !(command.units.flags[actor.target] & UNIT_INSIDE)
                                     : piece_side(actor.target) != NO_SIDE) {
            wound(DAMAGE);
        }
    }
    if (NEXT_PIECE == MAX_PIECES) {
        end_chore();
    }
}
