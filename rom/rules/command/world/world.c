#include "rules/command/world/world.h"

#include "rules/command/world/core.h"
#include "rules/command/world/light.h"
#include "rules/command/world/shikigami.h"
#include "rules/command/world/spells.h"

// One cell a tick, so stumps become shoots within 52 s, and shoots bamboo 52 s later.
static void grow_bamboo(void) {
    static const uint8_t *row;
    static uint8_t cell;

    command.growth_x = (command.growth_x + 1) & (MAP_SIZE - 1);
    if (!command.growth_x) {
        command.growth_y += PACES_PER_CELL;
    }
    row = command.level.cells + command.growth_y * (MAP_SIZE / PACES_PER_CELL);
    cell = row[command.growth_x];
    if (!IS_FELLED(cell)) {
        return;
    }
    focus.x = MIDDLE_OF(command.growth_x);
    focus.y = command.growth_y | CELL_MIDDLE;
    if (cell & CELL_NEWLY_FELLED) {
        change_cell(cell ^ CELL_NEWLY_FELLED);
        return;
    }
    slice_work += WORK_UPHEAVAL;
    box_round_focus(REGROWTH_CLEARANCE);
    box.first = 0;
    box.end = MAX_UNITS;
    if (first_in_box() == NO_PIECE) {
        change_cell(TERRAIN_BAMBOO);
        command.fields.walls_changed = 1;
    }
}

void world_tick(void) {
    slice_work += WORK_WORLD;
    light_mines();
    grow_bamboo();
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
