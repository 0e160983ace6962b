// Bars over a few buildings: a site's progress, a recruit's training, or else health.
#ifndef COMMAND_GAUGES_H
#define COMMAND_GAUGES_H

#include <stdint.h>

#include "portable.h"

void gauges_open(void);

// Gives one to a site that is being worked on, or to a building that is being hit or mended.
void gauge_site(uint8_t piece);
void gauge_damage(uint8_t piece);

FAR_BEGIN(BANK_COMMAND_SHOWS)

// For a building that has gone.
void gauges_forget(uint8_t building);

// Brings up to date the player's own, over what is pointed at or picked; or the next of the others.
void gauge_measure_own(void);
void gauge_measure_next(void);

FAR_END

#endif
