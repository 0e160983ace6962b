#include "level/room_warnings.h"

#include "buttons.h"
#include "io/memory.h"
#include "rules/siege/legend.h"
#include "rules/siege/siege.h"
#include "rules/siege/sweep.h"

enum {
    FAIR_STEPS = 60,
    SETTLING_STEPS = 3600, // far more than the tallest wall takes
};

typedef struct {
    bool has[SIEGE_CELLS];
} Cells;

static Place place_of(const Grid *grid, int cell) {
    return grid_place(grid, SIEGE_COLUMN(cell), SIEGE_ROW(cell));
}

// Takes the cells that are joined to x,y out of `from` and into `to`. Returns how many.
static int take_joined(Cells *from, Cells *to, int x, int y, bool by_corners) {
    if (x < 0 || x >= SIEGE_COLUMNS || y < 0 || y >= SIEGE_ROWS || !from->has[SIEGE_CELL(x, y)]) {
        return 0;
    }
    from->has[SIEGE_CELL(x, y)] = false;
    to->has[SIEGE_CELL(x, y)] = true;
    int count = 1;
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
            if (by_corners || !across || !down) {
                count += take_joined(from, to, x + across, y + down, by_corners);
            }
        }
    }
    return count;
}

// Anything but bedrock might be dug, blasted, bridged or brought down. Whether it can is `solve`'s
// question.
static Cells joined_to_start(const SiegeRoom *room, bool by_corners) {
    Cells open, joined = {{false}};
    for (int cell = 0; cell < SIEGE_CELLS; cell++) {
        open.has[cell] = room->cells[cell] != CELL_BEDROCK;
    }
    take_joined(&open, &joined, SIEGE_COLUMN(room->start), SIEGE_ROW(room->start), by_corners);
    return joined;
}

// A blast passes between two corners of bedrock, and the sapper does not.
static void warn_of_sealed(const SiegeRoom *room, const Grid *grid, Problems *problems) {
    const Cells by_foot = joined_to_start(room, false), by_blast = joined_to_start(room, true);
    for (int cell = 0; cell < SIEGE_CELLS; cell++) {
        const uint8_t kind = room->cells[cell];
        const bool is_fetched = kind == CELL_EXIT || kind == CELL_PRIZE || kind == CELL_POWDER;
        if (is_fetched ? !by_foot.has[cell] : kind == CELL_TARGET && !by_blast.has[cell]) {
            warning_at(problems, place_of(grid, cell),
                       "the %s at %d,%d is unreachable, as bedrock seals it off from the start; "
                       "open a way to it",
                       siege_cell_legend[kind].name, SIEGE_COLUMN(cell), SIEGE_ROW(cell));
        }
    }
}

static void begin(const SiegeRoom *room) {
    siege.room = *room;
    siege_start();
    siege.phase = PHASE_PLAYING;
}

// Only the sweep is run, so that nothing is blamed on the wall that a defender would do to it.
static Cells find_falling(const SiegeRoom *room) {
    Cells falling = {{false}};
    begin(room);
    for (int step = 0; step < SETTLING_STEPS && (siege.stirred || siege.sweep_cell); step++) {
        siege_sweep();
    }
    for (int cell = 0; cell < SIEGE_CELLS; cell++) {
        falling.has[cell] =
            room->cells[cell] == CELL_MASONRY && siege.room.cells[cell] != CELL_MASONRY;
    }
    return falling;
}

// One warning for each piece of wall, at its foot.
static void warn_of_falling(const SiegeRoom *room, const Grid *grid, Problems *problems) {
    Cells falling = find_falling(room), told = {{false}};
    for (int cell = SIEGE_CELLS - 1; cell >= 0; cell--) {
        const int count = take_joined(&falling, &told, SIEGE_COLUMN(cell), SIEGE_ROW(cell), false);
        if (count) {
            warning_at(problems, place_of(grid, cell),
                       "the masonry at %d,%d is unsupported, and %d cell%s of it will fall at "
                       "once; put something solid beneath it",
                       SIEGE_COLUMN(cell), SIEGE_ROW(cell), count, count == 1 ? "" : "s");
        }
    }
}

static bool survives_holding(const SiegeRoom *room, uint8_t pad) {
    begin(room);
    for (int step = 0; step < FAIR_STEPS; step++) {
        siege_step(pad);
    }
    return siege.phase != PHASE_DEAD;
}

static void warn_of_deadly_start(const SiegeRoom *room, const Grid *grid, Problems *problems) {
    static const char *const FATES[] = {
        [DEATH_SPIKES] = "spiked",   [DEATH_WATER] = "drowned",  [DEATH_CAUGHT] = "caught",
        [DEATH_CRUSHED] = "crushed", [DEATH_BLAST] = "blown up", [DEATH_SHOT] = "shot",
        [DEATH_SHELLED] = "shelled"};
    // Standing still is last, so that its fate is the one told.
    static const uint8_t PADS[] = {BUTTON_LEFT,
                                   BUTTON_RIGHT,
                                   BUTTON_UP,
                                   BUTTON_LEFT | BUTTON_A,
                                   BUTTON_RIGHT | BUTTON_A,
                                   BUTTON_A,
                                   0};
    for (size_t i = 0; i < COUNT_OF(PADS); i++) {
        if (survives_holding(room, PADS[i])) {
            return;
        }
    }
    warning_at(problems, place_of(grid, room->start),
               "the start is unfair: the sapper is %s within a second, and running or jumping "
               "does not save him; move the start or the danger",
               FATES[siege.death]);
}

void warn_of_room(const SiegeRoom *room, const Grid *grid, Problems *problems) {
    const SiegeState before = siege;
    warn_of_sealed(room, grid, problems);
    warn_of_falling(room, grid, problems);
    warn_of_deadly_start(room, grid, problems);
    siege = before;
}
