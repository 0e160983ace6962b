// Light at night. It spreads a cell further at each step, and sleeps while nothing disturbs it.
#ifndef RULES_SIEGE_LIGHT_H
#define RULES_SIEGE_LIGHT_H

#include "rules/siege/grid.h"

#define IS_NIGHT (siege.room.sky == SKY_NIGHT)
#define LIGHT_SOURCES SIEGE_LIGHT_REACH // the plane that holds them

// Where siege_locate found a cell in a plane. Scratch, not state.
extern uint8_t siege_plane_byte;
extern uint8_t siege_plane_bit;

void siege_spread_light(void);
// This cell has begun or ceased to give or pass light.
void siege_disturb_light(uint8_t cell);
// A blast at the site gives light for a moment.
void siege_flash(void);
uint8_t siege_site_is_lit(void);

// planes.c
void siege_locate(uint8_t cell);
// Reads the eight cells that share a plane's byte with this one into the sources and the paths.
void siege_chart_light(uint8_t cell);
// Makes a plane from the one after it, grown by a cell from wherever that lies on a path.
void siege_widen_light(uint8_t plane);

#endif
