#include "screens/siege/scene.h"

#include "nes/deadline.h"
#include "nes/frame.h"
#include "nes/palette.h"
#include "nes/probe.h"
#include "rules/siege/siege.h"
#include "screens/shelf/shelf.h"
#include "screens/siege/bar.h"
#include "screens/siege/effects.h"
#include "screens/siege/figures.h"
#include "screens/siege/fortress.h"
#include "screens/siege/garland.h"
#include "screens/siege/marks.h"
#include "screens/siege/painter.h"
#include "screens/siege/particles.h"
#include "screens/siege/roofs.h"
#include "screens/siege/siege_screen.h"
#include "screens/siege/sky.h"
#include "screens/siege/stage.h"
#include "screens/siege/terrain.h"
#include "screens/siege/undo.h"

#define SLIDE_PIXELS 8 // a frame
#define HALF_SLID 128
#define CELLS_AT_ONCE 10 // that a frame can paint, if it does nothing else

void scene_end_frame(void) {
    frame_end();
    deadline_start();
}

// In order of need, since the last are left out when sprites or time run out.
static void draw_sprites(void) {
    stage_begin();
    figures_draw();
    bar_draw();
    if (deadline_ahead()) {
        particles_draw();
    }
    if (deadline_ahead()) {
        sky_draw();
    }
}

void scene_show_frame(void) {
    draw_sprites();
    sky_follow_light();
    roofs_update();
    terrain_paint();
    bar_update();
    fortress_animate();
    scene_end_frame();
}

// With the picture on, a long job begins a frame of its own.
static void take_fresh_frame(void) {
    if (palette_brightness != 0) {
        scene_end_frame();
    }
}

static void settle(void) {
    if (siege.room.sky == SKY_NIGHT) {
        take_fresh_frame();
        siege_settle_light();
    }
    effects_reset();
    outcome = OUTCOME_PLAYING;
}

static void start_rules(void) {
    take_fresh_frame();
    siege_lay_out();
    undo_reset();
    settle();
}

static void survey(void) {
    static uint8_t column;

    marks_forget();
    for (column = 0; column < SIEGE_COLUMNS; ++column) {
        if (!deadline_ahead()) {
            take_fresh_frame();
        }
        roofs_survey_column(column);
    }
}

static void fade_in_with_weather(void) {
    sky_draw();
    fade_in_quickly();
    scene_end_frame(); // starts a deadline, without which the next frame would drop the weather
}

void scene_fade_in(void) {
    fortress_load();
    sky_load_colours();
    roofs_find();
    for (painter_cell = 0; painter_cell < SIEGE_CELLS; ++painter_cell) {
        terrain_paint_cell();
    }
    sky_paint_light();
    bar_write_all();
    garland_hang();
    draw_sprites();
    fade_in_with_weather();
}

static void fade_to_loaded_room(void) {
    start_rules();
    survey();
    stage_reset();
    scene_fade_in();
}

void scene_open_room(void) {
    shelf_load(siege_room_number);
    fade_to_loaded_room();
}

// Paints down each column in turn. Past the last, painter_cell is outside the room.
static void paint_ahead(void) {
    while (painter_cell < SIEGE_CELLS && terrain_can_paint()) {
        terrain_paint_cell();
        if (painter_cell >= SIEGE_CELLS - SIEGE_COLUMNS && painter_cell != SIEGE_CELLS - 1) {
            painter_cell -= SIEGE_CELLS - 1;
        }
        painter_cell += SIEGE_COLUMNS;
    }
}

// Paints the room into the other nametable, and moves the picture's edge up behind the painter.
static void slide(void) {
    static uint8_t slid;

    painter_cell = 0;
    slid = 0;
    while (SIEGE_COLUMN(painter_cell) == 0) {
        paint_ahead();
        scene_end_frame();
    }
    do {
        if (painter_cell >= SIEGE_CELLS || slid < SIEGE_CELL_X(painter_cell)) {
            slid += SLIDE_PIXELS;
            stage_slide(SLIDE_PIXELS);
            if (slid == HALF_SLID && siege.room.sky != SKY_NIGHT) {
                sky_load_colours();
            }
        }
        stage_begin();
        figures_draw();
        paint_ahead();
        bar_send_words(0);
        scene_end_frame();
    } while (slid != 0);
    while (!bar_send_words(0)) {
        scene_end_frame();
    }
}

void scene_change_room(void) {
    static uint8_t theme, was_night;

    theme = siege.room.theme;
    was_night = siege.room.sky == SKY_NIGHT;
    shelf_load(siege_room_number);
    if (siege.room.theme != theme || (siege.room.sky == SKY_NIGHT) != was_night) {
        fade_out_quickly();
        fade_to_loaded_room();
        return;
    }
    bar_hide();
    stage_begin();
    start_rules();
    survey();
    scene_end_frame();
    roofs_find();
    bar_write_room();
    stage_turn_page();
    bar_clear(); // this nametable may have held anything
    scene_end_frame();
    garland_hang();
    sky_paint_light();
    slide();
    bar_show();
    draw_sprites();
    scene_end_frame();
}

static void paint_marks(void) {
    static uint8_t room;

    room = 0;
    while (marks_take()) {
        if (room == 0) {
            take_fresh_frame();
            room = CELLS_AT_ONCE;
        }
        terrain_paint_cell();
        --room;
    }
}

// Brings the picture into line with a state that has gone back in time. One cell, with its
// neighbours and shadow, changes in view; anything more is painted behind a fade.
static void show_the_past(uint8_t is_one_cell) {
    scene_end_frame();
    if (is_one_cell) {
        terrain_touch(journal_restored_cell);
        marks_add(siege.exit_cell);
    } else {
        marks_add_history();
    }
    roofs_find();
    if (!is_one_cell && marks_count() > CELLS_AT_ONCE) {
        fade_out_quickly();
        stage_shake = 0;
    }
    take_fresh_frame();
    draw_sprites();
    sky_paint_light();
    paint_marks();
    if (palette_brightness == 0) {
        fade_in_with_weather();
    } else {
        scene_end_frame();
    }
    effects_mark_return();
}

uint8_t scene_undo(void) {
    if (!journal_open_last()) {
        return 0;
    }
    do {
#ifndef BOARD_UNROM // whose stash ends a frame to fetch a row
        scene_end_frame();
#endif
    } while (journal_rewind());
    settle();
    show_the_past(journal_cells_restored == 1);
    return 1;
}

void scene_restart_room(void) {
    shelf_load(siege_room_number);
    start_rules();
    show_the_past(0);
}
