#include "rules/frontier/slide.h"

#ifndef __CC65__ // twin in slide.s

#include <string.h>

#include "rules/command/actor.h"
#include "rules/frontier/planes.h"

// Each byte takes the one so many columns and rows on from it.
static void slide_grid(uint8_t *grid, int columns, int rows, int on_x, int on_y, uint8_t fill) {
    uint8_t old[MAP_CELLS];

    memcpy(old, grid, (size_t)(columns * rows));
    for (int at = 0; at < columns * rows; ++at) {
        const int x = at % columns + on_x, y = at / columns + on_y;
        grid[at] = x >= 0 && x < columns && y >= 0 && y < rows ? old[y * columns + x] : fill;
    }
}

static void slide_goals(uint8_t *goals, int by) {
    for (int unit = 0; unit < MAX_UNITS; ++unit) {
        const int goal = goals[unit] - by;
        goals[unit] = goal < 0           ? MIDDLE_OF(0)
                      : goal > UINT8_MAX ? MIDDLE_OF(MAP_SIZE - 1)
                                         : (uint8_t)goal;
    }
}

void slide_window(void) {
    const int across = direction_x[FRONTIER.window.shift],
              down = direction_y[FRONTIER.window.shift];
    const int by = (across + down) * CHUNK_PACES;
    uint8_t *const planes[] = {PLANE_OPENED, PLANE_WITHIN_REACH, PLANE_MINES, PLANE_ZEROS};
    uint8_t *const places = across ? command.pieces.x : command.pieces.y;
    uint8_t *const steps = across ? command.units.step_x : command.units.step_y;
    uint8_t *const changes = across ? command.changes.x : command.changes.y;

    slide_grid(command.level.cells, MAP_SIZE, MAP_SIZE, across * CHUNK_SIZE, down * CHUNK_SIZE,
               TERRAIN_COVERED);
    for (size_t plane = 0; plane < sizeof planes / sizeof *planes; ++plane) {
        slide_grid(planes[plane], PLANE_COLUMN, FOG_COLUMNS, down * CHUNK_SIZE, across, 0);
    }
    for (int piece = 0; piece < MAX_PIECES; ++piece) {
        places[piece] = (uint8_t)(places[piece] - by);
    }
    slide_goals(across ? command.units.goal_x : command.units.goal_y, by);
    slide_goals(steps, by);
    // The dead would walk, if their steps stopped at the rim.
    for (int unit = 0; unit < MAX_UNITS; ++unit) {
        steps[unit] = command.pieces.kind[unit] ? steps[unit] : places[unit];
    }
    for (int entry = 0; entry < CHANGED_CELL_RING; ++entry) {
        changes[entry] = (uint8_t)((changes[entry] & ~CHANGE_PLACE_MASK) |
                                   ((changes[entry] - by / PACES_PER_CELL) & CHANGE_PLACE_MASK));
    }
}

#endif
