// A map's sun and power: its `sun:` key, and what needs which key.
#ifndef LEVEL_SUN_TEXT_H
#define LEVEL_SUN_TEXT_H

#include "io/memory.h"
#include "level/grid.h"
#include "level/level.h"
#include "level/settings.h"
#include "rules/command/tables.h"

enum {
    SUN_WORDS = 5
};

// "off", and then the times of day.
extern const char *const SUN_NAMES[SUN_WORDS];

// Where the file first asks for each thing that depends on a key. All zeros at first.
typedef struct {
    bool is_asked[MAP_BUILDING_KINDS];
    Place buildings[MAP_BUILDING_KINDS];
    Place placements[MAP_MAX_PLACEMENTS];
    Place surges, flares;
} SunPlaces;

// Returns whether there is a sun, and then gives its hour.
bool read_sun(Value *value, uint8_t *hour);
void write_hour(uint8_t hour, Bytes *text);

// The file names a BuildingKind there.
void note_building(SunPlaces *places, uint8_t kind, Place place);
void check_sun(const CommandLevel *map, const SunPlaces *places, Problems *problems);
// Of what would start without power. The level must be sound.
void warn_of_unfed(const Level *level, const SunPlaces *places, Problems *problems);

#endif
