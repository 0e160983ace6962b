// The captain's chores. Taking one up costs no time; its orders are given whenever the plan waits.
#ifndef SUPPORT_CAPTAIN_HABITS_H
#define SUPPORT_CAPTAIN_HABITS_H

#include "support/captain_eyes.h"

// Workers are trained and sent as needed. A mine is forgotten once it is spent.
void keep_mining(int workers, Cell mine);
void keep_cutting(int workers);
// Houses are planned as needed.
void keep_training(int count, UnitKind kind);
void keep_repairing(void);
// Any gap between two corners is closed.
void keep_walled(Cell first, Cell last);
// A straight cable is laid between two cells, left or top first, and laid again where it breaks.
void keep_wired(Cell first, Cell last);
// Soldiers wait here, and turn out against any enemy who is seen near a building.
void keep_guard(Cell post);
void leave_post(void);
// A march is called off when the Keep's guard is outnumbered.
void keep_an_eye_on_home(void);
// Training leaves the price of this in store.
void save_for(BuildingKind kind);
void forget_habits(void);

// Does the most pressing chore, or with none lets a moment pass.
void bide(void);
void wait_seconds(int seconds);
#define WAIT_UNTIL(condition)                                                                      \
    while (!(condition)) {                                                                         \
        bide();                                                                                    \
    }

#endif
