// How each defender looks while he does each thing. garrison.s reads these tables.
#include "screens/siege/cues.h"
#include "screens/siege/garrison.h"
#include "screens/siege/particle_phases.h"
#include "screens/siege/sprite_sheet.h"

// Name, icon, ink, across and down.
// clang-format off
#define PROP_TABLE \
    PROP(GLINT,       GLINT,       INK_WHITE,             13,   6) \
    PROP(QUERY,       QUERY,       INK_WHITE | UNTURNED,   3,  -9) \
    PROP(FUSE_SPARK,  SPARK,       INK_GOLD | AND_NEXT,   -1,  -4) \
    PROP(ALARM,       ALARM,       INK_GOLD,               5, -10) \
    PROP(FUSE_FLAME,  FLAME,       INK_GOLD | AND_NEXT,   -1,  -5) \
    PROP(FUSE_ALARM,  ALARM,       INK_GOLD,               5, -10) \
    PROP(CLUB,        CLUB,        INK_WHITE | AND_NEXT,  15,  -2) \
    PROP(HANDLE,      HANDLE,      INK_WHITE,             15,   6) \
    PROP(LOW_CLUB,    CLUB,        INK_WHITE | AND_NEXT,  15,   0) \
    PROP(LOW_HANDLE,  HANDLE,      INK_WHITE,             15,   8) \
    PROP(HIGH_CLUB,   LEVEL_CLUB,  INK_WHITE | AND_NEXT,  -2,  -7) \
    PROP(HIGH_HANDLE, BARREL,      INK_WHITE,              6,  -6) \
    PROP(SWUNG_CLUB,  LEVEL_CLUB,  INK_WHITE | AND_NEXT,  22,   8) \
    PROP(SWUNG_END,   BARREL,      INK_WHITE,             15,   9) \
    PROP(TAPER,       FLAME,       INK_GOLD | AND_NEXT,   15,   4) \
    PROP(FACE,        TENGU_FACE,  INK_GOLD,               8,   0) \
    PROP(LOW_TAPER,   SMALL_FLAME, INK_GOLD | AND_NEXT,   14,   5) \
    PROP(LIT_FACE,    TENGU_FACE,  INK_GOLD,               8,   0)

#define PROP(name, icon, ink, across, down) PROP_##name,
enum { PROP_BEFORE_HELD = PROP_FIRST_HELD - 1, PROP_TABLE PROPS };
#undef PROP

// Doing, beat, figure, prop, and the cue that plays in front of him as the pose begins. While any of
// the beat's bits is set in the clock, the next row is used. A kind's first row serves for any
// doing that has none.
#define GUARD_POSES \
    POSE(FALLING,    0,  GUARD_STRIDE, NONE,       NONE) \
    POSE(WALKING,    8,  GUARD_STRIDE, NONE,       NONE) \
    POSE(WALKING,    0,  GUARD_STAND,  NONE,       NONE) \
    POSE(TURNING,    0,  GUARD_LOOK,   QUERY,      ALERT)
#define SNIPER_POSES \
    POSE(RELOADING,  0,  SNIPER_WAIT,  NONE,       NONE) \
    POSE(WATCHING,   96, SNIPER_WAIT,  GLINT,      NONE) \
    POSE(WATCHING,   0,  SNIPER_WAIT,  NONE,       NONE) \
    POSE(AIMING,     0,  SNIPER_AIM,   SIGHT_LINE, NONE) \
    POSE(FIRING,     0,  SNIPER_KICK,  BULLET,     RIFLE_SMOKE)
#define CANNON_POSES \
    POSE(RELOADING,  0,  CANNON_REST,  NONE,       NONE) \
    POSE(AIMING,     4,  CANNON_REST,  FUSE_SPARK, NONE) \
    POSE(AIMING,     0,  CANNON_REST,  FUSE_FLAME, NONE) \
    POSE(FIRING,     0,  CANNON_KICK,  SHELL,      CANNON_SMOKE)
#define ONI_POSES \
    POSE(WATCHING,   32, ONI_STAND,    CLUB,       NONE) \
    POSE(WATCHING,   0,  ONI_STAND,    LOW_CLUB,   NONE) \
    POSE(WALKING,    16, ONI_STAND,    CLUB,       NONE) \
    POSE(WALKING,    0,  ONI_STOMP,    LOW_CLUB,   STOMP) \
    POSE(ALERTED,    0,  ONI_ROAR,     ALARM,      NONE) \
    POSE(WINDING_UP, 0,  ONI_ROAR,     HIGH_CLUB,  ALERT) \
    POSE(STRIKING,   0,  ONI_SMASH,    SWUNG_CLUB, NONE)
#define TENGU_POSES \
    POSE(WALKING,    8,  TENGU_UP,     FACE,       NONE) \
    POSE(WALKING,    0,  TENGU_DOWN,   FACE,       NONE) \
    POSE(TURNING,    0,  TENGU_REACH,  FACE,       WINGS) \
    POSE(KINDLING,   8,  TENGU_REACH,  TAPER,      WINGS) \
    POSE(KINDLING,   0,  TENGU_DOWN,   LOW_TAPER,  NONE)
#define HOUND_POSES \
    POSE(FALLING,    0,  HOUND_LEAP,   NONE,       NONE) \
    POSE(WATCHING,   32, HOUND_DOZE,   NONE,       SNORE) \
    POSE(WATCHING,   0,  HOUND_DOZE,   NONE,       NONE) \
    POSE(ALERTED,    0,  HOUND_SIT,    ALARM,      NONE) \
    POSE(WALKING,    4,  HOUND_LEAP,   NONE,       NONE) \
    POSE(WALKING,    0,  HOUND_LAND,   NONE,       NONE)
#define POSE_TABLE GUARD_POSES SNIPER_POSES CANNON_POSES ONI_POSES TENGU_POSES HOUND_POSES

// By kind. The rows of one end where those of the next begin.
#define POSE(doing, beat, figure, prop, cue) +1
const uint8_t garrison_first_pose[SIEGE_DEFENDER_KINDS + 1] = {
    0,
    0 GUARD_POSES,
    0 GUARD_POSES SNIPER_POSES,
    0 GUARD_POSES SNIPER_POSES CANNON_POSES,
    0 GUARD_POSES SNIPER_POSES CANNON_POSES ONI_POSES,
    0 GUARD_POSES SNIPER_POSES CANNON_POSES ONI_POSES TENGU_POSES,
    0 POSE_TABLE};
#undef POSE
const uint8_t garrison_ink[SIEGE_DEFENDER_KINDS] = {
    INK_BLUE, INK_BLUE, INK_BLUE, INK_BLUE, INK_WHITE, INK_WHITE};
// clang-format on

#define POSE(doing, beat, figure, prop, cue) DEFENDER_##doing,
const uint8_t pose_doing[] = {POSE_TABLE};
#undef POSE
#define POSE(doing, beat, figure, prop, cue) beat,
const uint8_t pose_beat[] = {POSE_TABLE};
#undef POSE
#define POSE(doing, beat, figure, prop, cue) figure,
const uint8_t pose_figure[] = {POSE_TABLE};
#undef POSE
#define POSE(doing, beat, figure, prop, cue) PROP_##prop,
const uint8_t pose_prop[] = {POSE_TABLE};
#undef POSE
#define POSE(doing, beat, figure, prop, cue) CUE_##cue,
const uint8_t pose_cue[] = {POSE_TABLE};

// From PROP_FIRST_HELD.
#define PROP(name, icon, ink, across, down) ICON_##icon,
const uint8_t prop_icon[] = {PROP_TABLE};
#undef PROP
#define PROP(name, icon, ink, across, down) ink,
const uint8_t prop_ink[] = {PROP_TABLE};
#undef PROP
#define PROP(name, icon, ink, across, down) across,
const int8_t prop_across[] = {PROP_TABLE};
#undef PROP
#define PROP(name, icon, ink, across, down) down,
const int8_t prop_down[] = {PROP_TABLE};
