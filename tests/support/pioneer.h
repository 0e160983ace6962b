// A scripted player of Frontier. He knows where the mines are, and acts only by a player's orders.
#ifndef SUPPORT_PIONEER_H
#define SUPPORT_PIONEER_H

#include "support/frontier_match.h"

// Opens a cell within reach, or has its mine defused. Returns the Refusal if he may not.
int clear_cell(int x, int y);
// Clears so many cells on from one that is opened. Returns how many he could.
int tunnel(int x, int y, Shift way, int length);
// Clears all of a rectangle that touches opened land.
void clear_land(int left, int top, int width, int height);

// Builds on the free ground nearest a place, and returns the piece.
int settle_near(BuildingKind kind, int x, int y);
// Fights the camp that is awake until it is his.
void win_war(void);
void find_first_camp(void);
void take_first_camp(void);

// Lets a moment pass, and gives an order that is sensible or not.
void play_frontier_at_random(void);

#endif
