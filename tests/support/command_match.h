// Sets up matches of Command and plays them by orders.
#ifndef SUPPORT_COMMAND_MATCH_H
#define SUPPORT_COMMAND_MATCH_H

#include "rules/command/command.h"
#include "support/command_journal.h"
#include "support/run.h"

#include <stdbool.h>
#include <stdio.h>
#include <sys/param.h>

enum {
    US,
    THEM
};

#define SECONDS 20 // in ticks
#define ALL_KINDS UNIT_NONE
#define OUR_KEEP BUILDING_PIECE(0)
#define THEIR_KEEP BUILDING_PIECE(SECOND_SIDE_BIT)
#define FIRST_MINE BUILDING_PIECE(FIRST_MINE_SLOT)
#define FIRST_ENEMY SECOND_SIDE_BIT
#define HEALTH(piece) command.pieces.health[piece]

// ---- Before command_start. Pieces are numbered in the order in which they are placed.

// Grass, with a Keep for each side at 1,1 and 29,29, no units and no fog.
void meadow(void);
void lay_terrain(Terrain terrain, int x, int y, int width, int height);
void place_units(int side, UnitKind kind, int count, int x, int y);
void place_building(int side, BuildingKind kind, int x, int y);
void load_map(const char *path);
// Scattered terrain, mines, buildings and two mixed armies, rich, and half the time in fog.
void random_map(void);
void begin_at_hour(int hour);
void lay_cable(int x, int y, int width, int height);
// Gives a random map a late hour, surges, flares, and scattered cables and buildings to use them.
void electrify_at_random(void);

void seed_picks(unsigned seed);
int pick_below(int limit);

// ---- During a match

void begin_match(void);
void set_stores(int side, int gold, int wood);

// Each tick is checked: no unit in a wall, and every count agrees with the pieces.
void run_slices(int count);
void run_ticks(int count);
// Fails unless the condition comes true within `limit` ticks.
#define RUN_UNTIL(condition, limit)                                                                \
    for (int ticks_left = (limit); !(condition); run_ticks(1)) {                                   \
        if (!ticks_left--) {                                                                       \
            fail_msg("never came true: %s", #condition);                                           \
        }                                                                                          \
    }

extern int ticks_run;
// Events since begin_match, by kind.
extern int events_seen[COMMAND_EVENTS];
// If set, each call of the rules is written here as a JournalEntry and its data.
extern FILE *journal;
void record(JournalEntry entry, const void *data, size_t size);

// These choose the side and the units of the orders that follow.
void select_kind(int side, UnitKind kind);
void select_units(int first, int count);

// Each returns the Refusal, and checks that command_check_order foretold it and that neither
// the check nor a refusal changed the state.
int give_order(void);
int order_at(OrderKind kind, int x, int y);
int order_on(OrderKind kind, int piece);
int order_place(BuildingKind kind, int x, int y);
int order_train(int building, UnitKind kind);
int order_rally(int building, int x, int y);
// Mostly sensible, sometimes nonsense.
int order_at_random(void);
#define assert_accepted(refusal) assert_int_equal(refusal, ORDER_ACCEPTED)

uint8_t cell_at(int x, int y);
bool is_open(int x, int y);
int piece_at(int x, int y); // a building, or NO_PIECE
int count_units(int side, UnitKind kind);
// Along the longer axis.
int cells_from(int piece, int x, int y);

#endif
