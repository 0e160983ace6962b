#include "rules/command/scenario.h"

#define SECONDS(seconds) ((seconds) / SECONDS_PER_LULL)

// clang-format off
const OpponentNumbers opponent_skills[SKILL_OWN - SKILL_EASY] = {
    // pause, miners, cutters; barracks, arsenals, turrets; mystics, centipedes; army, wave;
    //                                  first wave,   cooldown,     garrison, scouting
    {4,  3, 1,  1, 0, 0,  0, 1,   5,  3, SECONDS(300), SECONDS(120), 0, SECONDS(100)},
    {2,  5, 1,  1, 1, 1,  0, 2,   9,  5, SECONDS(200), SECONDS(80),  0, SECONDS(92)},
    {0,  9, 2,  2, 1, 1,  1, 3,  18, 15, SECONDS(168), SECONDS(60),  0, SECONDS(84)},
};
// clang-format on
