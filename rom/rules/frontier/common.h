// What all the parts of Frontier's rules share. Only for their bank.
#ifndef FRONTIER_COMMON_H
#define FRONTIER_COMMON_H

#include "rules/command/sun/sun.h"
#include "rules/command/world/core.h"
#include "rules/frontier/frontier.h"
#include "rules/frontier/ledger/ledger.h"
#include "rules/frontier/planes.h"
#include "rules/frontier/tuning.h"

#define EXPEDITION FRONTIER.expedition
#define WINDOW FRONTIER.window
#define IS_COVERED(cell) (((cell)&CELL_KIND_MASK) == TERRAIN_COVERED)

// The cell at the focus, and its bit in the planes' byte at plane_at.
extern uint8_t *here;
extern uint8_t here_bit;
// Sets those three, and returns the cell.
uint8_t look_here(void);

// Changes what lies on the open cell at the focus, and keeps any mark that a flood has made there.
void change_ground(uint8_t ground);

// From a cell to its neighbour, by direction, plus NEIGHBOUR_BIAS.
#define NEIGHBOUR_BIAS (MAP_SIZE + 1)
extern const uint8_t neighbour_offsets[DIRECTIONS];

uint8_t focus_is_on_rim(void);
// Whether the cell or big building at the focus touches the band that the window is moving by.
uint8_t focus_is_in_band(void);
// Half the paces from the actor to the focus, along both axes.
uint8_t walk_to_focus(void);

void spot_from_focus(void);
// Puts the focus on `spot`, or as near as the window allows. Returns whether it is there.
uint8_t focus_on_spot(void);

// Adds to slice_work, which stops at its most.
void spend(uint8_t work);
// Queues a FrontierEvent at the focus. Spoils the actor.
void report_here(uint8_t event);

void earn_gold(uint8_t amount);
void pay_gold(uint8_t amount);
void count_up(uint8_t *count, uint16_t amount);

#endif
