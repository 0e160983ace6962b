// The letters and words that level text uses for Siege. Only the host has the tables.
#ifndef RULES_SIEGE_LEGEND_H
#define RULES_SIEGE_LEGEND_H

#include "rules/siege/room.h"

#define SIEGE_START_LETTER '@'

// Each is in the order of its enumeration. The Workshop shows the same words.
#define SIEGE_DEFENDER_LEGEND                                                                      \
    LEGEND_ROW('G', "guard")                                                                       \
    LEGEND_ROW('S', "sniper")                                                                      \
    LEGEND_ROW('C', "cannon")                                                                      \
    LEGEND_ROW('O', "oni") LEGEND_ROW('W', "tengu") LEGEND_ROW('D', "hound")
#define SIEGE_GOAL_NAMES "escape", "steal", "destroy"
#define SIEGE_SKY_NAMES "day", "rain", "night"
#define SIEGE_THEME_NAMES "river", "cliff", "castle", "temple", "iron"
#define SIEGE_MATERIAL_NAMES "earth", "wood", "powder"

typedef struct {
    char letter; // 0 for a kind that only arises in play
    const char *name;
} SiegeLegend;

// Each is indexed by its enumeration.
extern const SiegeLegend siege_cell_legend[SIEGE_CELL_KINDS];
extern const SiegeLegend siege_defender_legend[SIEGE_DEFENDER_KINDS];
extern const char *const siege_goal_names[SIEGE_GOALS];
extern const char *const siege_sky_names[SIEGE_SKIES];
extern const char *const siege_theme_names[SIEGE_THEMES];
extern const char *const siege_material_names[SIEGE_MATERIALS];

#endif
