#include "rules/siege/legend.h"

#ifndef __CC65__

#define CELL_ROW(kind, letter, name, material, flags) {letter, name},

const SiegeLegend siege_cell_legend[SIEGE_CELL_KINDS] = {SIEGE_CELL_TABLE};
const SiegeLegend siege_defender_legend[SIEGE_DEFENDER_KINDS] = {
    {'G', "guard"}, {'S', "sniper"}, {'C', "cannon"}, {'O', "oni"}, {'W', "tengu"}, {'D', "hound"}};
const char *const siege_goal_names[SIEGE_GOALS] = {"escape", "steal", "destroy"};
const char *const siege_sky_names[SIEGE_SKIES] = {"day", "rain", "night"};
const char *const siege_theme_names[SIEGE_THEMES] = {"river", "cliff", "castle", "temple", "iron"};
const char *const siege_material_names[SIEGE_MATERIALS] = {"earth", "wood", "powder"};

#endif
