// A print on a hanging scroll, one for each way to play. The left card and the right have a palette
// each.
#ifndef COMMAND_CARD_H
#define COMMAND_CARD_H

#include <stdint.h>

#include "portable.h"

#define CARD_ROW 8
#define CARD_ROWS 8
#define CARD_COLUMNS 10
#define CARD_COLUMN(place) (4 + 14 * (place))

// Pictures. On Command's gate the first two are also the places.
typedef enum {
    CARD_CAMPAIGN,
    CARD_SKIRMISH,
    CARD_FRONTIER,
    CARD_SIEGE,
    CARD_WORKSHOP,
    CARD_POWDER,
    CARDS
} Card;

FAR_BEGIN(BANK_COMMAND_PAGES)

// With the picture off, after heading_draw.
void card_draw(uint8_t card, uint8_t place);
// Shows it in its colours, or in the dusk.
void card_light(uint8_t place, uint8_t is_lit);

FAR_END

#endif
