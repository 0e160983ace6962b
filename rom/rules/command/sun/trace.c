// Which of a side's buildings are joined: a search from each source, over cables and buildings.
#include <stddef.h>
#include <string.h>

#include "rules/command/sun/chores.h"
#include "rules/command/sun/round.h"

#define QUEUE 64
#define QUEUE_X CHORE_ROOM
#define QUEUE_Y (CHORE_ROOM + QUEUE)
#define MEMBERS command.flood.distance
#define MOST_MEMBERS command.flood.waves_left
#define LARGEST_GRID command.flood.wave_end

#define WORK_PASS_OVER 2
#define WORK_FOLLOW 14
#define WORK_JOIN 8
#define WORK_NAME 56

// The state has bytes on both sides of the cells, so a neighbour may be read before it is judged.
#define ROW_ABOVE_MAP ((const uint8_t *)&command + (offsetof(CommandLevel, cells) - MAP_SIZE))

static const uint8_t MASKS[8] = {0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80};

static uint8_t x, y, cell, place, byte;

void begin_side(void) {
    slice_work += WORK_WIPE_PLANE;
    memset(CHORE_PLANE, 0, FOG_SIDE_BYTES);
    memset(POWER.traced, NO_GRID, sizeof POWER.traced);
    MEMBERS = MOST_MEMBERS = 0;
    LARGEST_GRID = NO_GRID;
    POWER.chore = CHORE_SEEK_SOURCE;
}

// A cell that finds the queue full stays unmarked, for another of its neighbours to bring.
static uint8_t enqueue(void) {
    static uint8_t at, mask, next;

    slice_work += WORK_JOIN;
    at = x & 7;
    mask = MASKS[at];
    at = (uint8_t)((x & (MAP_SIZE - 8)) << 2);
    at |= y;
    byte = CHORE_PLANE[at];
    next = (command.flood.tail + 1) & (QUEUE - 1);
    if ((uint8_t)(byte & mask) || next == command.flood.head) {
        return 0;
    }
    byte |= mask;
    CHORE_PLANE[at] = byte;
    QUEUE_X[command.flood.tail] = x;
    QUEUE_Y[command.flood.tail] = y;
    command.flood.tail = next;
    return 1;
}

static uint8_t grid_is_surging(void) {
    byte = POWER.grid[SLOT_OF(POWER.surging)] & GRID_MASK;
    byte |= POWER.surging & SECOND_SIDE_BIT;
    return byte == POWER.source;
}

static void visit(void) {
    if (!(cell & (CELL_IS_BUILDING | CELL_CABLE)) || x >= MAP_SIZE || y >= MAP_SIZE) {
        return;
    }
    if (!(cell & CELL_IS_BUILDING)) {
        if (IS_CABLE(cell) && enqueue() && POWER.surging && grid_is_surging()) {
            offer_cable(x, y);
        }
        return;
    }
    cell &= CELL_SLOT_MASK;
    place = POWER.source & SECOND_SIDE_BIT;
    place ^= cell;
    if (place < BUILDINGS_PER_SIDE && command.buildings.stage[cell] == STAGE_FINISHED &&
        enqueue() && POWER.traced[place] == NO_GRID) {
        byte = POWER.source & GRID_MASK;
        POWER.traced[place] = byte;
        ++MEMBERS;
    }
}

void seek_source(void) {
    for (; (place = POWER.source & GRID_MASK) != BUILDINGS_PER_SIDE; ++POWER.source) {
        slice_work += WORK_PASS_OVER;
        cell = BUILDING_KIND(POWER.source);
        if (cell >= BUILDING_MIRROR && cell <= BUILDING_BATTERY && POWER.traced[place] == NO_GRID) {
            x = BUILDING_LEFT(POWER.source);
            y = BUILDING_TOP(POWER.source);
            cell = POWER.source | CELL_IS_BUILDING;
            command.flood.head = command.flood.tail = 0;
            visit();
            POWER.chore = CHORE_FOLLOW_GRID;
            return;
        }
    }
    POWER.chore = CHORE_NAME_GRIDS;
}

static void end_grid(void) {
    if (MEMBERS > MOST_MEMBERS) {
        MOST_MEMBERS = MEMBERS;
        LARGEST_GRID = POWER.source & GRID_MASK;
    }
    MEMBERS = 0;
    ++POWER.source;
    POWER.chore = CHORE_SEEK_SOURCE;
}

void follow_grid(void) {
    static const uint8_t *above;

    if (command.flood.head == command.flood.tail) {
        end_grid();
        return;
    }
    slice_work += WORK_FOLLOW;
    x = QUEUE_X[command.flood.head];
    y = QUEUE_Y[command.flood.head];
    command.flood.head = (command.flood.head + 1) & (QUEUE - 1);
    above = ROW_ABOVE_MAP + y * MAP_SIZE;
    above += x;
    --y;
    cell = above[0];
    visit();
    y += 2;
    cell = above[2 * MAP_SIZE];
    visit();
    --y;
    --x;
    cell = above[MAP_SIZE - 1];
    visit();
    x += 2;
    cell = above[MAP_SIZE + 1];
    visit();
}

// All at once, and never in the middle of a round, so that no building flickers.
void name_grids(void) {
    static uint8_t slot;

    if (POWER.round_phase != ROUND_OVER) {
        slice_work = LENT_WORK_LIMIT;
        return;
    }
    slice_work += WORK_NAME;
    slot = POWER.source & SECOND_SIDE_BIT;
    for (place = 0; place != BUILDINGS_PER_SIDE; ++place, ++slot) {
        byte = POWER.grid[slot];
        // One that was finished while this trace ran may have been missed, and waits for the next.
        if (byte != UNTRACED || !(command.sun.stale & STALE_GRIDS)) {
            byte &= (uint8_t)~GRID_MASK;
            byte |= POWER.traced[place];
            POWER.grid[slot] = byte;
        }
    }
    if (POWER.source & SECOND_SIDE_BIT) {
        POWER.main_grid[1] = LARGEST_GRID;
        POWER.chore = CHORE_BLOW_CABLE;
    } else {
        POWER.main_grid[0] = LARGEST_GRID;
        POWER.source = SECOND_SIDE_BIT;
        POWER.chore = CHORE_BEGIN_SIDE;
    }
}
