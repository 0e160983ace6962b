#include "screens/command/command_screen.h"

#include <string.h>

#include "nes/asset.h"
#include "nes/bands.h"
#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/probe.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "screens/command/chores.h"
#include "screens/command/control.h"
#include "screens/command/cursor.h"
#include "screens/command/effects.h"
#include "screens/command/ending.h"
#include "screens/command/events.h"
#include "screens/command/gauges.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/pointer.h"
#include "screens/command/view.h"
#include "screens/command/words/advice.h"
#include "screens/command/words/bar.h"
#include "screens/command/words/pause.h"
#include "screens/command/words/status.h"
#include "ui/text.h"

// Either makes 300 slices, or 20 ticks, a second.
#define SLICES_AT_60_HZ 5
#define SLICES_AT_50_HZ 6
#define MOST_SLICES_OWED (16 * SLICES_PER_TICK)
#define MOST_SLICES_A_FRAME 8 // so that catching up is no lurch

#define WORLD_LINES 192 // shared between the views
#define TEXT_TILES 6    // sent in about the time of a slice

// The beam is the clock. A short job is a slice, a small chore or TEXT_TILES of text.
#define TIME_FOR_LONG_JOB (band_line < VIEW_EARLY_LINE)
#define TIME_FOR_SHORT_JOB (band_line < VIEW_LATE_LINE)

extern const Asset command_sprites;
extern const Asset command_sprite_colours;

static uint8_t slices_owed;
static uint8_t leaving;

// With two players, each call leaves the other in front.
static void for_each_player(void (*job)(void)) {
    job();
    if (player_count == 2) {
        player_swap();
        job();
    }
}

static void seat_player(uint8_t seat) {
    memset(&player, 0, sizeof player);
    player.seat = seat;
    player.bit = seat + 1;
    player.hover = player.building = NO_PIECE;
    cursor_jump(command.sides.keep[OWN_SIDE]);
    cursor_step_aside();
    camera_aim();
    player_swap();
}

static void paint_view(void) {
    camera_read();
    if (player.mode != MODE_WATCH) {
        pointer_paint();
        gauges_paint();
    }
    effects_paint();
    paint_units();
}

static void fill_bar(void) {
    player.stale |= STALE_BUTTONS | STALE_DETAIL;
    status_write_stores();
    while (chore_long()) {
    }
}

// With the picture off: draws everything, and fades in.
static void show_match(void) {
    asset_unpack(VRAM_SPRITE_TILES, &command_sprites);
    asset_copy(palette + PALETTE_SPRITES, &command_sprite_colours, 0, PALETTE_HALF);
    view_open(player_count);
    bars_open();
    status_open();
    for_each_player(fill_bar);
    while (bar_send(TEXT_ALL_TILES)) {
    }
    sprites_begin();
    for_each_player(paint_view);
    fade_in();
}

static void hide_match(void) {
    fade_out();
    view_close();
}

static void start_match(uint8_t players) {
    asset_copy(&command.level, command_maps, 0, sizeof command.level);
    command_start();
    player_count = players;
    paint_height = WORLD_LINES / PIXELS_PER_PACE / players;
    cursor_open();
    seat_player(0);
    seat_player(1);
    gauges_open();
    events_open();
    advice_open();
}

static void take_input(void) {
    if (player.mode != MODE_WATCH) {
        control_read();
    }
    camera_aim();
}

static void watch_the_fall(void) {
    player.mode = MODE_WATCH;
    player.refusal = player.refusal_steps = 0;
    player.stale |= STALE_BUTTONS | STALE_DETAIL;
    cursor_jump(fallen_keep);
}

// Shows and sounds what the rules did in the last frame.
static void follow_rules(void) {
    static uint8_t steps;
    events_read();
    if (command.outcome && !outcome) {
        outcome = command.outcome == COMMAND_WON ? OUTCOME_WON : OUTCOME_LOST;
        for_each_player(watch_the_fall);
    }
    for (steps = frame_steps; steps; --steps) {
        effects_advance();
    }
}

// For the player in front. Two take turns, a frame each.
static void do_chores(void) {
    if (TIME_FOR_LONG_JOB) {
        chore_long();
    }
    if (TIME_FOR_SHORT_JOB) {
        bar_send(TEXT_TILES);
    }
    if (TIME_FOR_SHORT_JOB) {
        chore_next();
    }
}

// Slices for which there is no time are owed, and made up in later frames.
static void run_rules(void) {
    static uint8_t allowed, tick;
    if (slices_owed < MOST_SLICES_OWED) {
        slices_owed += region == REGION_NTSC ? SLICES_AT_60_HZ : SLICES_AT_50_HZ;
    }
    for (allowed = MOST_SLICES_A_FRAME; allowed && slices_owed && TIME_FOR_SHORT_JOB; --allowed) {
        command_slice();
        --slices_owed;
    }
    if (tick != command.tick) {
        tick = command.tick;
        ++ticks_done;
        events_tick();
    }
    live_units = command.live_units;
}

// First what every frame must have, then what can wait.
static void play_frame(void) {
    follow_rules();
    for_each_player(take_input);
    view_update();
    sprites_begin();
    if (outcome) {
        leaving = ending_frame();
    }
    for_each_player(paint_view);
    if (player_count == 2) {
        player_swap();
    }
    do_chores();
    run_rules();
    frame_end();
}

static void pause(void) {
    music_pause(1);
    sound_play(EFFECT_PAUSE);
    hide_match();
    leaving = pause_page();
    if (!leaving) {
        show_match();
        music_pause(0);
    }
}

void command_screen(uint8_t players) {
    start_match(players);
    music_play(SONG_MARCH);
    show_match();
    while (!leaving) {
        if (!outcome && ((pad_pressed[0] | pad_pressed[players - 1]) & BUTTON_START)) {
            pause();
        } else {
            play_frame();
        }
    }
    music_stop();
    if (outcome) {
        hide_match();
    }
}
