#include "screens/command/shows/match_song.h"

#include "nes/sound.h"
#include "rules/command/command.h"
#include "screens/map_shelf/map_shelf.h"

uint8_t match_song(void) {
    if (IS_FRONTIER) {
        return SONG_FRONTIER;
    }
    if (command.sun.hour >= HOUR_DUSK || command.scenario.goal.kind == GOAL_HOLD) {
        return SONG_VIGIL;
    }
    return page_map & 1 ? SONG_ONSLAUGHT : SONG_MARCH;
}
