#include "screens/command/briefing/engine.h"

#include "nes/frame.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "screens/command/briefing/layout.h"
#include "screens/command/briefing/picture.h"
#include "screens/command/briefing/tape.h"

// Each drum has the palette of its number, for its tiles and its sprites alike.
#define PALETTE_COLOURS 4
#define PALETTE_PAPER DRUMS
#define COLOUR_SKIN 1
#define COLOUR_LACQUER 2
#define COLOUR_FITTINGS 3
#define SHADE 0x10

#define SPEAKING_STEPS 160
#define SYLLABLE 0x08 // as bits of the clock
#define GESTURE 0x20
#define BOB 0x10

#define DRUM_PITCH 80
#define MOUTH_X 40
#define MOUTH_Y 72
#define TAIL_Y 102
#define COG_X 80
#define COG_Y 60
#define MORE_X 228
#define MORE_ABOVE_Y 100
#define MORE_BELOW_Y 183

extern const Picture briefing_picture;

// By Drum.
static const uint8_t GESTURE_X[DRUMS] = {49, 120, 222}, GESTURE_Y[DRUMS] = {24, 84, 21};
static const uint8_t VOICES[DRUMS] = {EFFECT_DOCTRINE, EFFECT_SUPPLY, EFFECT_DOUBT};

static uint8_t speaker, steps_to_speak;

void engine_open(void) {
    picture_load(&briefing_picture);
}

void engine_give_floor(uint8_t drum) {
    static uint8_t at, lit;
    lit = drum * PALETTE_COLOURS;
    asset_copy(palette, &briefing_picture.colours, 0, DRUMS * PALETTE_COLOURS);
    for (at = 0; at < DRUMS * PALETTE_COLOURS; at += PALETTE_COLOURS) {
        if (at != lit) {
            (palette + COLOUR_SKIN)[at] -= 2 * SHADE;
            (palette + COLOUR_LACQUER)[at] -= SHADE;
            (palette + COLOUR_FITTINGS)[at] -= SHADE;
        }
    }
    palette_changed = 1;
    speaker = drum;
    steps_to_speak = SPEAKING_STEPS;
    sound_play(VOICES[drum]);
}

static void put_pair(uint8_t left_half) {
    sprite_put(left_half);
    sprite_x += 8;
    sprite_flags ^= SPRITE_FLIP_X;
    sprite_put(left_half);
    sprite_flags ^= SPRITE_FLIP_X;
}

static void put_speaker(void) {
    const uint8_t blocks = BLOCK_DRUMS + speaker * 4;
    sprite_flags = speaker;
    if (steps_to_speak >= frame_steps) {
        steps_to_speak -= frame_steps;
    }
    if (steps_to_speak & SYLLABLE) {
        sprite_x = MOUTH_X + speaker * DRUM_PITCH;
        sprite_y = MOUTH_Y;
        sprite_put_block(blocks);
    }
    if (frame_clock & GESTURE) {
        sprite_x = GESTURE_X[speaker];
        sprite_y = GESTURE_Y[speaker];
        sprite_put_block(blocks + 2);
    }
    sprite_flags = PALETTE_PAPER;
    sprite_x = MOUTH_X + speaker * DRUM_PITCH;
    sprite_y = TAIL_Y;
    put_pair(TILE_TAIL);
}

// They turn against each other, and faster while the tape winds.
static void put_cogs(void) {
    const uint8_t block = BLOCK_COG + ((frame_clock / 16 + tape_wound / 8) & 1) * 2;
    sprite_y = COG_Y;
    sprite_x = COG_X;
    sprite_put_block(block);
    sprite_x = COG_X + DRUM_PITCH;
    sprite_put_block(block ^ 2);
}

static void put_signs_of_more(void) {
    const uint8_t bob = (frame_clock & BOB) != 0;
    if (!tape_is_at_end()) {
        sprite_x = MORE_X;
        sprite_y = MORE_BELOW_Y + bob;
        put_pair(TILE_MORE);
    }
    if (tape_wound) {
        sprite_flags |= SPRITE_FLIP_Y;
        sprite_x = MORE_X;
        sprite_y = MORE_ABOVE_Y + !bob;
        put_pair(TILE_MORE);
    }
}

void engine_animate(void) {
    sprites_begin();
    put_speaker();
    put_cogs();
    put_signs_of_more();
}
