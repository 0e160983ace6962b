#include "screens/siege/particle_phases.h"

#include "screens/siege/sprite_sheet.h"

#define PHASE(name, picture, ink, frames, motion) picture,
const uint8_t phase_picture[PARTICLE_PHASES] = {PARTICLE_TABLE};
#undef PHASE

#define PHASE(name, picture, ink, frames, motion) ink,
const uint8_t phase_ink[PARTICLE_PHASES] = {PARTICLE_TABLE};
#undef PHASE

#define PHASE(name, picture, ink, frames, motion) frames,
const uint8_t phase_frames[PARTICLE_PHASES] = {PARTICLE_TABLE};
#undef PHASE

#define PHASE(name, picture, ink, frames, motion) MOTION_##motion,
const uint8_t phase_motion[PARTICLE_PHASES] = {PARTICLE_TABLE};
