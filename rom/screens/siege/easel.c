#include "screens/siege/easel.h"

#include "nes/deadline.h"
#include "nes/palette.h"
#include "nes/vram.h"
#include "rules/siege/siege.h"
#include "screens/siege/easel_layout.h"
#include "screens/siege/fortress.h"
#include "screens/siege/marks.h"
#include "screens/siege/painter.h"
#include "screens/siege/roofs.h"
#include "screens/siege/scene.h"
#include "screens/siege/sheets.h"
#include "screens/siege/sky.h"
#include "screens/siege/stage.h"
#include "screens/siege/terrain.h"

#define MAP_ROW 32 // tiles in a row of the fortress's picture
#define BADGE_ADDRESS VRAM_AT(VRAM_NAMETABLE_0, BADGE_COLUMN, BADGE_ROW)
#define BADGE_ATTRIBUTE (VRAM_NAMETABLE_0 + VRAM_ATTRIBUTES + BADGE_COLUMN / 4)
#define BADGE_SHIFT 4 // it is the lower left of that byte's four

// What follows from a change, in order. Each step is a job that fits what is left of a frame.
enum {
    STEP_LAY_OUT,
    STEP_LIGHT,
    STEP_SURVEY, // plus the column
    STEP_REPAINT = STEP_SURVEY + SIEGE_COLUMNS,
    STEP_DONE
};

extern const uint8_t easel_cursor_tile[];

DESK_RAM_BEGIN
Easel easel;
static uint8_t step;
static uint8_t repainted; // the cells before this one
static uint8_t badge;     // the look in the bar
static uint8_t is_light_covered;
static uint8_t look;
DESK_RAM_END

#define is_night() (siege.room.sky == SKY_NIGHT)

// Sets `look` to a picture's background, which may be PICTURE_SKY.
static void find_look(uint8_t picture) {
    look = picture;
    if (look >= PICTURE_OF_CELL) {
        look = terrain_cell_looks[(uint8_t)(look - PICTURE_OF_CELL)];
    }
    if (look > PICTURE_SKY) {
        look = LOOK_BLANK;
    } else if (look >= LOOK_FIRST_TWIN && look != PICTURE_SKY) {
        ++look;
    }
}

static void paint_tray_cell(void) {
    static uint8_t place;

    place = (uint8_t)(painter_cell - TRAY_FIRST_CELL);
    look = LOOK_BLANK;
    if (!(place & 1) && (place >>= 1) < easel.count) {
        find_look(easel.pictures[place]);
    }
    painter_group = is_night() ? GROUP_TEXT : PAINTER_OWN_GROUP;
    if (look == PICTURE_SKY) {
        paint_backdrop();
    } else {
        paint_plain(look);
    }
}

static void paint_cell(void) {
    if (easel.is_tray_open && painter_cell < TRAY_CELLS) {
        is_light_covered = 1;
        paint_tray_cell();
    } else {
        terrain_paint_cell();
    }
}

static void paint_badge(void) {
    static const uint8_t *tiles;
    static uint8_t piece;

    find_look(easel.pictures[easel.chosen]);
    if (look == PICTURE_SKY || easel.is_tray_open) {
        look = LOOK_BLANK;
    }
    if (look == badge || !terrain_can_paint()) {
        return;
    }
    badge = look;
    piece = SIEGE_COLUMN(look);
    tiles = painter_map + (SIEGE_ROWS + SIEGE_ROW(look)) * (2 * MAP_ROW) + 2 * piece;
    vram_write(BADGE_ADDRESS, tiles, 2);
    vram_write(BADGE_ADDRESS + MAP_ROW, tiles + MAP_ROW, 2);
    piece = is_night() ? GROUP_TEXT : (painter_groups + SIEGE_CELLS)[look] << BADGE_SHIFT;
    vram_write(BADGE_ATTRIBUTE, &piece, 1);
}

void easel_touch(uint8_t cell) {
    terrain_touch(cell);
    step = STEP_LAY_OUT;
}

void easel_touch_tray(void) {
    static uint8_t cell;

    for (cell = 1; cell < SIEGE_COLUMNS; cell += 2) {
        marks_add_around(cell);
    }
}

static void catch_up(void) {
    while (step >= STEP_SURVEY && step < STEP_REPAINT && deadline_ahead()) {
        roofs_survey_column(step - STEP_SURVEY);
        repainted = 0;
        ++step;
    }
    while (step == STEP_REPAINT && terrain_can_paint()) {
        painter_cell = repainted;
        paint_cell();
        if (++repainted == SIEGE_CELLS) {
            step = STEP_DONE;
        }
    }
}

// The tray's cells take the brightest light while it is open.
static void follow_light(void) {
    if (easel.is_tray_open || step <= STEP_LIGHT) {
        return;
    }
    if (is_light_covered) {
        is_light_covered = 0;
        sky_forget_light();
    }
    sky_follow_light();
}

void easel_end_frame(void) {
    paint_badge();
    follow_light();
    roofs_update();
    while (terrain_can_paint() && marks_take()) {
        paint_cell();
    }
    catch_up();
    fortress_animate();
    scene_end_frame();
}

uint8_t easel_take_long_step(void) {
    if (step == STEP_LAY_OUT) {
        siege_lay_out();
        step = is_night() ? STEP_LIGHT : STEP_SURVEY;
    } else if (step == STEP_LIGHT) {
        siege_settle_light();
        sky_forget_light();
        step = STEP_SURVEY;
    } else {
        return 0;
    }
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
    marks_forget();
    for (step = 0; step < SIEGE_COLUMNS; ++step) {
        roofs_survey_column(step);
    }
    roofs_find();
    sky_paint_light();
    for (painter_cell = 0; painter_cell < SIEGE_CELLS; ++painter_cell) {
        paint_cell();
    }
    step = STEP_DONE;
    badge = LOOK_BLANK;
    easel_draw_sprites();
}
