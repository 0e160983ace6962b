// Each player's reading of a grid: that of the building pointed at or picked, or the side's main.
#ifndef COMMAND_METER_H
#define COMMAND_METER_H

#include <stdint.h>

#include "portable.h"
#include "screens/command/view.h"

// In place of a percentage.
#define STORE_NO_BATTERY 0xFE
#define STORE_NO_GRID 0xFF

// Why that building has no power.
typedef enum {
    SHORTAGE_NONE,
    SHORTAGE_CABLE,
    SHORTAGE_MIRROR,
    SHORTAGE_BATTERY,
    SHORTAGE_CHARGE,
    SHORTAGE_FLARE,
    SHORTAGES
} Shortage;

// By seat.
typedef struct {
    uint8_t supply[MAX_VIEWS], demand[MAX_VIEWS];
    uint8_t store[MAX_VIEWS]; // how full its batteries are, in percent
    uint8_t shortage[MAX_VIEWS];
} Meter;

extern Meter meter;
IN_ZERO_PAGE("meter")

FAR_BEGIN(BANK_COMMAND_SHOWS)

// For the player in front, on a map with power. Marks the bar stale if the reading has changed.
void meter_read(void);

FAR_END

#endif
