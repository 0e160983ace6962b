// A word in tall letters on a signboard between curtains, across the top of a page.
#ifndef COMMAND_HEADING_H
#define COMMAND_HEADING_H

#include <stdint.h>

#include "portable.h"

// In the order of chr/sprites/command_headings.png.
typedef enum {
    HEADING_COMMAND,
    HEADING_CAMPAIGN,
    HEADING_SKIRMISH,
    HEADING_VICTORY,
    HEADING_DEFEAT,
    HEADING_FRONTIER,
    HEADING_CONTROLS,
    HEADING_TOUR
} Heading;

FAR_BEGIN(BANK_COMMAND_PAGES)

// With the picture off, after page_open.
void heading_draw(uint8_t heading);

// The word takes all eight sprites of its lines.
void heading_put_sprites(void);

FAR_END

// Draws one more like the rod under the signboard, which is two tiles wider than a card.
void heading_draw_rod(uint16_t address);

#endif
