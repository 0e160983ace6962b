// What each particle looks like and how it moves, phase by phase.
#ifndef SCREENS_SIEGE_PARTICLE_PHASES_H
#define SCREENS_SIEGE_PARTICLE_PHASES_H

#include <stdint.h>

#define PARTICLE_MARGIN 4 // round an 8x8 picture in the middle of a 16x16 one
#define FLIGHT_FRAMES 36  // of a material, to its counter

// In a table's ink column, in a bit that the PPU ignores: the next row belongs to this one.
#define AND_NEXT 0x04

enum {
    MOTION_STILL,
    MOTION_DRIFT, // along its heading, a pixel every other frame
    MOTION_FLY,   // a pixel every frame
    MOTION_TOSS,  // drifts, while it is thrown up and falls
    MOTION_HOME   // to its counter in the bar
};

// Name, picture, ink, frames, motion. The three materials come first, then the glint in which they
// end, and the 16x16 pictures last.
// clang-format off
#define PARTICLE_TABLE \
    PHASE(PARTICLE_EARTH,     ICON_MATERIALS,     INK_GOLD,    FLIGHT_FRAMES, HOME) \
    PHASE(PARTICLE_WOOD,      ICON_MATERIALS + 1, INK_GOLD,    FLIGHT_FRAMES, HOME) \
    PHASE(PARTICLE_POWDER,    ICON_MATERIALS + 2, INK_WHITE,   FLIGHT_FRAMES, HOME) \
    PHASE(PARTICLE_GLINT,     ICON_GLINT,         INK_WHITE,             8, STILL) \
    PHASE(PARTICLE_CHIP,      ICON_CHIP,          INK_GOLD,             22, TOSS) \
    PHASE(PARTICLE_DROP,      ICON_SPECK,         INK_WHITE,            22, TOSS) \
    PHASE(PARTICLE_DUST,      ICON_DUST,          INK_WHITE | AND_NEXT,  9, FLY) \
    PHASE(PARTICLE_WISP,      ICON_WISP,          INK_WHITE | AND_NEXT,  7, DRIFT) \
    PHASE(PARTICLE_SPECK,     ICON_SPECK,         INK_WHITE,             4, DRIFT) \
    PHASE(PARTICLE_SPARK,     ICON_SPARK,         INK_GOLD | AND_NEXT,   7, FLY) \
    PHASE(PARTICLE_EMBER,     ICON_EMBER,         INK_GOLD,              8, DRIFT) \
    PHASE(PARTICLE_FLAME,     ICON_FLAME,         INK_GOLD | AND_NEXT,   9, DRIFT) \
    PHASE(PARTICLE_FLICKER,   ICON_SMALL_FLAME,   INK_GOLD,              6, DRIFT) \
    PHASE(PARTICLE_SNORE,     ICON_SNORE,         INK_WHITE,            28, DRIFT) \
    PHASE(PARTICLE_MUZZLE,    ICON_MUZZLE_FLASH,  INK_GOLD | AND_NEXT,   5, STILL) \
    PHASE(PARTICLE_GUNSMOKE,  ICON_WISP,          INK_WHITE,            16, DRIFT) \
    PHASE(PARTICLE_FIREBALL,  FIGURE_FLASH,       INK_WHITE | AND_NEXT,  5, FLY) \
    PHASE(PARTICLE_FIRE,      FIGURE_FIRE,        INK_GOLD | AND_NEXT,  14, DRIFT) \
    PHASE(PARTICLE_SMOKE,     FIGURE_SMOKE,       INK_WHITE | AND_NEXT,  8, DRIFT) \
    PHASE(PARTICLE_CLEARING,  FIGURE_WISPS,       INK_WHITE,             7, STILL) \
    PHASE(PARTICLE_HIT,       FIGURE_FLASH,       INK_WHITE,             5, STILL) \
    PHASE(PARTICLE_RIM,       FIGURE_RIM,         INK_WHITE,             7, STILL) \
    PHASE(PARTICLE_GUARD,     GUARD_FELLED,       INK_BLUE,             32, TOSS) \
    PHASE(PARTICLE_SNIPER,    SNIPER_FELLED,      INK_BLUE,             32, TOSS) \
    PHASE(PARTICLE_CANNON,    CANNON_FELLED,      INK_BLUE,             32, TOSS) \
    PHASE(PARTICLE_ONI,       ONI_FELLED,         INK_BLUE,             32, TOSS) \
    PHASE(PARTICLE_TENGU,     TENGU_FELLED,       INK_WHITE,            32, TOSS) \
    PHASE(PARTICLE_HOUND,     HOUND_FELLED,       INK_WHITE,            32, TOSS)

#define PHASE(name, picture, ink, frames, motion) name,
enum { PARTICLE_TABLE PARTICLE_PHASES };
#undef PHASE
// clang-format on

#define PARTICLE_FIRST_LARGE PARTICLE_FIREBALL
#define PARTICLE_FELLED PARTICLE_GUARD // plus the defender's kind; each ends in smoke

extern const uint8_t phase_picture[PARTICLE_PHASES];
extern const uint8_t phase_ink[PARTICLE_PHASES];
extern const uint8_t phase_frames[PARTICLE_PHASES];
extern const uint8_t phase_motion[PARTICLE_PHASES];

#endif
