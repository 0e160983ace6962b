#include "screens/siege/set_piece.h"

#include <string.h>

#include "nes/sound.h"
#include "rules/siege/siege.h"
#include "screens/siege/bar.h"
#include "screens/siege/effects.h"
#include "screens/siege/kinds.h"
#include "screens/siege/particles.h"
#include "screens/siege/roofs.h"
#include "screens/siege/scene.h"
#include "screens/siege/stage.h"
#include "screens/siege/terrain.h"

// Two columns take a turn in each frame.
#define FIRST_FALL 32 // until then the walls only crack
#define LAST_HAIL 120 // until then more stone comes down from above
#define WRECKING_FRAMES 224
#define SETTLING_FRAMES 70
#define BLAST_FRAMES 32
#define COLUMN_STRIDE 7     // odd, so it reaches every column, and wide, so that none fall in step
#define HAIL_STRIDE 3       // of the turns
#define HIGHEST_BLAST_ROW 2 // any higher, and its fire would hide the bar
#define BLAST_SHAKE 18
#define RUMBLE 6
#define CHEER_FRAMES 32

static uint8_t frame;
static uint8_t turn;

ZERO_PAGE_BEGIN
static uint8_t cell;
ZERO_PAGE_END

static void put(uint8_t kind) {
    siege.room.cells[cell] = kind;
    terrain_touch(cell);
}

static void aim_at_cell(void) {
    particle_x = SIEGE_CELL_X(cell);
    particle_y = SIEGE_CELL_Y(cell);
}

static uint8_t is_air(void) {
    return cell < SIEGE_CELLS && siege.room.cells[cell] == CELL_AIR;
}

static uint8_t is_built(void) {
    static uint8_t kind;

    kind = SIEGE_KIND(siege.room.cells[cell]);
    return cell < SIEGE_CELLS &&
           (kind_families[kind] & (FAMILY_WALL | FAMILY_WOOD) || kind == CELL_LADDER ||
            kind == CELL_LANTERN || kind == CELL_SNUFFED);
}

// The stack of building that starts at `cell` sinks by one: through air, or into its own dust.
static void sink_stack(void) {
    static uint8_t top;

    top = cell;
    do {
        cell += SIEGE_COLUMNS;
    } while (is_built());
    if (!is_air()) {
        cell -= SIEGE_COLUMNS;
        aim_at_cell();
        particles_pair(PARTICLE_DUST);
        sound_play(EFFECT_COLLAPSE);
        if (cell == top) {
            put(siege.room.cells[cell] == CELL_FALLING ? CELL_RUBBLE : CELL_AIR);
            return;
        }
    }
    put(CELL_FALLING);
    cell = top;
    put(CELL_AIR);
}

static void wreck_column(void) {
    static uint8_t column;

    ++turn;
    column = SIEGE_COLUMN(turn * COLUMN_STRIDE);
    for (cell = column; cell < SIEGE_CELLS; cell += SIEGE_COLUMNS) {
        if (!is_built()) {
            continue;
        }
        if (frame >= FIRST_FALL) {
            sink_stack();
        } else if (!(kind_families[SIEGE_KIND(siege.room.cells[cell])] & FAMILY_OPEN)) {
            put(CELL_SHAKING);
            aim_at_cell();
            particles_one(PARTICLE_CHIP);
        }
        return;
    }
    cell = column;
    if (frame >= FIRST_FALL && frame < LAST_HAIL && turn % HAIL_STRIDE == 0 && is_air()) {
        put(CELL_FALLING);
    }
}

// On the skyline, in a different column each time.
static void blast(void) {
    cell = SIEGE_COLUMN(frame / BLAST_FRAMES * COLUMN_STRIDE + SIEGE_COLUMNS / 2);
    cell |= SIEGE_CELL(0, roofs[cell]);
    while (cell < SIEGE_CELL(0, HIGHEST_BLAST_ROW)) {
        cell += SIEGE_COLUMNS;
    }
    aim_at_cell();
    particles_four(PARTICLE_FIREBALL);
    stage_shake = BLAST_SHAKE;
    sound_play(EFFECT_BLAST);
}

static void cheer(void) {
    effects_ending = frame & (CHEER_FRAMES - 1);
    scene_show_frame();
}

void set_piece_show(void) {
    bar_tell(TELL_FALL);
    sound_play(EFFECT_SHUDDER);
    memset(siege.defender_doing, DEFENDER_GONE, sizeof siege.defender_doing);
    for (frame = 0; frame < WRECKING_FRAMES; ++frame) {
        if (frame % BLAST_FRAMES == 0) {
            blast();
        } else {
            wreck_column();
            wreck_column();
        }
        if (stage_shake == 0) {
            stage_shake = RUMBLE;
        }
        cheer();
    }
    music_play(SONG_WIN);
    for (frame = 0; frame < SETTLING_FRAMES; ++frame) {
        cheer();
    }
}
