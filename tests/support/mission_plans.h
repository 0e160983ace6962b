// Ways to play each mission of Command's campaign.
#ifndef SUPPORT_MISSION_PLANS_H
#define SUPPORT_MISSION_PLANS_H

#include "support/captain.h"

typedef struct {
    const char *name; // of the mission's file, without its folder or extension
    Plan sound;       // wins by what the mission teaches
    Plan naive;       // does without that, and pays for it; NULL in the first lessons
} MissionPlans;

// NULL if the mission has none.
const MissionPlans *mission_plans(const char *name);

#endif
