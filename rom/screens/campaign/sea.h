// The waves at the foot of the province map.
#ifndef CAMPAIGN_SEA_H
#define CAMPAIGN_SEA_H

#include <stdint.h>

// With the picture off, once it is loaded. Any picture but the map has no sea.
void sea_open(uint8_t picture);

// Moves it a pixel, if that is due.
void sea_roll(void);

#endif
