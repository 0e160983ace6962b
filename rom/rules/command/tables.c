#include "rules/command/tables.h"

#include "portable.h"
#include "rules/command/order.h"

// clang-format off
SHARED_TABLES_BEGIN

const TerrainInfo command_terrain[TERRAIN_KINDS] = {
    {"grass", '.'}, {"rock", '#'}, {"water", '~'}, {"bamboo", 'T'}, {"steam vent", 'V'},
    {"a wall", 'W'}, {"a wall", 'Y'},
};

const UnitInfo command_units[UNIT_KINDS] = {
    // name       gold wood health training reach reload damage beats         siege
    {"",             0,   0,    0,     0,      0,    0,     0,  UNIT_NONE,     0},
    {"worker",      40,   0,   24,     8,      6,    6,     2,  UNIT_NONE,     1},
    {"spearman",    60,   0,   60,    10,      6,    5,     3,  UNIT_RIFLEMAN, 3},
    {"rifleman",    70,  10,   44,    12,     26,    7,     4,  UNIT_CANNON,   2},
    {"cannon",     110,  40,   70,    16,     31,   13,    20,  UNIT_TANK,    14},
    {"steam tank", 150,  60,  240,    20,     16,    8,    10,  UNIT_SPEARMAN, 6},
    {"centipede",  100,  40,  120,    14,      0,    0,     0,  UNIT_NONE,     0},
    {"mystic",     120,  20,   36,    16,     24,    9,     1,  UNIT_NONE,     1},
};

const BuildingInfo command_buildings[BUILDING_KINDS] = {
    // name     letter size gold wood health labour housing trains           earning
    {"",          0,    0,    0,   0,    0,     0,    0,    UNIT_NONE,     0,   0},
    {"keep",      0,    2,    0,   0,  250,     0,   10,    UNIT_WORKER,   1,   0},
    {"house",     0,    1,   30,  20,   60,    40,    6,    UNIT_NONE,     0,   0},
    {"barracks",  0,    2,  120,  40,  160,   100,    0,    UNIT_SPEARMAN, 2,   0},
    {"turret",    0,    1,   80,  40,   70,    70,    0,    UNIT_NONE,     0,   0},
    {"gold mine", 'M',  2,    0,   0,  250,     0,    0,    UNIT_NONE,     0,   0},
    {"arsenal",   0,    2,  180,  90,  200,   140,    0,    UNIT_CANNON,   3,   0},
    {"shrine",    0,    1,  140,  60,   90,    90,    0,    UNIT_MYSTIC,   1,   0},
    {"wall",      0,    1,    0,  10,  100,    12,    0,    UNIT_NONE,     0,   0},
    {"gem pit",   0,    1,   80,  40,   70,    80,    0,    UNIT_NONE,     0,  12},
    {"oil pump",  0,    1,  100,  60,   60,    80,    0,    UNIT_NONE,     0,  16},
    {"banner",    0,    1,    5,   5,   20,     8,    0,    UNIT_NONE,     0,   0},
    {"garden",    0,    1,   10,  10,   30,    20,    0,    UNIT_NONE,     0,   0},
    {"sun mirror", 0,   1,   40,  20,   40,    30,    0,    UNIT_NONE,     0,   0},
    {"steam plant", 0,  1,  100,  40,  100,    70,    0,    UNIT_NONE,     0,   0},
    {"battery",   0,    1,   50,  20,   50,    40,    0,    UNIT_NONE,     0,   0},
    {"lamp",      0,    1,   15,   5,   25,    12,    0,    UNIT_NONE,     0,   0},
    {"cable",     0,    1,    2,   0,    0,     0,    0,    UNIT_NONE,     0,   0},
    {"tent",      0,    1,  200,   0,   60,    24,    0,    UNIT_NONE,     0,   0},
    {"laid mine", 0,    1,    0,   1,    0,     0,    0,    UNIT_NONE,     0,   0},
    {"monument",  0,    2,    0,   0,  250,     0,    0,    UNIT_NONE,     0,   0},
};

// A miasma needs this much to begin, and is paid for as it burns.
const uint8_t command_spell_mana[SPELLS] = {20, 50, 80};

const char *const command_refusal_text[REFUSAL_KINDS] = {
    "",
    "That cannot be done",
    "The battle is over",
    "Pick a unit first",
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
    "That is out of sight",
    "Needs rock beside it",
    "It needs no repair",
    "That needs a centipede",
    "The centipede is full",
    "Nobody is aboard",
    "It is underground",
    "That needs a mystic",
    "Not enough mana",
    "Time is already knotted",
    "This map has no power",
    "Needs a steam vent",
    "A cable is there already",
    "There is no cable there",
    "Bring someone beside it",
};

// No SHARED_TABLES_END: cc65 writes out the strings last, and they are shared too.
// clang-format on
