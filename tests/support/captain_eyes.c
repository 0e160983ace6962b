#include "support/captain_eyes.h"

Cell cell_of(int piece) {
    return AT(CELL_OF(command.pieces.x[piece]), CELL_OF(command.pieces.y[piece]));
}

bool is_near(int piece, Cell place, int cells) {
    return cells_from(piece, place.x, place.y) <= cells;
}

static bool fog_has(const uint8_t *plane, Cell place) {
    return plane[FOG_BYTE(US, place.x, place.y)] & FOG_MASK(place.x);
}

bool is_a(int unit, UnitKind kind) {
    const int found = command.pieces.kind[unit];
    return kind == SOLDIERS ? found >= UNIT_SPEARMAN && found <= UNIT_TANK : found == (int)kind;
}

bool is_idle(int unit) {
    return command.units.job[unit] == JOB_GUARD;
}

static bool is_finished(int slot) {
    return command.buildings.stage[slot] == STAGE_FINISHED;
}

bool is_seen_enemy(int unit) {
    return command.pieces.kind[unit] && !(command.units.flags[unit] & UNIT_INSIDE) &&
           fog_has(command.fog.sight, cell_of(unit));
}

int our_units_near(UnitKind kind, Cell place, int cells) {
    int count = 0;
    for (int unit = 0; unit < UNITS_PER_SIDE; unit++) {
        count += is_a(unit, kind) && is_near(unit, place, cells);
    }
    return count;
}

int our_units(UnitKind kind) {
    return our_units_near(kind, AT(0, 0), MAP_SIZE);
}

int our_buildings(BuildingKind kind) {
    int count = 0;
    for (int slot = 0; slot < BUILDINGS_PER_SIDE; slot++) {
        count += BUILDING_KIND(slot) == kind && is_finished(slot);
    }
    return count;
}

int our_sites(BuildingKind kind) {
    int count = 0;
    for (int slot = 0; slot < BUILDINGS_PER_SIDE; slot++) {
        count += BUILDING_KIND(slot) == kind;
    }
    return count;
}

int enemies_near(Cell place, int cells) {
    int count = 0;
    for (int unit = FIRST_ENEMY; unit < MAX_UNITS; unit++) {
        count += is_seen_enemy(unit) && is_near(unit, place, cells);
    }
    return count;
}

Cell their_keep(void) {
    return cell_of(command.sides.keep[THEM]);
}

bool is_standing(Cell building) {
    return piece_at(building.x, building.y) != NO_PIECE;
}
