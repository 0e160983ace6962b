// Sets up Frontier, and runs it under checks. Places are cells of the whole land.
#ifndef SUPPORT_FRONTIER_MATCH_H
#define SUPPORT_FRONTIER_MATCH_H

#include "rules/frontier/land/land.h"
#include "support/command_match.h"

#define HOME (HOME_BLOCK * MAP_SIZE + HOME_CELL + SITE_INSET) // the first Keep's top left, each way
#define FRONTIER_EVENTS_SEEN(event) frontier_events_seen[(event)-FIRST_FRONTIER_EVENT]

extern int frontier_events_seen[FRONTIER_EVENTS_END - FIRST_FRONTIER_EVENT];

void begin_expedition(unsigned seed);
// As after a power cut: only the ledger is kept.
void resume_expedition(void);

// Each tick is checked: planes, cells and the land agree, no flag or defuser is taken twice, and
// every count is right.
void run_frontier(int ticks);
#define FRONTIER_UNTIL(condition, limit)                                                           \
    for (int ticks_left = (limit); !(condition); run_frontier(1)) {                                \
        if (!ticks_left--) {                                                                       \
            fail_msg("never came true: %s", #condition);                                           \
        }                                                                                          \
    }
// Until the window is still and nothing is opening.
void let_land_settle(void);

// From the seed alone.
bool is_mined(int x, int y);
Terrain terrain_under(int x, int y);
Biome biome_at(int x, int y);
// From the ledger alone.
bool is_saved_as_opened(int x, int y);

int window_left(void);
int window_top(void);
// These need the place to be in the window.
uint8_t cell_of_land(int x, int y);
int kind_on_land(int x, int y); // of the building there
bool is_covered(int x, int y);
int order_on_land(int kind, int x, int y);
int place_on_land(BuildingKind kind, int x, int y);

void shift_window(Shift shift);
// Shifts the window until the place is at least six cells inside it.
void look_at(int x, int y);
void travel_to(int x, int y);
void save_expedition(void);

int count_of(const uint8_t digits[COUNT_DIGITS]);
int gold_in_store(void);

#endif
