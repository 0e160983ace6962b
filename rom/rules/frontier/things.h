// What the first side has put on the land. Each thing is in the ledger from the moment that it is
// placed, and on the map only while it is in the window.
#ifndef FRONTIER_THINGS_H
#define FRONTIER_THINGS_H

#include <stdint.h>

#define COLONY FRONTIER.colony
#define MOST_BUILDINGS (BUILDINGS_PER_SIDE - 1) // so that all could be awake, with the Keep
#define TAKES_A_SLOT(kind) ((kind) != BUILDING_CABLE && (kind) != BUILDING_LAID_MINE)

// Counts the ledger's buildings and tents.
void count_things(void);

// ORDER_ACCEPTED, or the Refusal if another of this BuildingKind cannot be kept.
uint8_t check_room_for(uint8_t kind);
// Enters a BuildingKind at `spot`.
void add_thing(uint8_t kind);
// Whether such a thing is on the map, with its top left at the focus.
uint8_t thing_stands(uint8_t kind);

// Forgets a thing that is gone from the map. While the window moves, it looks only in the band.
void audit_thing(uint8_t thing);
// Puts one in the band on the map.
void wake_thing(uint8_t thing);

// Puts up a finished building with its top left at the focus, and makes it the actor. Returns 0 if
// the ground is not free.
uint8_t put_up(uint8_t piece, uint8_t kind);
void wake_keep(void);

// Takes one building of the first side, or the monument, off the band. Returns 0 if none is left.
uint8_t put_building_to_sleep(void);

// Does a stroke of work on one of the first side's sites.
void raise_a_site(void);

#endif
