// What each of the two players has to themselves. All positions are in paces.
#ifndef COMMAND_PLAYER_H
#define COMMAND_PLAYER_H

#include <stdint.h>

#include "portable.h"
#include "rules/command/command.h"

#define OWN_SIDE 0
#define ENEMY_SIDE 1
#define VIEW_PACES 128 // across

typedef enum {
    MODE_POINT,
    MODE_BOX,
    MODE_MENU,
    MODE_PLACE,
    MODE_WATCH // the match is over
} Mode;

// What B would do.
typedef enum {
    ACTION_NONE,
    ACTION_WALK,
    ACTION_MARCH,
    ACTION_ATTACK,
    ACTION_MINE,
    ACTION_CUT,
    ACTION_BUILD,
    ACTION_RALLY,
    ACTIONS
} Action;

// Why the bar is out of date.
#define STALE_BUTTONS 0x01
#define STALE_DETAIL 0x02
#define STALE_COUNT 0x04 // a selected unit has died
#define STALE_SITE 0x08  // the outline may be the wrong colour

typedef struct {
    uint8_t camera_x, camera_y;
    uint8_t bit;  // marks this player's units in `unit_selectors`
    uint8_t seat; // the number of the pad, the view and the bar
    uint8_t mode;
    uint8_t x, y;               // the cursor
    uint8_t run;                // steps for which it has been moving
    uint8_t settling;           // steps left in which it snaps to a unit
    uint8_t centring;           // it has jumped, and the camera is to centre on it
    uint8_t anchor_x, anchor_y; // where A went down
    uint8_t hover;              // the piece under the cursor, or NO_PIECE
    uint8_t hover_span;         // if that is a building, its width
    uint8_t action;
    uint8_t building; // the selected one, or NO_PIECE
    uint8_t building_span;
    uint8_t unit_count;                // selected
    uint8_t unit_kinds;                // bit n: a unit of kind n is selected
    uint8_t last_button, repeat_steps; // for a second press
    uint8_t choice;                    // in the menu
    uint8_t site_kind;
    uint8_t refusal;       // on show; while placing, why the outline is red
    uint8_t refusal_steps; // left until it goes
    uint8_t watched;       // the health or the queue that the bar shows
    uint8_t stale;
    uint8_t chore;
} Player;

#define KIND_BIT_WORKER (1 << UNIT_WORKER)

// The code serves `player`. With two, player_swap brings the other forward.
extern Player player;
IN_ZERO_PAGE("player")
extern Player other_player;
extern uint8_t player_count;

void player_swap(void);

// False for NO_PIECE, the enemy and the mines.
#define PLAYER_OWNS(piece) (!((piece)&SECOND_SIDE_BIT) && (piece) < BUILDING_PIECE(FIRST_MINE_SLOT))

#endif
