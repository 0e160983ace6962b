#include "screens/command/briefing/briefing.h"

#include "nes/bands.h"
#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "screens/command/briefing/engine.h"
#include "screens/command/briefing/homecoming.h"
#include "screens/command/briefing/layout.h"
#include "screens/command/briefing/notes.h"
#include "screens/command/briefing/picture.h"
#include "screens/command/briefing/tape.h"
#include "screens/map_shelf/map_shelf.h"

#define STEPS_BEFORE_REPEAT 24

// By Reading, and then by whether the last speech has been reached.
static const char *const PROMPTS[][2] = {
    {"Up/Down:Read    A:Next   Start:Begin  B:Back",
     "Up/Down:Read    A:Begin  Start:Begin  B:Back"},
    {"Up/Down:Read    A:Next    B:Back", "Up/Down:Read    A:Done    B:Back"},
    {"Up/Down:Read    A:Next    Start:Skip", "Up/Down:Read    A:Done    Start:Skip"},
};

static uint8_t steps_held; // for which Up or Down has been down, since it last acted

static void compose_frame(void) {
    bands_begin();
    picture_add_band(BAND_NOTE, HEADING_TOP, HEADING_ROW * 8);
    picture_add_band(BAND_WORLD, ENGINE_TOP, ENGINE_Y);
    tape_add_band();
    picture_add_band(BAND_WORLD, ROLLER_TOP, ROLLER_Y);
    picture_add_band(BAND_NOTE, NOTES_TOP, NOTES_Y);
    picture_add_band(BAND_MARGIN, NOTES_BOTTOM, 0);
    engine_animate();
}

static void draw_page(uint8_t reading) {
    engine_open();
    if (reading == READING_EPILOGUE) {
        tape_open(TAPE_EPILOGUE);
        notes_print_peace();
    } else {
        tape_open(map_briefing_place());
        notes_print_mission();
    }
    notes_open_prompt(PROMPTS[reading][tape_is_at_end()]);
    engine_give_floor(tape_speaker());
    compose_frame();
}

// Up or Down when pressed, and again at a reader's pace while it is held.
static uint8_t direction_asked(void) {
    const uint8_t held = (pad_held[0] | pad_held[1]) & (BUTTON_UP | BUTTON_DOWN);
    if (!held || (pad_pressed[0] | pad_pressed[1]) & held) {
        steps_held = 0;
        return held;
    }
    steps_held += frame_steps;
    if (steps_held < STEPS_BEFORE_REPEAT) {
        return 0;
    }
    steps_held = 0;
    return held;
}

// Either pad will do, since either may have paused. Returns 0 for B.
static uint8_t listen(uint8_t reading) {
    static uint8_t pressed, direction;
    for (steps_held = 0;; frame_end()) {
        pressed = pad_pressed[0] | pad_pressed[1];
        if (pressed & BUTTON_START || (pressed & BUTTON_A && tape_is_at_end())) {
            return 1;
        }
        if (pressed & BUTTON_B && reading != READING_EPILOGUE) {
            return 0;
        }
        direction = direction_asked();
        if (direction & BUTTON_UP) {
            tape_go_back();
        } else if (direction || pressed & BUTTON_A) {
            tape_go_on();
        }
        if (tape_wind()) {
            engine_give_floor(tape_speaker());
        } else if (tape_is_still()) {
            notes_prompt(PROMPTS[reading][tape_is_at_end()]);
        }
        compose_frame();
    }
}

uint8_t briefing_page(uint8_t reading) {
    static uint8_t is_accepted;
    draw_page(reading);
    fade_in_quickly();
    is_accepted = listen(reading);
    picture_close(is_accepted);
    return is_accepted;
}

void epilogue_page(void) {
    music_play(SONG_HOMECOMING);
    briefing_page(READING_EPILOGUE);
    homecoming_page();
}
