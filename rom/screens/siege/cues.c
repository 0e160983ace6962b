#include "screens/siege/cues.h"

#include <stddef.h>

#include "nes/sound.h"
#include "screens/siege/particles.h"
#include "screens/siege/stage.h"

#define EFFECT_NONE 0xFF
#define PARTICLE_NONE PARTICLE_PHASES

// How many of a particle there are, in the top bits of its byte.
#define ONE 0x00
#define PAIR 0x40
#define FOUR 0x80
#define PHASE_MASK 0x3F

typedef struct {
    uint8_t sound;
    uint8_t scatter;
    uint8_t centre; // a single particle
    uint8_t shake;  // frames
} Cue;

#define CUE(sound, spread, scatter, centre, shake)                                                 \
    { EFFECT_##sound, spread | PARTICLE_##scatter, PARTICLE_##centre, shake }

// clang-format off
static const Cue cues[] = {
    CUE(DIG,          FOUR, CHIP,     EARTH,     0), // EVENT_GAIN_EARTH
    CUE(CHOP,         FOUR, CHIP,     WOOD,      0), // EVENT_GAIN_WOOD
    CUE(PICK_UP,      FOUR, DROP,     POWDER,    0), // EVENT_GAIN_POWDER
    CUE(DIG,          FOUR, CHIP,     NONE,      0), // EVENT_DIG
    CUE(BUILD,        FOUR, DUST,     RIM,       0), // EVENT_BUILD
    CUE(LIGHT,        PAIR, SPARK,    FLAME,     0), // EVENT_LIGHT
    CUE(REFUSE,       ONE,  NONE,     NONE,      0), // EVENT_REFUSE
    CUE(SWITCH_PIECE, ONE,  NONE,     NONE,      0), // EVENT_PIECE
    CUE(JUMP,         ONE,  NONE,     NONE,      0), // EVENT_JUMP
    CUE(LAND,         PAIR, WISP,     NONE,      0), // EVENT_LAND
    CUE(PRIZE,        FOUR, SPARK,    GLINT,     0), // EVENT_PRIZE
    CUE(EXIT_OPENS,   FOUR, SPARK,    RIM,       0), // EVENT_EXIT_OPEN
    CUE(SHUDDER,      ONE,  NONE,     NONE,      0), // EVENT_SHUDDER
    CUE(COLLAPSE,     FOUR, SMOKE,    NONE,      8), // EVENT_CRASH
    CUE(BLAST,        FOUR, FIREBALL, FIRE,     20), // EVENT_BLAST
    CUE(CRUSH,        PAIR, CHIP,     NONE,      0), // EVENT_TARGET_DOWN
    CUE(CRUSH,        ONE,  NONE,     NONE,      0), // EVENT_DEFENDER_DOWN
    CUE(HURT,         FOUR, SPARK,    NONE,      0), // EVENT_DEATH
    CUE(ACCEPT,       FOUR, SPARK,    NONE,      0), // EVENT_WIN
    CUE(AIM,          ONE,  NONE,     NONE,      0), // EVENT_AIM
    CUE(RIFLE,        ONE,  NONE,     NONE,      0), // EVENT_RIFLE_FIRE
    CUE(CANNON_FUSE,  ONE,  NONE,     NONE,      0), // EVENT_CANNON_FUSE
    CUE(CANNON,       ONE,  NONE,     NONE,      0), // EVENT_CANNON_FIRE
    CUE(ROAR,         ONE,  NONE,     NONE,      0), // EVENT_ROAR
    CUE(BARK,         ONE,  NONE,     NONE,      0), // EVENT_BARK
    CUE(CHOP,         FOUR, EMBER,    GLINT,     0), // EVENT_RICOCHET
    CUE(SHELL_BURST,  PAIR, CHIP,     FIRE,      0), // EVENT_SHELL_BURST
    CUE(SMASH,        FOUR, CHIP,     HIT,       8), // EVENT_SMASH
    CUE(RELIGHT,      FOUR, SPARK,    FLAME,     0), // EVENT_RELIGHT
    CUE(SPLASH,       FOUR, DROP,     NONE,      0), // CUE_SPLASH
    CUE(SNUFF,        PAIR, EMBER,    GUNSMOKE,  0), // CUE_SNUFF
    CUE(FUSE_HISS,    PAIR, SPARK,    FLICKER,   0), // CUE_KEG_FIZZ
    CUE(FUSE_HISS,    PAIR, EMBER,    FLAME,     0), // CUE_FUSE_BURN
    CUE(ALERT,        ONE,  NONE,     NONE,      0), // CUE_ALERT
    CUE(NONE,         ONE,  NONE,     MUZZLE,    0), // CUE_RIFLE_SMOKE
    CUE(NONE,         ONE,  MUZZLE,   SMOKE,     0), // CUE_CANNON_SMOKE
    CUE(LAND,         ONE,  NONE,     NONE,      0), // CUE_STOMP
    CUE(WINGS,        ONE,  NONE,     NONE,      0), // CUE_WINGS
    CUE(NONE,         ONE,  NONE,     SNORE,     0), // CUE_SNORE
    CUE(UNDO,         FOUR, SPARK,    NONE,      0), // CUE_RETURN
};
// clang-format on

#define ROWS (sizeof cues / sizeof *cues)
typedef char every_cue_has_one_row[1 + ROWS - CUE_NONE][1 + CUE_NONE - ROWS];

// Bytes of the table are reached this way because cc65 indexes structs slowly.
#define FIELD(name) ((const uint8_t *)cues + offsetof(Cue, name))[row]

void cue_play(uint8_t cue) {
    static uint8_t row;
    static uint8_t field;

    row = cue * sizeof(Cue);
    field = FIELD(sound);
    if (field != EFFECT_NONE) {
        sound_play(field);
    }
    field = FIELD(shake);
    if (field > stage_shake) {
        stage_shake = field;
    }
    field = FIELD(scatter);
    if (field >= FOUR) {
        particles_four(field & PHASE_MASK);
    } else if (field >= PAIR) {
        particles_pair(field & PHASE_MASK);
    } else if (field != PARTICLE_NONE) {
        particles_one(field);
    }
    field = FIELD(centre);
    if (field != PARTICLE_NONE) {
        particles_one(field);
    }
}
