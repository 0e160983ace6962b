// Bars over a few pieces: a site's progress, a recruit's training, or else health.
#ifndef COMMAND_GAUGES_H
#define COMMAND_GAUGES_H

#include <stdint.h>

typedef enum {
    GAUGE_SELECTED, // one for each player
    GAUGE_SITE = GAUGE_SELECTED + 2,
    GAUGE_BESIEGED,
    GAUGES
} Gauge;

// The building that each is to show, or NO_PIECE.
extern uint8_t gauge_pieces[GAUGES];

void gauges_open(void);

// Brings one of them up to date.
void gauges_measure(void);

void gauges_paint(void);

#endif
