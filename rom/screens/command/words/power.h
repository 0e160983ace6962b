// The sun and the grid in words. These write at the pen. Only for this folder.
#ifndef COMMAND_WORDS_POWER_H
#define COMMAND_WORDS_POWER_H

#include <stdint.h>

#define POWER_COLUMNS 24

// Whoever has no grid and needs none is not troubled with one.
uint8_t has_meter(void);
// The player's meter, in up to POWER_COLUMNS.
void write_meter(void);
// Whether it now tells of the batteries, which take turns with the other figures.
uint8_t is_batteries_turn(void);

// The countdown to a flare or to its end, in up to 20.
void write_flare(void);

// Why the meter's building has no power, and what to do, in up to 38 columns.
void write_shortage(void);

// In up to 28.
void write_time_of_day(void);

#endif
