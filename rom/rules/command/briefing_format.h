// A briefing as the cartridge holds it: an Argument, then each of its lines, NUL-padded to
// BRIEFING_COLUMNS.
#ifndef COMMAND_BRIEFING_FORMAT_H
#define COMMAND_BRIEFING_FORMAT_H

#include <stdint.h>

#define BRIEFING_COLUMNS 42
#define MAX_SPEECHES 16
#define MAX_SPEECH_LINES 4

typedef enum {
    DRUM_DOCTRINE,
    DRUM_SUPPLY,
    DRUM_DOUBT,
    DRUMS
} Drum;

typedef struct {
    uint8_t speeches;
    uint8_t drum[MAX_SPEECHES];
    uint8_t first_line[MAX_SPEECHES + 1]; // after the last speech's comes the count of lines
} Argument;

#endif
