#include "screens/siege/set_piece.h"

#include <string.h>

#include "nes/sound.h"
#include "rules/siege/siege.h"
#include "screens/siege/bar.h"
#include "screens/siege/effects.h"
#include "screens/siege/particles.h"
#include "screens/siege/scene.h"
#include "screens/siege/stage.h"
#include "screens/siege/terrain.h"

// A round visits each column once, a frame each.
#define WRECKING_FRAMES 240
#define SETTLING_FRAMES 70
#define BLAST_FRAMES 32
#define COLUMN_STRIDE 7 // odd, so it reaches every column, and wide, so that none fall in step
#define FIRST_FALL 32   // until then the walls only crack
#define BLAST_SHAKE 18
#define RUMBLE 6
#define CHEER_FRAMES 32

static uint8_t frame;
static uint8_t cell;
static uint8_t blast_due;

static void put(uint8_t kind) {
    siege.room.cells[cell] = kind;
    terrain_touch(cell);
}

static void throw_out(uint8_t particle) {
    particle_x = SIEGE_CELL_X(cell);
    particle_y = SIEGE_CELL_Y(cell);
    if (blast_due) {
        blast_due = 0;
        stage_shake = BLAST_SHAKE;
        sound_play(EFFECT_BLAST);
        particles_four(PARTICLE_FIREBALL);
    } else {
        particles_pair(particle);
    }
}

// Kinds that were built, and so come down.
static uint8_t is_built(void) {
    static uint8_t kind;

    kind = SIEGE_KIND(siege.room.cells[cell]);
    return (terrain_families[kind] & (FAMILY_WALL | FAMILY_WOOD)) || kind == CELL_LADDER ||
           kind == CELL_LANTERN || kind == CELL_SNUFFED;
}

// The column's highest stack of building sinks by a cell: through air, or into its own dust.
static void sink_column(void) {
    static uint8_t top;

    while (!is_built()) {
        cell += SIEGE_COLUMNS;
        if (cell >= SIEGE_CELLS) {
            return;
        }
    }
    top = cell;
    if (frame < FIRST_FALL) {
        put(CELL_SHAKING);
        throw_out(PARTICLE_CHIP);
        return;
    }
    do {
        cell += SIEGE_COLUMNS;
    } while (cell < SIEGE_CELLS && is_built());
    if (cell < SIEGE_CELLS && siege.room.cells[cell] == CELL_AIR) {
        put(CELL_FALLING);
        cell = top;
        put(CELL_AIR);
        throw_out(PARTICLE_CHIP);
        return;
    }
    cell -= SIEGE_COLUMNS;
    sound_play(EFFECT_COLLAPSE);
    throw_out(PARTICLE_DUST);
    if (cell == top) {
        put(siege.room.cells[cell] == CELL_FALLING ? CELL_RUBBLE : CELL_AIR);
    } else {
        put(CELL_FALLING);
        cell = top;
        put(CELL_AIR);
    }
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
        if ((frame & (BLAST_FRAMES - 1)) == 0) {
            blast_due = 1;
        }
        if (stage_shake == 0) {
            stage_shake = RUMBLE;
        }
        cell = SIEGE_COLUMN(frame * COLUMN_STRIDE);
        sink_column();
        cheer();
    }
    music_play(SONG_WIN);
    for (frame = 0; frame < SETTLING_FRAMES; ++frame) {
        cheer();
    }
}
