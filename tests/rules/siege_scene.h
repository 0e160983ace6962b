// Small drawn scenes for testing Siege, and a pad to play them with.
#ifndef SIEGE_SCENE_H
#define SIEGE_SCENE_H

#include <string.h>

#include "buttons.h"
#include "rules/siege/legend.h"
#include "rules/siege/siege.h"
#include "support/unit_test.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

#define A BUTTON_A
#define B BUTTON_B
#define UP BUTTON_UP
#define DOWN BUTTON_DOWN
#define LEFT BUTTON_LEFT
#define RIGHT BUTTON_RIGHT
#define SECOND 60

// Rows from the room's top left; the rest is bedrock. Defenders face right.
#define SCENE(...) draw_scene((const char *[]){__VA_ARGS__, NULL})
// The same, with figures left out.
#define ASSERT_CELLS(...) assert_cells((const char *[]){__VA_ARGS__, NULL})

// Events of each kind since the scene was drawn.
static unsigned heard[SIEGE_EVENT_KINDS];

static inline char letter_of(uint8_t kind) {
    static const char in_play[SIEGE_CELL_KINDS] = {
        [CELL_BLOCK] = 'b',   [CELL_KEG] = 'k',         [CELL_LIT_KEG] = '!',
        [CELL_FUSE] = '-',    [CELL_LIT_FUSE] = '+',    [CELL_SHAKING] = 's',
        [CELL_FALLING] = 'v', [CELL_BURIED_EXIT] = 'e', [CELL_BURIED_PRIZE] = 'p',
        [CELL_FORD] = 'w',    [CELL_SNUFFED] = 'o'};
    return in_play[kind] ? in_play[kind] : siege_cell_legend[kind].letter;
}

static inline void draw_cell(uint8_t cell, char letter) {
    SiegeRoom *room = &siege.room;
    uint8_t kind = CELL_AIR;
    uint8_t defender = 0;
    while (defender < SIEGE_DEFENDER_KINDS && siege_defender_legend[defender].letter != letter)
        defender++;
    if (letter == SIEGE_START_LETTER) {
        room->start = cell;
    } else if (defender < SIEGE_DEFENDER_KINDS) {
        room->defender_kind[room->defender_count] = defender;
        room->defender_cell[room->defender_count++] = cell;
    } else {
        while (letter_of(kind) != letter)
            assert_true(++kind < SIEGE_CELL_KINDS);
    }
    room->cells[cell] = kind;
}

// Starts the scene afresh, with no wait for a first press.
static inline void start_scene(void) {
    siege_start();
    siege.phase = PHASE_PLAYING;
    for (int cell = 0; cell < SIEGE_CELLS; cell++)
        siege.fuse_laid += siege.room.cells[cell] == CELL_FUSE;
    memset(heard, 0, sizeof heard);
}

static inline void draw_scene(const char *const *rows) {
    memset(&siege.room, 0, sizeof siege.room);
    memset(siege.room.cells, CELL_BEDROCK, SIEGE_CELLS);
    for (int row = 0; rows[row]; row++)
        for (int column = 0; rows[row][column]; column++)
            draw_cell(SIEGE_CELL(column, row), rows[row][column]);
    start_scene();
}

static inline void nightfall(void) {
    siege.room.sky = SKY_NIGHT;
    start_scene();
}

static inline void assert_cells(const char *const *rows) {
    for (int row = 0; rows[row]; row++) {
        char found[SIEGE_COLUMNS + 1] = "";
        for (int column = 0; rows[row][column]; column++)
            found[column] = letter_of(SIEGE_KIND(siege.room.cells[SIEGE_CELL(column, row)]));
        assert_string_equal(found, rows[row]);
    }
}

static inline void hold(unsigned buttons, int steps) {
    while (steps-- > 0) {
        uint8_t event = siege.next_event;
        siege_step((uint8_t)buttons);
        for (; event != siege.next_event; event = (event + 1) % SIEGE_EVENT_RING)
            heard[siege.event_kind[event]]++;
    }
}

// Waits for an event, and returns the steps that took.
static inline int wait_for(uint8_t event) {
    const unsigned before = heard[event];
    int steps = 0;
    for (; heard[event] == before; hold(0, 1))
        assert_true(++steps < 10 * SECOND);
    return steps;
}

// Aims, lets go and waits out the swing. Returns what the marker showed.
static inline uint8_t work(unsigned aim) {
    hold(B | aim, 2);
    const uint8_t shown = siege.work;
    hold(0, SIEGE_SWING_STEPS);
    return shown;
}

static inline void carry(uint8_t piece, uint8_t count) {
    siege.piece = piece;
    siege.room.carry[piece] = count;
}

static inline void assert_sapper_in(int column, int row) {
    assert_int_equal(siege.death, DEATH_NONE);
    assert_int_equal((siege.x + SIEGE_CELL_SIZE / 2) / SIEGE_CELL_SIZE, column);
    assert_int_equal(siege.y, row * SIEGE_CELL_SIZE);
}

#endif
