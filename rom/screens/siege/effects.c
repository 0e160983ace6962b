#include "screens/siege/effects.h"

#include "nes/frame.h"
#include "nes/sound.h"
#include "rules/siege/siege.h"
#include "screens/siege/bar.h"
#include "screens/siege/cues.h"
#include "screens/siege/garrison.h"
#include "screens/siege/particles.h"
#include "screens/siege/stage.h"
#include "screens/siege/terrain.h"

#define FEET 10
#define RUNG_STEPS 16
#define GLINT_FRAMES 64 // of every 256

uint8_t effects_ending;
uint8_t effects_swing_aim;

static uint8_t next_event;
static uint8_t next_change;
static uint8_t watched_row; // its first cell

ZERO_PAGE_BEGIN
static uint8_t cell;
static uint8_t kind;
ZERO_PAGE_END

void effects_reset(void) {
    next_event = siege.next_event;
    next_change = siege.next_change;
    effects_ending = 0;
    particles_clear();
    garrison_reset();
}

static void aim_at_cell(void) {
    particle_x = SIEGE_CELL_X(cell) + PARTICLE_MARGIN;
    particle_y = SIEGE_CELL_Y(cell) + PARTICLE_MARGIN;
}

void effects_mark_return(void) {
    particle_x = siege.x + PARTICLE_MARGIN;
    particle_y = siege.y + PARTICLE_MARGIN;
    cue_play(CUE_RETURN);
}

static void answer_event(void) {
    aim_at_cell();
    switch (kind) {
    case EVENT_DIG:
        if (SIEGE_KIND(siege.room.cells[cell]) == CELL_SNUFFED) {
            kind = CUE_SNUFF;
        }
        break;
    case EVENT_BUILD:
        if (siege.room.cells[cell] == CELL_FORD) {
            kind = CUE_SPLASH;
        }
        break;
    case EVENT_REFUSE:
        bar_explain();
        break;
    case EVENT_EXIT_OPEN:
        terrain_touch(cell);
        break;
    case EVENT_DEATH:
        if (siege.death == DEATH_WATER) {
            kind = CUE_SPLASH;
        }
        // falls through
    case EVENT_LAND:
        particle_x = siege.x + PARTICLE_MARGIN;
        particle_y = siege.y + FEET;
        break;
    }
    cue_play(kind);
}

// One row in each quiet step is searched for cells that give something off.
static void watch_row(void) {
    cell = watched_row;
    do {
        kind = siege.room.cells[cell];
        if (kind >= CELL_PRIZE) {
            kind = SIEGE_KIND(kind);
            if (kind == CELL_LIT_KEG) {
                aim_at_cell();
                particle_y -= 2 * PARTICLE_MARGIN;
                cue_play(CUE_KEG_FIZZ);
            } else if (kind == CELL_SHAKING && (cell & 1)) {
                aim_at_cell();
                particles_one(PARTICLE_DROP);
            } else if (kind == CELL_PRIZE && frame_clock < GLINT_FRAMES) {
                aim_at_cell();
                particles_one(PARTICLE_GLINT);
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
        cue_play(CUE_FUSE_BURN);
    }
}

void effects_step(void) {
    if (next_event == siege.next_event && siege.phase < PHASE_WON) {
        watch_row();
    }
    while (next_change != siege.next_change) {
        cell = siege.changed_cell[next_change];
        next_change = (next_change + 1) & (SIEGE_CHANGE_RING - 1);
        answer_change();
    }
    while (next_event != siege.next_event) {
        kind = siege.event_kind[next_event];
        cell = siege.event_cell[next_event];
        next_event = (next_event + 1) & (SIEGE_EVENT_RING - 1);
        answer_event();
    }

    if (siege.phase >= PHASE_WON) {
        ++effects_ending;
        return;
    }
    if (siege.pose != POSE_SWING) { // letting go of B, which starts it, also resets the aim
        effects_swing_aim = siege.aim;
    }
    if (siege.pose == POSE_CLIMB && (siege.stride & (RUNG_STEPS - 1)) == 1) {
        sound_play(EFFECT_CLIMB_STEP);
    }
}
