// The rules of Siege: one state, and one step for each sixtieth of a second.
#ifndef RULES_SIEGE_SIEGE_H
#define RULES_SIEGE_SIEGE_H

#include "portable.h"
#include "rules/siege/room.h"

#define SIEGE_FUSE_LIMIT 8
#define SIEGE_SWING_STEPS 8

#define SIEGE_BRIGHTEST 3
#define SIEGE_LIGHT_REACH 4

// A plane has a bit for each cell: two bytes to a row, the leftmost cell in the top bit.
#define SIEGE_PLANE_ROW 2
#define SIEGE_PLANE_BYTES 26
#define SIEGE_PLANE_BYTE(cell) ((uint8_t)((cell) >> 3))
#define SIEGE_PLANE_BIT(cell) ((uint8_t)(0x80 >> ((cell)&7)))

// Powers of two. Either ring holds what two steps report.
#define SIEGE_EVENT_RING 16
#define SIEGE_CHANGE_RING 16

enum {
    PHASE_WAITING,
    PHASE_PLAYING,
    PHASE_WON,
    PHASE_DEAD
};
enum {
    DEATH_NONE,
    DEATH_SPIKES,
    DEATH_WATER,
    DEATH_CAUGHT,
    DEATH_CRUSHED,
    DEATH_BLAST,
    DEATH_SHOT,
    DEATH_SHELLED
};
enum {
    POSE_STAND,
    POSE_RUN,
    POSE_JUMP,
    POSE_FALL,
    POSE_CLIMB,
    POSE_AIM,
    POSE_SWING
};

// What a defender is doing. From DEFENDER_TURNING on, defender_timer counts down the turns left.
enum {
    DEFENDER_GONE,
    DEFENDER_WALKING,    // guard, oni; a tengu flies and a hound runs
    DEFENDER_FALLING,    // all but the tengu
    DEFENDER_WATCHING,   // sniper, oni; a hound dozes
    DEFENDER_TURNING,    // guard, tengu: a pause before going back
    DEFENDER_AIMING,     // a sniper levels his rifle; a cannon's fuse burns
    DEFENDER_FIRING,     // sniper, cannon: the shot is in the air at (defender_mark_x, defender_y)
    DEFENDER_RELOADING,  // sniper, cannon
    DEFENDER_ALERTED,    // an oni roars, a hound pricks its ears; each faces defender_mark_x
    DEFENDER_WINDING_UP, // an oni raises his club
    DEFENDER_STRIKING,   // and has brought it down
    DEFENDER_KINDLING,   // a tengu hovers at a snuffed lantern
    SIEGE_DEFENDER_DOINGS
};

enum {
    STANCE_GROUND,
    STANCE_LADDER,
    STANCE_AIR
};

// A piece costs one of the material with the same number; fuse is free.
enum {
    PIECE_BLOCK,
    PIECE_LADDER,
    PIECE_KEG,
    PIECE_FUSE,
    SIEGE_PIECES
};

// What B will do at the marked cell or, from WORK_FIRST_REFUSAL on, why it will not.
enum {
    WORK_DIG,
    WORK_BUILD,
    WORK_LIGHT,
    WORK_NO_FOOTING,  // the sapper is in the air
    WORK_NO_REACH,    // a diagonal with both cells beside it solid
    WORK_TOO_HARD,    // bedrock, masonry, a target, or the edge of the room
    WORK_NO_SPACE,    // the cell holds something else
    WORK_NO_MATERIAL, // or all the fuse is laid
    WORK_NO_ANCHOR,   // nothing for the piece to touch
    WORK_OCCUPIED,    // a defender is there
    SIEGE_WORKS,
    WORK_FIRST_REFUSAL = WORK_NO_FOOTING
};

// Each event comes with the cell where it happened.
enum {
    EVENT_GAIN_EARTH, // a dig is EVENT_GAIN_EARTH plus the material gained,
    EVENT_GAIN_WOOD,
    EVENT_GAIN_POWDER,
    EVENT_DIG, // so this is one that gained nothing
    EVENT_BUILD,
    EVENT_LIGHT,
    EVENT_REFUSE, // at the sapper's cell
    EVENT_PIECE,  // Select chose the next piece
    EVENT_JUMP,
    EVENT_LAND,
    EVENT_PRIZE,
    EVENT_EXIT_OPEN,
    EVENT_SHUDDER,
    EVENT_CRASH,
    EVENT_BLAST,
    EVENT_TARGET_DOWN,
    EVENT_DEFENDER_DOWN,
    EVENT_DEATH,
    EVENT_WIN,
    EVENT_AIM, // these six are at the defender's cell
    EVENT_RIFLE_FIRE,
    EVENT_CANNON_FUSE,
    EVENT_CANNON_FIRE,
    EVENT_ROAR,
    EVENT_BARK,
    EVENT_RICOCHET, // these two are at the last open cell that the shot crossed
    EVENT_SHELL_BURST,
    EVENT_SMASH,   // at the cell that a club struck
    EVENT_RELIGHT, // a tengu lit this lantern
    SIEGE_EVENT_KINDS
};

// Figures are placed by the top left pixel of their 16x16 picture, from the room's top left.
typedef struct {
    SiegeRoom room; // its cells, carry, defender_cell and defender_facing change in play

    uint8_t phase;
    uint8_t death;
    uint8_t actions; // digs, builds and lights, to hold against par; stops at 255
    uint8_t exit_cell;
    uint8_t exit_open;
    uint8_t prizes_left;
    uint8_t prizes_held;
    uint8_t targets_left;
    uint8_t fuse_laid;

    uint8_t x;
    uint8_t y;
    uint8_t facing;
    uint8_t pose;
    uint8_t stride; // steps spent running or climbing without a stop
    uint8_t stance;
    uint8_t arc;   // how far through a jump or fall
    uint8_t grace; // steps left in which to jump after leaving a ledge
    uint8_t jump_wish;
    uint8_t held; // the pad at the last step

    uint8_t piece;
    uint8_t aim;        // one or two direction buttons
    uint8_t aim_linger; // steps for which a diagonal outlasts one of its buttons
    uint8_t mark;       // the cell aimed at, or SIEGE_OUTSIDE
    uint8_t work;
    uint8_t swing; // counts down from SIEGE_SWING_STEPS

    uint8_t defender_turn; // 0 or 1: the first defender who moved at the last step
    uint8_t defender_x[SIEGE_DEFENDER_LIMIT];
    uint8_t defender_y[SIEGE_DEFENDER_LIMIT];
    uint8_t defender_doing[SIEGE_DEFENDER_LIMIT];
    uint8_t defender_timer[SIEGE_DEFENDER_LIMIT];
    uint8_t defender_mark_x[SIEGE_DEFENDER_LIMIT]; // where his shot is, or where he is going

    uint8_t stirred;     // something may fall or burn, so another sweep is due
    uint8_t undermined;  // support has gone since this sweep began, so the next must test masonry
    uint8_t sweep_tests; // this sweep does; passing it by keeps fire to time in a stone room
    uint8_t sweep_cell;  // the cells below this number are still to be swept
    uint8_t sweep_rest;  // steps until the next sweep may begin
    uint8_t sweep_heard; // this sweep has reported a shudder
    uint8_t blast_cell;  // the middle of the row that a blast clears next
    uint8_t blast_rows;  // how many rows it has still to clear

    uint8_t flash_cell;  // where the last blast was
    uint8_t flash_steps; // for which it still gives light

    // Night only. At rest, all this follows from the cells and the flash.
    uint8_t light_is_stale;
    uint8_t light_due; // planes still to be worked out in this pass
    // Each plane reaches a cell further than the one after it, and the last holds the sources.
    // A cell's level is how many of the first SIEGE_BRIGHTEST hold it.
    uint8_t light[SIEGE_LIGHT_REACH + 1][SIEGE_PLANE_BYTES];
    uint8_t light_paths[SIEGE_PLANE_BYTES + SIEGE_PLANE_ROW]; // then a row of the bedrock below

    // Reports, which the rules never read. Each `next` is where the next entry goes; a reader
    // keeps its own position, starting at 0, and follows until the two are equal.
    uint8_t next_event;
    uint8_t next_change;
    uint8_t relights; // goes up by one whenever `light` has been worked out afresh
    uint8_t event_kind[SIEGE_EVENT_RING];
    uint8_t event_cell[SIEGE_EVENT_RING];
    uint8_t changed_cell[SIEGE_CHANGE_RING];
} SiegeState;

extern SiegeState siege;

FAR_BEGIN(BANK_SIEGE_RULES)
// Sets all the rest of the state from siege.room.
void siege_start(void);
// Its two halves, for a caller with a frame to keep. The second works out all the light at once.
void siege_lay_out(void);
void siege_settle_light(void);
// Time stands still until a button other than Start or Select, and after a win or a death.
void siege_step(uint8_t pad);
// From 0, where nobody can see the sapper, to SIEGE_BRIGHTEST, which is all there is by day.
uint8_t siege_light_level(uint8_t cell);
FAR_END

#endif
