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
#include "screens/siege/particles.h"
#include "screens/siege/siege_screen.h"
#include "screens/siege/sky.h"
#include "screens/siege/stage.h"
#include "screens/siege/terrain.h"
#include "screens/siege/undo.h"

#define SLIDE_PIXELS 8 // a frame
#define HALF_SLID 128
#define FRAMES_BEFORE_LIGHT 2 // a column that has waited so long goes first
#define MOST_FRAMES_BEHIND 4

SIEGE_SCRATCH_BEGIN
static uint8_t column;
SIEGE_SCRATCH_END

void scene_end_frame(void) {
    frame_end();
    deadline_start();
}

// In order of need, since the last are left out when sprites or time run out. The light, and a
// column that the last frame had no time for, come before those. A blast must not blink.
static void draw_moving_parts(void) {
    stage_begin();
    figures_draw();
    bar_draw();
    particles_draw_large();
    if (terrain_frames_behind < FRAMES_BEFORE_LIGHT) {
        sky_follow_light();
    }
    if (terrain_frames_behind) {
        terrain_paint_one(0);
    }
    if (deadline_ahead()) {
        particles_draw_small();
    }
    if (deadline_ahead()) {
        sky_draw();
    }
}

// For a column that has waited too long, the sprites stay as they were for one.
void scene_show_frame(void) {
    if (terrain_frames_behind < MOST_FRAMES_BEHIND) {
        draw_moving_parts();
    } else {
        terrain_paint_one(1);
    }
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
    for (column = 0; column < SIEGE_COLUMNS; ++column) {
        if (!deadline_ahead()) {
            take_fresh_frame();
        }
        terrain_survey(column);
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
    terrain_repaint_all();
    sky_paint_light();
    bar_write_all();
    garland_hang();
    draw_moving_parts();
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

// Paints the room into the other nametable, and moves the picture's edge up behind the painter.
static void slide(void) {
    static uint8_t slid;

    column = slid = 0;
    do {
        slid += SLIDE_PIXELS;
        stage_slide(SLIDE_PIXELS);
        if (slid == HALF_SLID && siege.room.sky != SKY_NIGHT) {
            sky_load_colours();
        }
        stage_begin();
        figures_draw();
        if (column != SIEGE_COLUMNS) {
            terrain_repaint(column);
            ++column;
        }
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
    bar_write_room();
    stage_turn_page();
    bar_clear(); // this nametable may have held anything
    scene_end_frame();
    garland_hang();
    sky_paint_light();
    scene_end_frame();
    slide();
    bar_show();
    draw_moving_parts();
    scene_end_frame();
}

// Brings the picture into line with a state that has gone back in time. One cell, with its
// neighbours and shadow, changes in view; anything more is painted behind a fade.
static void show_the_past(void) {
    scene_end_frame();
    if (terrain_touch_changes() > 1) {
        fade_out_quickly();
        stage_shake = 0;
    }
    take_fresh_frame();
    sky_paint_light();
    draw_moving_parts();
    terrain_paint();
    if (palette_brightness == 0) {
        fade_in_with_weather();
    } else {
        scene_end_frame();
    }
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
    if (palette_brightness != 0) {
        show_the_past();
    }
    effects_mark_return();
    return 1;
}

void scene_restart_room(void) {
    shelf_load(siege_room_number);
    start_rules();
    show_the_past();
    effects_mark_return();
}
