// What the rules are working on just now. cc65 reaches these several times faster than
// parameters or array elements. Nothing here outlives a call of an entry point.
#ifndef COMMAND_ACTOR_H
#define COMMAND_ACTOR_H

#include "rules/command/command.h"

// A copy of the piece whose turn it is; the members are those of CommandPieces and CommandUnits.
typedef struct {
    uint8_t piece, kind, x, y;
    uint8_t job, flags, target, timer;
    uint8_t goal_x, goal_y, step_x, step_y;
} Actor;

typedef struct {
    uint8_t x, y; // paces
} Point;

extern Actor actor;
IN_ZERO_PAGE("actor")

// The place the actor is looking at, or making for.
extern Point focus;
IN_ZERO_PAGE("focus")

// Work done in this slice, in units of about 32 cycles. The flood has what is left.
extern uint8_t slice_work;
IN_ZERO_PAGE("slice_work")

#define SLICE_BUDGET 72
#define WORK_STAND_ALL 26
#define WORK_WALK 3
#define WORK_ROUTINE 7
#define WORK_TURN 12
#define WORK_AIM 7
#define WORK_SEARCH 20
#define WORK_CANDIDATE 3
#define WORK_PEER 3 // at a candidate in the dark
#define WORK_ROUTE 16
#define WORK_DESCEND 18
#define WORK_SPOT 8
#define WORK_DEED 18     // a blow, a load or a stroke of the hammer
#define WORK_UPHEAVAL 45 // a piece comes or goes, or the map changes
#define WORK_FOG 60
#define WORK_WORLD 30
#define WORK_WIPE_ROW 18
#define WORK_FLOOD_CELL 7

#define CELL_CORNER_MASK 0xF8 // of a position
#define IN_CELL_MASK 0x07
#define CELL_MIDDLE 3
#define MIDDLE_OF(cell) ((uint8_t)((uint8_t)((cell) << 3) | CELL_MIDDLE))
#define BIG_MIDDLE 7 // of two cells

// The eight directions, sides before corners.
#define DIRECTIONS 8
#define SIDE_DIRECTIONS 4
// Every bank can read them.
extern const int8_t direction_x[DIRECTIONS], direction_y[DIRECTIONS];

// Makes `piece` the actor, as far as kind and position.
void act_as(uint8_t piece);
void focus_on(uint8_t piece);
void focus_on_goal(void);
void focus_on_actor(void);
// Moves the focus to the middle of the next cell. Returns 0 if that is off the map.
uint8_t shift_focus(uint8_t direction);
// Moves the focus to the middle of its cell.
void centre_focus(void);
void goal_from_focus(void);
void step_to_focus(void);
void stand_still(void);
void face_focus(void);
// Ends the actor's job; it guards where it stands.
void take_post(void);

// Paces from the actor to the focus along the longer axis. The focus counts as lying half a pace
// right of and below its coordinates, which makes it the exact middle of a cell or a building.
uint8_t gap_to_focus(void);
// The same, to the edge of the cell or building whose middle is the focus.
uint8_t gap_to_edge(void);

// Rows of the tables, without the multiplication that cc65 would call.
const UnitInfo *unit_info(uint8_t kind);
const BuildingInfo *building_info(uint8_t kind);

// The next of 255 numbers in a seeded order.
uint8_t roll(void);
// Queues a CommandEvent about the actor.
void report(uint8_t event, uint8_t detail);

#endif
