// A Siege room as the cartridge stores it: this struct, then its name and hint, each NUL-ended.
#ifndef RULES_SIEGE_ROOM_H
#define RULES_SIEGE_ROOM_H

#include "rules/siege/cells.h"

// Lengths leave out the NUL.
#define SIEGE_NAME_LIMIT 20
#define SIEGE_HINT_LIMIT 56
#define SIEGE_CARRY_LIMIT 9
#define SIEGE_DEFENDER_LIMIT 6

enum {
    GOAL_ESCAPE,
    GOAL_STEAL,
    GOAL_DESTROY,
    SIEGE_GOALS
};
enum {
    SKY_DAY,
    SKY_RAIN,
    SKY_NIGHT,
    SIEGE_SKIES
};
enum {
    THEME_RIVER,
    THEME_CLIFF,
    THEME_CASTLE,
    THEME_TEMPLE,
    THEME_IRON,
    SIEGE_THEMES
};
enum {
    DEFENDER_GUARD,
    DEFENDER_SNIPER,
    DEFENDER_CANNON,
    DEFENDER_ONI,
    DEFENDER_TENGU,
    DEFENDER_HOUND,
    SIEGE_DEFENDER_KINDS
};
enum {
    FACING_RIGHT,
    FACING_LEFT
};

typedef struct {
    uint8_t cells[SIEGE_CELLS]; // air under the start and the defenders
    uint8_t start;              // a cell
    uint8_t goal;
    uint8_t sky;
    uint8_t theme;
    uint8_t par; // 0 when the room names none
    uint8_t carry[SIEGE_MATERIALS];
    uint8_t defender_count;
    uint8_t defender_kind[SIEGE_DEFENDER_LIMIT];
    uint8_t defender_cell[SIEGE_DEFENDER_LIMIT];
    uint8_t defender_facing[SIEGE_DEFENDER_LIMIT];
} SiegeRoom;

#endif
