#include "screens/siege/easel.h"

#include "nes/vram.h"
#include "rules/siege/siege.h"
#include "screens/siege/column.h"
#include "screens/siege/easel_layout.h"
#include "screens/siege/easel_tray.h"
#include "screens/siege/fortress.h"
#include "screens/siege/scene.h"
#include "screens/siege/sky.h"
#include "screens/siege/stage.h"
#include "screens/siege/terrain.h"

// What follows from a change, in order. Each of the first two takes most of a frame.
enum {
    STEP_LAY_OUT,
    STEP_LIGHT,
    STEP_DONE
};

extern const uint8_t easel_cursor_tile[];

DESK_RAM_BEGIN
Easel easel;
static uint8_t step;
static uint8_t is_light_lost; // laying a room out clears it, and painting needs it
static uint8_t column;
DESK_RAM_END

// A hatch beside the cell may have opened or closed a cellar.
void easel_touch(uint8_t cell) {
    terrain_touch(cell - 1);
    terrain_touch(cell);
    terrain_touch(cell + 1);
    easel_tray_start_again();
    step = STEP_LAY_OUT;
}

static void paint(void) {
    if (step == STEP_DONE && !easel_shown.is_tray_open) {
        sky_follow_light();
    }
    terrain_paint();
    if (!terrain_frames_behind) {
        easel_tray_prepare();
    }
}

void easel_end_frame(void) {
    if (!is_light_lost) {
        paint();
    }
    fortress_animate();
    scene_end_frame();
}

uint8_t easel_take_long_step(void) {
    if (terrain_frames_behind) {
        return 1;
    }
    if (step == STEP_LAY_OUT) {
        siege_lay_out();
        terrain_touch(siege.exit_cell);
        is_light_lost = siege.room.sky == SKY_NIGHT;
        step = is_light_lost ? STEP_LIGHT : STEP_DONE;
    } else if (step == STEP_LIGHT) {
        siege_settle_light();
        sky_forget_light();
        is_light_lost = 0;
        step = STEP_DONE;
    } else {
        return 0;
    }
    easel_tray_start_again();
    return 1;
}

void easel_open(void) {
    stage_reset();
    fortress_load_sprites();
    vram_write(VRAM_SPRITE_TILES + CURSOR_TILE * VRAM_TILE_BYTES, easel_cursor_tile,
               VRAM_TILE_BYTES);
    fortress_load();
    sky_load_colours();
    siege_lay_out();
    siege_settle_light();
    is_light_lost = 0;
    terrain_is_draft = 1;
    for (column = 0; column < SIEGE_COLUMNS; ++column) {
        terrain_survey(column);
    }
    column_first_row = 0;
    terrain_repaint_all();
    sky_paint_light();
    step = STEP_DONE;
    easel_tray_open();
    easel_draw_sprites();
}
