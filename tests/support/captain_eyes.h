// What the captain knows: the map with its buildings, and those enemies who are in sight.
#ifndef SUPPORT_CAPTAIN_EYES_H
#define SUPPORT_CAPTAIN_EYES_H

#include "support/command_match.h"

typedef struct {
    int x, y;
} Cell;

#define AT(x, y) ((Cell){x, y})
#define SOLDIERS UNIT_NONE // as a kind: all who bear arms
#define NEAR 4             // cells

int our_units(UnitKind kind);
int our_units_near(UnitKind kind, Cell place, int cells);
int our_buildings(BuildingKind kind); // finished ones
int our_sites(BuildingKind kind);     // finished or not
int enemies_near(Cell place, int cells);
Cell their_keep(void);
bool is_standing(Cell building);

Cell cell_of(int piece);
bool is_near(int piece, Cell place, int cells);
bool is_a(int unit, UnitKind kind);
bool is_idle(int unit);
bool is_seen_enemy(int unit);

#endif
