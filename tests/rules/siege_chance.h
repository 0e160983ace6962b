// Seeded rooms and pads, the same from cc65 as from the host compiler.
#ifndef SIEGE_CHANCE_H
#define SIEGE_CHANCE_H

#include <string.h>

#include "buttons.h"
#include "rules/siege/journal.h"
#include "rules/siege/siege.h"

// The comparison of the two builds plays this many rooms for this many steps.
#define COMPARED_ROOMS 300
#define COMPARED_STEPS 400
#define COMPARED_STASH_ROWS 5 // so few that the journal goes round

static uint16_t chance;

// A 16-bit xorshift; returns a number below the limit.
static uint8_t roll(uint8_t limit) {
    chance ^= (uint16_t)(chance << 7);
    chance ^= (uint16_t)(chance >> 9);
    chance ^= (uint16_t)(chance << 8);
    return (uint8_t)(chance % limit);
}

static uint8_t clear_some_cell(void) {
    const uint8_t cell = roll(SIEGE_CELLS);
    siege.room.cells[cell] = CELL_AIR;
    return cell;
}

// Every kind that a room can hold, with kegs set ready so that fires are common.
static void start_random_room(uint16_t seed) {
    static const uint8_t common[] = {CELL_EARTH,   CELL_EARTH,   CELL_TIMBER,
                                     CELL_MASONRY, CELL_MASONRY, CELL_LADDER,
                                     CELL_KEG,     CELL_LANTERN, CELL_SNUFFED};
    uint8_t i, crowding;

    chance = seed;
    memset(&siege.room, 0, sizeof siege.room);
    crowding = (uint8_t)(20 + roll(50));
    for (i = 0; i < SIEGE_CELLS; ++i)
        if (roll(100) < crowding)
            siege.room.cells[i] = roll(5) ? common[roll(sizeof common)] : roll(CELL_BLOCK);
    for (i = 0; i < SIEGE_MATERIALS; ++i)
        siege.room.carry[i] = roll(SIEGE_CARRY_LIMIT + 1);
    siege.room.goal = roll(SIEGE_GOALS);
    siege.room.defender_count = roll(SIEGE_DEFENDER_LIMIT + 1);
    siege.room.sky = roll(2) ? SKY_NIGHT : SKY_DAY;
    for (i = 0; i < siege.room.defender_count; ++i) {
        siege.room.defender_cell[i] = clear_some_cell();
        siege.room.defender_kind[i] = roll(SIEGE_DEFENDER_KINDS);
        siege.room.defender_facing[i] = roll(2);
    }
    siege.room.start = clear_some_cell();
    siege_start();
}

// Mostly the pad of the step before. Opposite directions come up too.
static uint8_t random_pad(void) {
    static const uint8_t buttons[] = {0, 0, BUTTON_A, BUTTON_A, BUTTON_B, BUTTON_B, BUTTON_SELECT};
    uint8_t pad;

    if (roll(6))
        return siege.held;
    pad = roll(BUTTON_DIRECTIONS + 1);
    return pad | buttons[roll(sizeof buttons)];
}

// Now and then, and after a death.
#define UNDO_BY_CHANCE() ((siege.phase == PHASE_DEAD || !roll(150)) && undo())

#endif
