// Draws the defenders, their warnings and their shots, from the tables in garrison_poses.c.
#ifndef SCREENS_SIEGE_GARRISON_H
#define SCREENS_SIEGE_GARRISON_H

#include <stdint.h>

// In a prop's ink, in a bit that the PPU ignores.
#define UNTURNED 0x08 // it is lettering, so it is not mirrored with its holder

// A prop is an 8x8 picture placed from the top left of a defender who faces right.
enum {
    PROP_NONE,
    PROP_SIGHT_LINE, // these three are placed by the code
    PROP_BULLET,
    PROP_SHELL,
    PROP_FIRST_HELD
};

extern const uint8_t garrison_first_pose[], garrison_ink[]; // by kind
extern const uint8_t pose_figure[], pose_prop[];            // by pose
extern const uint8_t prop_icon[], prop_ink[];               // from PROP_FIRST_HELD
extern const int8_t prop_across[], prop_down[];

// Forgets what was last drawn, so that a new state sets off no cue.
void garrison_reset(void);

void garrison_draw(void);

#endif
