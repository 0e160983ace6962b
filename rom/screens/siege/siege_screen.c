#include "screens/siege/siege_screen.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/probe.h"
#include "nes/sound.h"
#include "rules/siege/siege.h"
#include "screens/shelf/shelf.h"
#include "screens/siege/bar.h"
#include "screens/siege/effects.h"
#include "screens/siege/figures.h"
#include "screens/siege/fortress.h"
#include "screens/siege/marks.h"
#include "screens/siege/pages.h"
#include "screens/siege/particles.h"
#include "screens/siege/stage.h"
#include "screens/siege/terrain.h"

#define ENDING_STEPS 36
#define BAR_LOAD 4     // cells that could be painted in the time the bar may take
#define SLIDE_PIXELS 8 // a frame, so each column of cells has two frames in which to be painted

uint8_t siege_scene;
uint8_t siege_room_number;

static void start_room(void) {
    shelf_load(siege_room_number);
    siege_start();
    effects_reset();
    outcome = OUTCOME_PLAYING;
}

static void draw_sprites(void) {
    stage_begin();
    figures_draw();
    bar_draw();
    particles_draw(); // last, since they matter least when sprites run out
}

// Starts with the picture off and the fortress loaded.
static void fade_to_room(void) {
    terrain_touch_all();
    terrain_paint(SIEGE_CELLS);
    bar_write_all();
    draw_sprites();
    fade_in();
}

static void fade_to_fresh_room(void) {
    start_room();
    terrain_survey();
    fade_to_room();
}

// Paints the room into the other nametable just ahead of the edge of the picture.
static void slide_to_fresh_room(void) {
    static uint8_t column;

    bar_hide();
    stage_begin();
    bar_draw();
    frame_end();
    start_room();
    frame_end();
    terrain_survey();
    bar_write_name();
    frame_end();
    bar_write_hint();
    bar_update(0);
    stage_turn_page();
    frame_end();

    for (column = 0; column <= SIEGE_COLUMNS; ++column) {
        static uint8_t moved;
        if (column < SIEGE_COLUMNS) {
            marks_add_column(column);
        }
        for (moved = 0; moved < SIEGE_CELL_SIZE; moved += SLIDE_PIXELS) {
            terrain_paint((SIEGE_ROWS + 1) / 2);
            bar_update(1);
            if (column != 0) {
                stage_slide(SLIDE_PIXELS);
                draw_sprites();
            }
            frame_end();
        }
    }
    bar_show();
    frame_end();
}

static void play_frame(uint8_t pad) {
    static uint8_t steps;

    for (steps = frame_steps; steps != 0; --steps) {
        siege_step(pad);
        effects_step();
    }
    draw_sprites();
    // Painting takes what time is left. The bar waits until it can change a whole saying at once.
    if (terrain_paint(effects_paint_budget()) >= BAR_LOAD) {
        bar_update(BAR_SAYING_TILES);
        fortress_animate();
    }
    frame_end();
}

// Plays until the room is won or lost, or Start is pressed.
static void play(void) {
    static uint8_t stale; // the press that left a menu must not jump

    stale = pad_held[0] & BUTTON_A;
    siege_scene = SCENE_PLAYING;
    do {
        stale &= pad_held[0];
        play_frame(pad_held[0] ^ stale);
    } while (siege.phase < PHASE_WON && !(pad_pressed[0] & BUTTON_START));
    siege_scene = SCENE_CHANGING;
}

static void show_ending(void) {
    outcome = siege.phase == PHASE_WON ? OUTCOME_WON : OUTCOME_LOST;
    while (effects_ending < ENDING_STEPS) {
        play_frame(0);
    }
}

// Returns whether the game goes on.
static uint8_t pause(void) {
    static uint8_t choice;

    music_pause(1);
    sound_play(EFFECT_PAUSE);
    fade_out();
    pages_show_pause();
    siege_scene = SCENE_PAUSED;
    choice = pages_choose();
    siege_scene = SCENE_CHANGING;
    fade_out();
    if (choice == PAUSE_QUIT) {
        return 0;
    }
    music_pause(0);
    fortress_load();
    if (choice == PAUSE_RESTART) {
        fade_to_fresh_room();
    } else {
        fade_to_room();
    }
    return 1;
}

static void show_victory(void) {
    fade_out();
    music_play(SONG_WIN);
    pages_show_victory();
    siege_scene = SCENE_VICTORY;
    pages_celebrate();
    fade_out();
}

void siege_screen(void) {
    music_play(SONG_STOCKADE);
    start_room();
    terrain_survey();
    fortress_load();
    fade_to_room();
    for (;;) {
        play();
        if (siege.phase < PHASE_WON) {
            if (!pause()) {
                break;
            }
            continue;
        }
        show_ending();
        if (siege.phase == PHASE_DEAD) {
            fade_out();
            fade_to_fresh_room();
        } else if (siege_room_number + 1 < shelf_count()) {
            ++siege_room_number;
            slide_to_fresh_room();
        } else {
            show_victory();
            break;
        }
    }
    music_stop();
    stage_reset();
}
