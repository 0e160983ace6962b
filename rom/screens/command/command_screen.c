#include "screens/command/command_screen.h"

#include <string.h>

#include "nes/asset.h"
#include "nes/bands.h"
#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/probe.h"
#include "nes/sound.h"
#include "nes/vram.h"
#include "rules/frontier/frontier.h"
#include "rules/progress/options.h"
#include "screens/command/chores.h"
#include "screens/command/control.h"
#include "screens/command/cursor.h"
#include "screens/command/orders/charge.h"
#include "screens/command/orders/first_look.h"
#include "screens/command/pace.h"
#include "screens/command/pages/flow.h"
#include "screens/command/pages/pause.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/pointer.h"
#include "screens/command/shows/ending.h"
#include "screens/command/shows/events.h"
#include "screens/command/shows/match_song.h"
#include "screens/command/shows/shake.h"
#include "screens/command/shows/shows.h"
#include "screens/command/view.h"
#include "screens/command/words/advice.h"
#include "screens/command/words/bar.h"
#include "screens/command/words/curtain.h"
#include "screens/command/words/guide.h"
#include "screens/command/words/objective.h"
#include "screens/command/words/status.h"
#include "screens/frontier/pages/survey.h"
#include "screens/frontier/pages/travel.h"
#include "screens/frontier/scroll.h"
#include "screens/title/demo.h"
#include "screens/tour/tour.h"

#define FRAMES_A_CHORE_MAY_WAIT 3
#define FRAMES_A_CHORE_MUST_WAIT 11
#define WIDE_TEXT_WAIT 7 // frames in eight
#define SCROLLING_WAIT 6 // likewise. The two left are in a row, so that each view has one
#define DRAWING_WAIT 2   // a bit of frame_clock, which four of those six have

extern const Asset command_sprites;
extern const Asset command_sprite_colours;

static uint8_t leaving;
static uint8_t parts_saved;
static uint8_t is_slide_late;
static uint8_t players_served; // in this frame

// With two players, each call leaves the other in front.
static void for_each_player(void (*job)(void)) {
    job();
    if (seating != SEATS_ALONE) {
        player_swap();
        job();
    }
}

static void seat_player(uint8_t seat) {
    memset(&player, 0, sizeof player);
    player.seat = seat;
    player.side = seating == SEATS_VERSUS && seat;
    player.hover = player.building = NO_PIECE;
    view_sides[seat] = player.side;
    cursor_open();
    player_swap();
}

// A pointer cannot reach into another bank.
static void charge(void) {
    charge_begin();
}

static void start_match(void) {
    if (IS_FRONTIER) {
        frontier_start();
    } else {
        command_start();
    }
    seat_player(0);
    seat_player(1);
    if (IS_FRONTIER) {
        scroll_seat();
    }
    shows_open();
    advice_open();
}

static void paint_pointer(void) {
    camera_read();
    if (player.mode != MODE_WATCH) {
        pointer_paint();
    }
}

static void fill_bar(void) {
    camera_read();
    status_open();
    player.stale |= STALE_BAR | STALE_METER;
    while (chore_stale()) {
    }
}

// With the picture off: draws everything, and fades in.
static void show_match(uint8_t is_new) {
    asset_unpack(VRAM_SPRITE_TILES, &command_sprites);
    asset_copy(palette + PALETTE_SPRITES, &command_sprite_colours, 0, PALETTE_HALF);
    view_lay_out(seating == SEATS_ALONE ? 1 : 2);
    paint_open(is_new);
    if (IS_FRONTIER) {
        scroll_open();
    } else if (tour_stop && is_new) {
        for_each_player(charge);
    }
    for_each_player(camera_aim);
    view_open();
    bars_open();
    for_each_player(fill_bar);
    if (seating == SEATS_ALONE) {
        guide_open();
    }
    bars_send_all();
    paint_begin();
    for_each_player(paint_pointer);
    paint_field();
    fade_in_quickly();
}

static void hide_match(void) {
    fade_out_quickly();
    view_close();
}

static void watch_the_end(void) {
    player.mode = MODE_WATCH;
    player.notice = player.notice_steps = 0;
    player.stale |= STALE_BAR;
    objective_show_end();
}

static void follow_rules(void) {
    shows_follow();
    if (command.outcome && !outcome &&
        (fallen_keep || !A_KEEP_HAS_FALLEN || A_FAR_KEEP_HAS_FALLEN)) {
        outcome = command.outcome == COMMAND_WON ? OUTCOME_WON : OUTCOME_LOST;
        for_each_player(watch_the_end);
    }
}

static void serve_player(void) {
    if (player.mode != MODE_WATCH && control_read(players_served)) {
        view_hurry();
    }
    ++players_served;
    camera_aim();
    if (shake_frames[player.seat] && band_line < VIEW_MIDDLE_LINE) {
        shake_camera();
    }
    if (IS_FRONTIER) {
        scroll_lead();
    }
    if (band_line < VIEW_MIDDLE_LINE) {
        view_follow(player.seat);
    }
    paint_pointer();
}

// Wide words cost three times as much, so overdue rules hold back a line that is not yet hidden.
static uint8_t must_text_wait(void) {
    return options.font == FONT_WIDE && slices_owed >= SLICES_OVERDUE && !curtain_end &&
           (uint8_t)(frame_clock & WIDE_TEXT_WAIT);
}

static void send_text(void) {
    if (bars_unsent && !must_text_wait()) {
        while (band_line < VIEW_LATE_LINE && bars_send() && slices_owed < SLICES_BEHIND) {
        }
    }
}

// Sprites alone, so that Frontier's window has time to slide.
static void paint_in_haste(void) {
    is_slide_late = 0;
    view_hurry();
    view_finish(0);
    paint_field();
}

// Each job starts only if the beam leaves time for its worst case and for all that must follow.
static void make_picture(void) {
    paint_begin();
    if (outcome) {
        leaving = ending_frame();
    }
    if (IS_FRONTIER) {
        scroll_follow();
    }
    view_begin();
    if (slices_owed >= SLICES_LONG_OVERDUE && (uint8_t)(frame_clock & SCROLLING_WAIT)) {
        view_hold_back();
        if (slices_owed >= SLICES_NEARLY_LOST && (uint8_t)(frame_clock & DRAWING_WAIT)) {
            view_hurry();
        }
    }
    // Whoever has pressed is served first. A and B are the highest bits.
    if (seating != SEATS_ALONE && pad_pressed[other_player.seat] > pad_pressed[player.seat]) {
        player_swap();
    }
    players_served = 0;
    for_each_player(serve_player);
    if (is_slide_late) {
        paint_in_haste();
        return;
    }
    view_finish(slices_owed < SLICES_FAR_BEHIND);
    paint_field();
    send_text();
}

// For the player in front. Two take turns, a frame each, so an odd wait serves them alike.
static void do_chores(void) {
    static uint8_t waited;
    if (bars_need_measuring) {
        bars_measure();
    } else if (slices_owed < SLICES_BEHIND) {
        chore_stale();
        if (frame_ready) {
            chore_next();
        }
    } else if (++waited >= (slices_owed < SLICES_OVERDUE ? FRAMES_A_CHORE_MAY_WAIT
                                                         : FRAMES_A_CHORE_MUST_WAIT)) {
        waited = 0;
        if (!chore_stale()) {
            chore_next();
        }
    }
}

// The picture is handed over first. The rules then have all the time that is left.
static void play_frame(void) {
    make_picture();
    frame_submit();
    control_catch_up();
    if (SLIDE_IS_DUE && !view_has_news()) {
        is_slide_late = !frame_ready || band_line >= VIEW_MIDDLE_LINE;
        if (!is_slide_late) {
            scroll_slide();
        }
    }
    if (outcome && parts_saved < FLOW_SAVING_PARTS && frame_ready && band_line < VIEW_LATE_LINE) {
        flow_save_outcome(parts_saved++);
    }
    if (frame_ready) {
        follow_rules();
    }
    if (frame_ready) {
        do_chores();
    }
    if (!match_paused) {
        pace_run_rules();
    }
    frame_await();
}

static void mark_bar_stale(void) {
    player.stale |= STALE_BAR;
}

static void resume(void) {
    match_paused = 0;
    music_pause(0);
    for_each_player(mark_bar_stale);
}

static void set_match_aside(void) {
    hide_match();
    if (IS_FRONTIER) {
        scroll_rest();
    }
}

// The page is for whoever pressed Start.
static void pause(void) {
    static uint8_t answer;
    if (!(pad_pressed[player.seat] & BUTTON_START)) {
        player_swap();
    }
    match_paused = 1;
    music_pause(1);
    sound_play(EFFECT_PAUSE);
    set_match_aside();
    answer = IS_FRONTIER ? survey_page() : pause_page();
    leaving = answer == PAUSE_QUIT;
    if (answer == PAUSE_RESUME) {
        resume();
    }
    if (!leaving) {
        show_match(0);
    }
}

static void go_home(void) {
    set_match_aside();
    travel_to_cell(&FRONTIER.expedition.keep);
    player.building = command.sides.keep[0];
    show_match(0);
}

static void play_match(void) {
    start_match();
    music_play(match_song());
    show_match(1);
    while (!leaving) {
        if (demo) {
            demo_take_pad();
            play_frame();
            leaving |= demo == DEMO_OVER;
        } else if (!outcome && tour_time_is_up()) {
            set_match_aside();
            break;
        } else if (player.mode == MODE_HOMEWARD) {
            go_home();
        } else if (outcome ||
                   !((pad_pressed[0] | pad_pressed[seating != SEATS_ALONE]) & BUTTON_START)) {
            play_frame();
        } else if (match_paused) {
            sound_play(EFFECT_PAUSE);
            resume();
            play_frame();
        } else {
            pause();
        }
    }
    music_stop();
    if (outcome || demo) {
        hide_match();
        while (parts_saved < FLOW_SAVING_PARTS) {
            flow_save_outcome(parts_saved++);
        }
    }
}

void command_screen(uint8_t step) {
    for (; flow_to_match(step); step = FLOW_RESULTS) {
        play_match();
    }
}
