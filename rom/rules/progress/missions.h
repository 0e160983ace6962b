// How far Command's campaign has come, and the passwords that say so. Missions count from 1.
#ifndef RULES_PROGRESS_MISSIONS_H
#define RULES_PROGRESS_MISSIONS_H

#include <stdint.h>

#include "portable.h"
#include "rules/progress/progress.h"

#define MISSION_LIMIT 24
#define MISSION_UNTIMED 0 // not won, or passed by a password

// Each mission opens the next, so one number says which are won.
typedef struct {
    uint8_t won;
    uint8_t best_low[MISSION_LIMIT], best_high[MISSION_LIMIT]; // seconds, by mission - 1
} Missions;

extern Missions missions;

#define MISSION_IS_OPEN(mission) ((mission) <= missions.won + 1 || progress_is_unlocked)

// Spells in `password` the one that opens a mission.
void missions_make_password(uint8_t mission);

// Returns the mission that `password` opens in a campaign of this length, or else 0. Counts all
// before it as won, and never takes anything away.
uint8_t missions_accept_password(uint8_t count);

void missions_win(uint8_t mission, uint16_t seconds);

FAR_BEGIN(BANK_CAMPAIGN)
// It has no variables, so Command's pages may call it.
uint16_t missions_best(uint8_t mission);
FAR_END

#endif
