#include "screens/command/player.h"

ZERO_PAGE_BEGIN
Player player;
ZERO_PAGE_END
Player other_player;
uint8_t seating;
uint8_t match_paused;
