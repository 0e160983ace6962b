// Which song a match is played to.
#ifndef COMMAND_MATCH_SONG_H
#define COMMAND_MATCH_SONG_H

#include <stdint.h>

#include "portable.h"

FAR_BEGIN(BANK_COMMAND_SHOWS)

// For a match that has just started. It goes by what the map says, so a player's maps get all
// three.
uint8_t match_song(void);

FAR_END

#endif
