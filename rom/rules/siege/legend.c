#include "rules/siege/legend.h"

#ifndef __CC65__

#define CELL_ROW(kind, letter, name, material, flags) {letter, name},
#define LEGEND_ROW(letter, name) {letter, name},

const SiegeLegend siege_cell_legend[SIEGE_CELL_KINDS] = {SIEGE_CELL_TABLE};
const SiegeLegend siege_defender_legend[SIEGE_DEFENDER_KINDS] = {SIEGE_DEFENDER_LEGEND};
const char *const siege_goal_names[SIEGE_GOALS] = {SIEGE_GOAL_NAMES};
const char *const siege_sky_names[SIEGE_SKIES] = {SIEGE_SKY_NAMES};
const char *const siege_theme_names[SIEGE_THEMES] = {SIEGE_THEME_NAMES};
const char *const siege_material_names[SIEGE_MATERIALS] = {SIEGE_MATERIAL_NAMES};

#endif
