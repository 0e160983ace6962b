// Plays the first side of a match by a plan, with orders alone and at a person's pace.
//
// A plan is a function of habits and of the steps below. Every order takes time, and the plan is
// left wherever it stands when the match ends.
#ifndef SUPPORT_CAPTAIN_H
#define SUPPORT_CAPTAIN_H

#include "support/captain_habits.h"

typedef void (*Plan)(void);

// Begins the match that is loaded, and plays it to its outcome or for `most_seconds`.
CommandOutcome play_plan(Plan plan, int seconds_an_order, int most_seconds);

// ---- Steps. Each waits until it can be done.

// On the nearest site that will do: by a worker, or else by the shikigami.
void build_near(BuildingKind kind, Cell place);
void plan_near(BuildingKind kind, Cell place);
// These end keep_guard, and wait until those sent have stopped or fallen.
void march_to(UnitKind kind, Cell place);
void run_to(UnitKind kind, Cell place);
void attack_at(UnitKind kind, Cell building);
// Takes as many soldiers as there are seats from one shore to the other, and comes back.
void ship_soldiers(Cell from, Cell to);
// Waits for the mana, and then until the spell has been cast.
void cast_at(Spell spell, Cell place);
// Drops the chores to watch the place, for ten seconds at most.
void cast_as_they_pass(Spell spell, Cell place);
void undo_knot(void);
// Somebody must be beside it.
void cut_cable(Cell cable);
// Drops the chores once a flare is announced, and waits until it burns.
void await_flare(void);

#endif
