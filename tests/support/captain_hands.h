// The captain's only way to touch a match: orders for the first side, each of which takes time.
#ifndef SUPPORT_CAPTAIN_HANDS_H
#define SUPPORT_CAPTAIN_HANDS_H

#include "support/captain_eyes.h"

// Leaves `play` wherever it stands when the match ends, or at `most_seconds`.
void play_until_over(void (*play)(void), int seconds_an_order, int most_seconds);
void pass_ticks(int ticks);

// Only its units. They are kept apart from command_order, which the opponent also fills.
extern CommandOrder picked;

void pick_nobody(void);
void pick(int unit);
void pick_all(UnitKind kind);
// The nearest worker who is not building already.
void pick_builder(Cell place);

// Each gives an order to those picked. A refusal takes no time, since the bar would foretell it.
bool try_order(OrderKind kind, int what, int piece, Cell place);
bool try_at(OrderKind kind, Cell place);
bool try_on(OrderKind kind, int piece);
// Houses and halls keep their distance. A wall goes just where it is told.
bool try_site_near(BuildingKind kind, Cell place);
// One stroke of the pad lays all that is missing of a straight run, so it takes one order's time.
bool try_cable(Cell first, Cell last);

#endif
