// Frontier's pause: the whole territory from afar, with a cursor that takes the player anywhere.
#ifndef FRONTIER_SURVEY_H
#define FRONTIER_SURVEY_H

#include <stdint.h>

#include "portable.h"

// The cursor's pixel.
extern uint8_t survey_x, survey_y;

FAR_BEGIN(BANK_FRONTIER_PAGES)

// After ORDER_SAVE, in place of pause_page. Returns PAUSE_RESUME or PAUSE_QUIT.
uint8_t survey_page(void);

FAR_END

#endif
