#include "rules/command/world/world.h"

#include "rules/command/world/core.h"
#include "rules/command/world/goal.h"
#include "rules/command/world/light.h"
#include "rules/command/world/shikigami.h"
#include "rules/command/world/spells.h"

// A cell's neighbours from above, clockwise, and the first again.
static const uint8_t RING[DIRECTIONS + 1] = {0, 4, 1, 6, 2, 7, 3, 5, 0};

// Whether the growing cell joins open sides that no corner beside it joins. Uses up the focus.
static uint8_t is_passage(void) {
    static uint8_t place, open, ways;

    slice_work += WORK_UPHEAVAL;
    open = 0; // a bit for each cell, the latest lowest
    ways = 0;
    for (place = 0; place <= DIRECTIONS; ++place) {
        open <<= 1;
        focus.x = (uint8_t)direction_x[RING[place]];
        focus.x += command.growth_x;
        focus.y = (uint8_t)direction_y[RING[place]];
        focus.y += CELL_OF(command.growth_y);
        if (focus.x < MAP_SIZE && focus.y < MAP_SIZE &&
            IS_OPEN(command.level.cells[focus.y * MAP_SIZE + focus.x])) {
            ++open;
            if (place && !(place & 1) && (open & 7) != 7) {
                ++ways;
            }
        }
    }
    return ways > 1;
}

static void focus_on_growth(void) {
    focus.x = MIDDLE_OF(command.growth_x);
    focus.y = command.growth_y | CELL_MIDDLE;
}

// One cell a tick, so stumps become shoots within 52 s, and shoots bamboo 52 s later.
static void grow_bamboo(void) {
    static const uint8_t *row;
    static uint8_t cell, clearance;

    command.growth_x = (command.growth_x + 1) & (MAP_SIZE - 1);
    if (!command.growth_x) {
        command.growth_y += PACES_PER_CELL;
    }
    row = command.level.cells + command.growth_y * (MAP_SIZE / PACES_PER_CELL);
    cell = row[command.growth_x];
    if (!IS_FELLED(cell)) {
        return;
    }
    focus_on_growth();
    if (cell & CELL_NEWLY_FELLED) {
        change_cell(cell ^ CELL_NEWLY_FELLED);
        return;
    }
    slice_work += WORK_UPHEAVAL;
    clearance = is_passage() ? PASSAGE_CLEARANCE : REGROWTH_CLEARANCE;
    focus_on_growth();
    box_round_focus(clearance);
    box.first = 0;
    box.end = MAX_UNITS;
    if (first_in_box() == NO_PIECE) {
        change_cell(TERRAIN_BAMBOO);
        command.fields.walls_changed = 1;
    }
}

void world_tick(void) {
    slice_work += WORK_WORLD;
    goal_tick();
    light_mines();
    if (!IS_FRONTIER) {
        grow_bamboo();
    }
    if (!(command.tick & (TICKS_PER_UNIT_TURN / 2 - 1))) {
        shikigami_turn((command.tick / (TICKS_PER_UNIT_TURN / 2)) & 1);
    }
    if (command.magic.miasma_caster[0] != NO_PIECE || command.magic.miasma_caster[1] != NO_PIECE) {
        miasma_tick();
    }
    if (command.magic.plague_beats) {
        plague_tick();
    }
    if (command.magic.knot.phase != KNOT_NONE) {
        knot_tick();
    }
}
