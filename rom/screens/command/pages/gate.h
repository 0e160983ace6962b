// Command's first page: the campaign, or a skirmish.
#ifndef COMMAND_GATE_H
#define COMMAND_GATE_H

#include <stdint.h>

typedef enum {
    GATE_CAMPAIGN,
    GATE_SKIRMISH,
    GATE_BACK
} GateAnswer;

// The picture is off before and after.
uint8_t gate_page(uint8_t first_choice);

#endif
