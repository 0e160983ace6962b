// The letters and words that level text uses for Siege. Only the host has them.
#ifndef RULES_SIEGE_LEGEND_H
#define RULES_SIEGE_LEGEND_H

#include "rules/siege/room.h"

#define SIEGE_START_LETTER '@'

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
