#include "screens/siege/effects.h"

#include "nes/frame.h"
#include "nes/sound.h"
#include "rules/siege/siege.h"
#include "screens/siege/bar.h"
#include "screens/siege/particles.h"
#include "screens/siege/stage.h"
#include "screens/siege/terrain.h"

#define CELL_MIDDLE 4 // where an 8x8 particle is centred
#define FEET 10
#define BLAST_SHAKE 20
#define CRASH_SHAKE 8
#define RUNG_STEPS 16
#define GLINT_FRAMES 64 // of every 256

#define QUIET_BUDGET 8
#define SHAKE_LOAD 2 // the fireballs and dust that go with it
#define SECOND_STEP_LOAD 2

// In the order of the EVENT_ kinds.
static const uint8_t sounds[SIEGE_EVENT_KINDS] = {
    EFFECT_DIG,   EFFECT_CHOP,       EFFECT_PICK_UP,      EFFECT_DIG,      EFFECT_BUILD,
    EFFECT_LIGHT, EFFECT_REFUSE,     EFFECT_SWITCH_PIECE, EFFECT_JUMP,     EFFECT_LAND,
    EFFECT_PRIZE, EFFECT_EXIT_OPENS, EFFECT_SHUDDER,      EFFECT_COLLAPSE, EFFECT_BLAST,
    EFFECT_CRUSH, EFFECT_CRUSH,      EFFECT_HURT,         EFFECT_ACCEPT};

uint8_t effects_ending;
uint8_t effects_swing_aim;

static uint8_t next_event;
static uint8_t next_change;
static uint8_t watched_row; // its first cell
static uint8_t reports;     // events answered this frame

ZERO_PAGE_BEGIN
static uint8_t cell;
static uint8_t kind;
ZERO_PAGE_END

void effects_reset(void) {
    next_event = 0;
    next_change = 0;
    effects_ending = 0;
    particles_clear();
}

static void aim_at_cell(void) {
    particle_x = SIEGE_CELL_X(cell) + CELL_MIDDLE;
    particle_y = SIEGE_CELL_Y(cell) + CELL_MIDDLE;
}

static void aim_at_feet(void) {
    particle_x = siege.x + CELL_MIDDLE;
    particle_y = siege.y + FEET;
}

static void answer_event(void) {
    sound_play(kind == EVENT_DEATH && siege.death == DEATH_WATER ? EFFECT_SPLASH : sounds[kind]);
    aim_at_cell();
    if (kind <= EVENT_DIG) {
        particles_four(PARTICLE_CHIP);
        if (kind != EVENT_DIG) {
            particles_one(PARTICLE_EARTH + kind);
        }
        return;
    }
    switch (kind) {
    case EVENT_BUILD:
    case EVENT_DEFENDER_DOWN:
        particles_four(PARTICLE_DUST);
        break;
    case EVENT_LIGHT:
        particles_one(PARTICLE_FLAME);
        break;
    case EVENT_REFUSE:
        bar_explain();
        break;
    case EVENT_LAND:
        aim_at_feet();
        particles_pair(PARTICLE_DUST);
        break;
    case EVENT_EXIT_OPEN:
        terrain_touch(cell);
        // falls through
    case EVENT_PRIZE:
    case EVENT_WIN:
        particles_four(PARTICLE_SPARK);
        break;
    case EVENT_CRASH:
        stage_shake |= CRASH_SHAKE;
        particles_pair(PARTICLE_DUST);
        break;
    case EVENT_BLAST:
        stage_shake = BLAST_SHAKE;
        particle_x -= CELL_MIDDLE;
        particle_y -= CELL_MIDDLE;
        particles_four(PARTICLE_FIREBALL);
        break;
    case EVENT_TARGET_DOWN:
        particles_pair(PARTICLE_CHIP);
        break;
    case EVENT_DEATH:
        aim_at_feet();
        particles_four(PARTICLE_DROP);
        break;
    }
}

// One row a step is searched for cells that give something off.
static void watch_row(void) {
    cell = watched_row;
    do {
        kind = siege.room.cells[cell];
        if (kind >= CELL_PRIZE) {
            kind = SIEGE_KIND(kind);
            if (kind == CELL_LIT_KEG) {
                aim_at_cell();
                particle_y -= 2 * CELL_MIDDLE;
                particles_pair(PARTICLE_SPARK);
                sound_play(EFFECT_FUSE_HISS);
            } else if (kind == CELL_SHAKING && (cell & 1)) {
                aim_at_cell();
                particles_one(PARTICLE_DROP);
            } else if (kind == CELL_PRIZE && frame_clock < GLINT_FRAMES) {
                aim_at_cell();
                particles_one(PARTICLE_SPARK);
            }
        }
        ++cell;
    } while (SIEGE_COLUMN(cell) != 0);
    watched_row = cell == SIEGE_CELLS ? 0 : cell;
}

static void answer_change(void) {
    terrain_touch(cell);
    kind = SIEGE_KIND(siege.room.cells[cell]);
    if (kind == CELL_LIT_FUSE) {
        aim_at_cell();
        particles_one(PARTICLE_FLAME);
        sound_play(EFFECT_FUSE_HISS);
    }
}

void effects_step(void) {
    while (next_change != siege.next_change) {
        cell = siege.changed_cell[next_change];
        next_change = (next_change + 1) & (SIEGE_CHANGE_RING - 1);
        answer_change();
    }
    while (next_event != siege.next_event) {
        kind = siege.event_kind[next_event];
        cell = siege.event_cell[next_event];
        next_event = (next_event + 1) & (SIEGE_EVENT_RING - 1);
        ++reports;
        answer_event();
    }

    if (siege.phase >= PHASE_WON) {
        ++effects_ending;
        return;
    }
    if (siege.pose != POSE_SWING || siege.swing == SIEGE_SWING_STEPS) {
        effects_swing_aim = siege.aim;
    }
    if (siege.pose == POSE_CLIMB && (siege.stride & (RUNG_STEPS - 1)) == 1) {
        sound_play(EFFECT_CLIMB_STEP);
    }
    if (reports == 0) {
        watch_row();
    }
}

// Everything else a frame does is counted in the time of painting one cell, about 1,400 cycles.
uint8_t effects_paint_budget(void) {
    static uint8_t load;

    load = siege.room.defender_count >> 1;
    load += reports;
    reports = 0;
    if (stage_shake != 0) {
        load += SHAKE_LOAD;
    }
    if (frame_steps != 1) {
        load += SECOND_STEP_LOAD;
    }
    return load < QUIET_BUDGET ? QUIET_BUDGET - load : 0;
}
