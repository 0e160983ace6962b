#include "rules/command/tables.h"

#include "portable.h"
#include "rules/command/order.h"

// clang-format off
#ifndef __CC65__
const TerrainInfo command_terrain[TERRAIN_KINDS] = {
    {"grass", '.'}, {"rock", '#'}, {"water", '~'}, {"bamboo", 'T'}, {"steam vent", 'V'},
};
#endif

SHARED_TABLES_BEGIN

const UnitInfo command_units[UNIT_KINDS] = {
    // name     gold wood health training reach reload damage beats         siege
    {"",           0,   0,    0,     0,      0,    0,     0,  UNIT_NONE,     0},
    {"worker",    40,   0,   24,     8,      6,    5,     2,  UNIT_NONE,     1},
    {"spearman",  60,   0,   60,    10,      6,    4,     5,  UNIT_RIFLEMAN, 3},
    {"rifleman",  70,  10,   40,    12,     28,    6,     7,  UNIT_WORKER,   2},
};

const BuildingInfo command_buildings[BUILDING_KINDS] = {
    // name     letter size gold wood health labour housing trains
    {"",          0,    0,    0,   0,    0,     0,    0,    UNIT_NONE,     0},
    {"keep",      0,    2,    0,   0,  250,     0,   10,    UNIT_WORKER,   1},
    {"house",     0,    1,   30,  20,   60,    40,    6,    UNIT_NONE,     0},
    {"barracks",  0,    2,  120,  40,  160,   100,    0,    UNIT_SPEARMAN, 2},
    {"turret",    0,    1,   80,  40,   70,    70,    0,    UNIT_NONE,     0},
    {"gold mine", 'M',  2,    0,   0,  250,     0,    0,    UNIT_NONE,     0},
};

const char *const command_refusal_text[REFUSAL_KINDS] = {
    "",
    "That cannot be done",
    "The battle is over",
    "Select a unit first",
    "That needs a worker",
    "That is off the map",
    "That is no enemy",
    "Nothing to gather there",
    "The mine is spent",
    "Not enough gold",
    "Not enough wood",
    "Build a house first",
    "The army is full",
    "Too many buildings",
    "Needs clear ground",
    "Someone is in the way",
    "Too far from your camp",
    "That is not yours",
    "It is not finished",
    "It is already built",
    "Not trained here",
    "The queue is full",
    "Nothing to cancel",
};

// No SHARED_TABLES_END: cc65 writes out the strings last, and they are shared too.
// clang-format on
