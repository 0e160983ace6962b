// What each of the two players has to themselves. All positions are in paces.
#ifndef COMMAND_PLAYER_H
#define COMMAND_PLAYER_H

#include <stdint.h>

#include "portable.h"
#include "rules/command/command.h"

#define VIEW_PACES 128 // across

typedef enum {
    SEATS_ALONE,
    SEATS_VERSUS,
    SEATS_ALLIES, // two on one side
    SEATINGS
} Seating;

typedef enum {
    MODE_POINT,
    MODE_BOX,
    MODE_MENU,
    MODE_JUMPS, // Select has been held for a while
    MODE_PLACE,
    MODE_AIM,      // a spell
    MODE_HOMEWARD, // to a Keep outside Frontier's window, once this frame is over
    MODE_WATCH     // the match is over
} Mode;

// What B would do.
typedef enum {
    ACTION_NONE,
    ACTION_WALK,
    ACTION_MARCH,
    ACTION_ATTACK,
    ACTION_BREACH,
    ACTION_MINE,
    ACTION_CUT,
    ACTION_BUILD,
    ACTION_REPAIR,
    ACTION_BOARD,
    ACTION_RALLY,
    ACTIONS
} Action;

// What the bar may say besides the rules' refusals.
typedef enum {
    NOTICE_NO_IDLE_WORKER = REFUSAL_KINDS,
    NOTICE_NO_ARMY,
    NOTICE_ALARM,
    NOTICE_NO_WAY,
    NOTICE_STILL_TRAINING,
    NOTICE_POWER_LOST,
    NOTICE_SURGE,
    NOTICE_FLARE_COMING,
    NOTICE_FLARE,
    NOTICE_DUSK,
    // Good news.
    NOTICE_FLARE_OVER,
    NOTICE_DAWN,
    NOTICE_POWER_ON,
    NOTICES_END
} Notice;

#define IS_GOOD_NEWS(notice)                                                                       \
    ((uint8_t)((notice)-NOTICE_FLARE_OVER) <= NOTICE_POWER_ON - NOTICE_FLARE_OVER)

#define NOTICE_STEPS 90
#define NEWS_STEPS 180 // for what comes unasked, from the sun or the grid

// What is out of date.
#define STALE_SELECTION 0x01 // the bar's first line
#define STALE_BUTTONS 0x02   // its second
#define STALE_DETAIL 0x04    // the line that a lone player has besides
#define STALE_BAR (STALE_SELECTION | STALE_BUTTONS | STALE_DETAIL)
#define STALE_COUNT 0x08 // a selected unit has gone
#define STALE_SITE 0x10  // the outline may be the wrong colour
#define STALE_METER 0x20 // the figures of the grid

// Each y follows its x, so that one routine can serve both.
typedef struct {
    uint8_t camera_x, camera_y;
    uint8_t x, y; // the cursor
    uint8_t seat; // the number of the pad, the view and the bar
    uint8_t side;
    uint8_t mode;
    uint8_t run;                // steps for which the cursor has been moving
    uint8_t settling;           // steps left in which it snaps to a unit
    uint8_t centring;           // CENTRING after a jump, until it moves
    uint8_t anchor_x, anchor_y; // where A went down; while placing, the site's top left
    uint8_t hover;              // the piece under the cursor, or NO_PIECE
    uint8_t action;
    uint8_t building;                  // the selected one, or NO_PIECE
    uint8_t unit_count;                // selected
    uint8_t unit_kinds;                // KIND_BIT of each
    uint8_t last_button, repeat_steps; // for a second press
    uint8_t choice;                    // in the menu; while placing, whether A is drawing a run
    uint8_t what;                      // the menu's item, or the BuildingKind or Spell that it gave
    uint8_t notice;                    // a Refusal or Notice; while placing, why the outline is red
    uint8_t notice_steps;              // left until it goes
    uint8_t mark;                      // a Show with which to answer this frame's press
    uint8_t stale;
    uint8_t put_off; // buttons whose press waits for the picture to be handed over
} Player;

#define KIND_BIT(kind) (1 << (kind))
#define CENTRING 0x80
#define NO_ANCHOR 0 // the cursor never gets there

// The code serves `player`. With two, player_swap brings the other forward.
extern Player player;
IN_ZERO_PAGE("player")
extern Player other_player;
extern uint8_t seating;

// The rules stand still, but orders may be given.
extern uint8_t match_paused;

// From the screen's own bank only.
void player_swap(void);

// False for NO_PIECE and the walls.
#define IS_BUILDING(piece) ((uint8_t)((piece)-MAX_UNITS) < BUILDING_SLOTS)

// Whether A would pick it: false for NO_PIECE, the enemy, the mines and the walls.
#define PLAYER_OWNS(piece) ((piece) < FIRST_WALL_PIECE && piece_side(piece) == player.side)

// Frontier's Keep trains nobody.
#define HAS_PICKED_IDLE_KEEP (IS_FRONTIER && player.building == command.sides.keep[0])

#define IS_LAYING_CABLE (player.mode == MODE_PLACE && player.what == BUILDING_CABLE)

// These are laid one after another until B, and along the cursor's way while A is held.
#define IS_LAID_IN_RUNS(kind)                                                                      \
    ((kind) == BUILDING_CABLE || (kind) == BUILDING_WALL || (kind) == BUILDING_LAID_MINE)

#endif
