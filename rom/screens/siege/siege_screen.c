#include "screens/siege/siege_screen.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/probe.h"
#include "nes/sound.h"
#include "rules/siege/siege.h"
#include "screens/campaign/campaign.h"
#include "screens/shelf/shelf.h"
#include "screens/siege/bar.h"
#include "screens/siege/effects.h"
#include "screens/siege/fortress.h"
#include "screens/siege/pause.h"
#include "screens/siege/scene.h"
#include "screens/siege/set_piece.h"
#include "screens/siege/stage.h"
#include "screens/siege/undo.h"
#include "screens/title/demo.h"
#include "screens/tour/tour.h"

#define DEATH_STEPS 40
#define WIN_STEPS 84 // time to read the verdict
#define MEDAL_STEP 24
#define EVERY_BUTTON 0xFF
#define NO_SONG 0xFF

uint8_t siege_scene;
uint8_t siege_room_number;

static uint8_t song;
static uint8_t steps_due;
static uint8_t stale; // buttons that count only once they have been let go

// A packed cartridge's last room leads straight to its victory page.
static uint8_t is_set_piece(void) {
#ifndef BOARD_UNROM
    if (siege_room_number >= ROOM_ON_TRIAL) {
        return 0;
    }
#endif
    if ((uint8_t)(siege_room_number + 1) == shelf_count()) {
        return !shelf_is_packed();
    }
    return shelf_theme(siege_room_number + 1) != siege.room.theme;
}

static void choose_song(void) {
    const uint8_t wanted = is_set_piece() ? SONG_SET_PIECE : fortress_song();

    if (wanted != song) {
        song = wanted;
        music_play(song);
    }
}

static uint8_t has_just_acted(void) {
    return siege.swing == SIEGE_SWING_STEPS && siege.phase == PHASE_PLAYING;
}

// An action is as much as a frame can hold, so PAL's extra step then waits for the next.
static void play_frame(uint8_t pad) {
    steps_due += frame_steps;
    do {
        undo_step(demo ? demo_step() : pad);
        effects_step();
    } while (--steps_due != 0 && !has_just_acted());
    scene_show_frame();
}

// Plays until the room is won or lost, or the player asks for undo, a restart or the pause.
static void play(void) {
    siege_scene = SCENE_PLAYING;
    steps_due = 0;
    do {
        stale &= pad_held[0];
        play_frame(pad_held[0] ^ stale);
    } while (siege.phase < PHASE_WON && !(pad_pressed[0] & BUTTON_START) && !undo_is_asked() &&
             demo != DEMO_OVER && !tour_time_is_up());
    siege_scene = SCENE_CHANGING;
}

static void take_back(void) {
    const uint8_t is_undone = scene_undo();

    if (palette_brightness == 0) {
        scene_fade_in();
    }
    stale = EVERY_BUTTON;
    if (is_undone) {
        bar_tell(TELL_UNDONE);
    } else {
        sound_play(EFFECT_REFUSE);
        bar_tell(TELL_NO_UNDO);
    }
}

static void restart(void) {
    stale = EVERY_BUTTON;
    scene_restart_room();
    bar_tell(TELL_RESTARTED);
}

static void die(void) {
    const uint8_t cause = TELL_UNDONE + siege.death;

    outcome = OUTCOME_LOST;
    while (effects_ending < DEATH_STEPS) {
        play_frame(0);
    }
    if (!scene_undo()) {
        scene_restart_room();
    }
    bar_tell(cause);
    stale = EVERY_BUTTON;
}

// Returns whether the game goes on.
static uint8_t pause(void) {
    static uint8_t choice;

    music_pause(1);
    sound_play(EFFECT_PAUSE);
    fade_out_quickly();
    pause_show();
    siege_scene = SCENE_PAUSED;
    choice = pause_choose();
    siege_scene = SCENE_CHANGING;
    fade_out_quickly();
    if (choice == PAUSE_MAP) {
        return 0;
    }
    music_pause(0);
    stale = BUTTON_A | BUTTON_B;
    if (choice == PAUSE_RESTART) {
        scene_open_room();
    } else if (choice == PAUSE_UNDO) {
        take_back();
    } else {
        scene_fade_in();
    }
    return 1;
}

// Returns the next room. A demonstration, the Tour and the Workshop are no part of the campaign.
static uint8_t record_win(uint8_t earned_medal) {
    if (demo || IS_TOURING) {
        return CAMPAIGN_NO_ROOM;
    }
#ifndef BOARD_UNROM
    if (siege_room_number >= ROOM_ON_TRIAL) {
        return CAMPAIGN_NO_ROOM;
    }
#endif
    return campaign_record_win(siege_room_number, earned_medal);
}

// Returns whether another room follows.
static uint8_t win(void) {
    static uint8_t medal, next;

    outcome = OUTCOME_WON;
    medal = siege.room.par != 0 && siege.actions <= siege.room.par;
    next = record_win(medal);
    scene_end_frame();
    bar_tell(medal ? TELL_MEDAL : TELL_WON);
    while (effects_ending < WIN_STEPS && demo != DEMO_OVER) {
        if (medal && effects_ending >= MEDAL_STEP) {
            medal = 0;
            sound_play(EFFECT_MEDAL);
        }
        play_frame(0);
    }
    if (is_set_piece()) {
        siege_scene = SCENE_FALLING;
        set_piece_show();
        siege_scene = SCENE_CHANGING;
    }
    if (next == CAMPAIGN_NO_ROOM) {
        fade_out();
        return 0;
    }
    siege_room_number = next;
    scene_change_room();
    choose_song();
    stale = BUTTON_A | BUTTON_B;
    return 1;
}

// Deals with whatever stopped play. Returns whether it goes on.
static uint8_t answer(void) {
    if (siege.phase == PHASE_WON) {
        return win();
    }
    if (demo || tour_time_is_up()) {
        fade_out();
        return 0;
    }
    if (siege.phase == PHASE_DEAD) {
        die();
    } else if (undo_is_asked()) {
        take_back();
    } else if (pad_held[0] & BUTTON_SELECT) {
        restart();
#ifndef BOARD_UNROM
    } else if (siege_room_number == ROOM_ON_TEST) {
        sound_play(EFFECT_BACK);
        fade_out_quickly();
        return 0;
#endif
    } else {
        return pause();
    }
    return 1;
}

void siege_play(uint8_t room) {
    siege_room_number = room;
    song = NO_SONG;
    stale = BUTTON_A | BUTTON_B;
    fortress_load_sprites();
    scene_open_room();
    choose_song();
    do {
        play();
    } while (answer());
    music_stop();
    stage_reset();
}
