// Frontier: Command's rules on an endless minefield. See docs/frontier-rules.md.
#ifndef FRONTIER_H
#define FRONTIER_H

#include "rules/command/command.h"

// For command_give_order, besides Command's own. ORDER_PLACE also lays a BUILDING_LAID_MINE, and
// ORDER_CANCEL pulls down an idle building.
typedef enum {
    ORDER_OPEN = ORDER_KINDS, // x, y: a covered cell, or all round a number whose mines are marked
    ORDER_FLAG,               // x, y: plant a flag, or take it away
    ORDER_SHIFT,              // what: begin to move the window by a Shift
    // Once the window is WINDOW_READY. It takes most of a frame, so the screen chooses the moment.
    ORDER_SLIDE,
    // These two take many frames.
    ORDER_SAVE,  // bring the ledger up to date at once
    ORDER_TRAVEL // what, piece, x, y: a WorldCell to have in the middle of the window
} FrontierOrder;

#define FIRST_FRONTIER_REFUSAL 0x40

typedef enum {
    REFUSAL_OUT_OF_REACH = FIRST_FRONTIER_REFUSAL,
    REFUSAL_FLAGGED,
    REFUSAL_NOTHING_TO_OPEN,
    REFUSAL_TOO_FEW_FLAGS,
    REFUSAL_TOO_MANY_FLAGS,
    REFUSAL_ALREADY_OPEN,
    REFUSAL_FLAG_LIMIT,
    REFUSAL_NO_MINES,
    REFUSAL_LAND_FULL,
    REFUSAL_THINGS_FULL,
    REFUSAL_WINDOW_MOVING,
    FRONTIER_REFUSALS_END
} FrontierRefusal;

#define FIRST_FRONTIER_EVENT 0x40

// These go in Command's ring. Their `piece` and `detail` are a place in paces.
typedef enum {
    FRONTIER_EVENT_OPENED = FIRST_FRONTIER_EVENT,
    FRONTIER_EVENT_RIPPLE,
    FRONTIER_EVENT_DEFUSED,
    FRONTIER_EVENT_FALSE_FLAG,
    FRONTIER_EVENT_BLAST,
    FRONTIER_EVENT_LAID_BLAST,
    FRONTIER_EVENT_ARRIVAL,
    FRONTIER_EVENT_NO_WAY, // to a flag
    FRONTIER_EVENT_MONUMENT,
    FRONTIER_EVENT_CAMP_FOUND,
    FRONTIER_EVENT_CAMP_TAKEN,
    FRONTIER_EVENT_RAID, // on a Keep outside the window
    FRONTIER_EVENT_FULL,
    FRONTIER_EVENTS_END
} FrontierEvent;

#define CAMP_KEEP BUILDING_PIECE(SECOND_SIDE_BIT)
#define MONUMENT BUILDING_PIECE(FIRST_MINE_SLOT)

// What a player can tell of the eight cells round an opened one.
typedef struct {
    uint8_t mines;
    uint8_t marked;               // flags, and the pits that mines have left
    uint8_t unknown;              // covered, with no flag
    uint8_t unknown_x, unknown_y; // the last of those, in paces
} Reading;

extern Reading reading;

// Not a Refusal: Command's rules are to judge the order.
#define ORDER_IS_COMMANDS 0xFF

FAR_BEGIN(BANK_FRONTIER_RULES)

// Replaces the ledger's expedition with a new one. It keeps the best score, and spoils `command`.
void frontier_found(uint16_t seed);

// In place of command_start: takes up the live expedition of a ledger that has been opened.
void frontier_start(void);

// Fills `reading` for the cell at the focus, which is not on the window's rim.
void frontier_read(void);

// Only for Command's rules.
void frontier_tick(void);
void frontier_think(void);
void frontier_work(void);
uint8_t frontier_check_order(void);
void frontier_follow_order(void);

FAR_END

#endif
