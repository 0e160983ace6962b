#include "rules/progress/missions.h"

#include "rules/progress/password.h"

#define PASSWORD_STRIDE 659u // so that the passwords of neighbours look nothing alike

MISSION_RAM_BEGIN
Missions missions;
MISSION_RAM_END

static void count_as_won(uint8_t mission) {
    if (missions.won < mission) {
        missions.won = mission;
    }
}

void missions_make_password(uint8_t mission) {
    password_number = (uint16_t)(mission * PASSWORD_STRIDE);
    password_spell(PASSWORD_COMMAND);
}

uint8_t missions_accept_password(uint8_t count) {
    uint8_t mission;
    if (password_read(PASSWORD_COMMAND) != PASSWORD_ACCEPTED ||
        password_number % PASSWORD_STRIDE != 0) {
        return 0;
    }
    mission = (uint8_t)(password_number / PASSWORD_STRIDE);
    if (mission == 0 || mission > count) {
        return 0;
    }
    count_as_won(mission - 1);
    return mission;
}

uint16_t missions_best(uint8_t mission) {
    --mission;
    return (uint16_t)(missions.best_high[mission] << 8 | missions.best_low[mission]);
}

void missions_win(uint8_t mission, uint16_t seconds) {
    const uint16_t best = missions_best(mission);
    count_as_won(mission);
    if (seconds == MISSION_UNTIMED) {
        ++seconds;
    }
    if (best == MISSION_UNTIMED || seconds < best) {
        --mission;
        missions.best_low[mission] = (uint8_t)seconds;
        missions.best_high[mission] = (uint8_t)(seconds >> 8);
    }
}
