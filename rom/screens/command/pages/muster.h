// The page before a skirmish: which map, who sits where, and how well the computer plays.
#ifndef COMMAND_MUSTER_H
#define COMMAND_MUSTER_H

#include <stdint.h>

#define MUSTER_FIRST_FAIR_MAP 1 // the one before it is a drill ground

// A Skill, up to SKILL_HARD.
extern uint8_t muster_skill;

const char *muster_skill_name(void);

// Changes page_map (unless the cartridge is packed), `seating` and muster_skill. Returns 0 for B.
// The picture is off before and after.
uint8_t muster_page(void);

#endif
