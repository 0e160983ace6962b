#include "screens/command/shows/ending.h"

FAR_BEGIN(BANK_COMMAND_SCREEN)
#include "screens/command/paint.h"
FAR_END

#include "nes/asset.h"
#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"
#include "screens/command/shows/effects.h"
#include "screens/command/shows/events.h"
#include "screens/command/view.h"
#include "screens/command/words/objective.h"
#include "ui/menu.h"

// chr/frames/command_banner.png holds two words, each two tiles high.
#define LETTERS 7
#define SHEET_TILES (2 * LETTERS)
#define LETTER_PITCH 8 // so that they join in one cloth, which hides the ground
#define BANNER_LEFT ((VIEW_WIDTH - LETTERS * LETTER_PITCH) / 2)
#define BANNER_TOP 12 // in its view

// In steps from the outcome.
#define SECOND_COLLAPSE 48
#define BANNER_LOADS 68 // by when the effects whose tiles it takes have ended
#define BANNER_SHOWS 90
#define STEPS_PER_LETTER 4
#define MAY_LEAVE 150

extern const Asset banner_letters;

static uint8_t age;
static uint8_t tiles_sent;
static uint8_t wants_to_leave;

// Between two players there is always a victory, in one view or the other.
static uint8_t is_defeat(void) {
    return command.outcome == COMMAND_LOST && seating != SEATS_VERSUS;
}

static void send_tile(void) {
    static uint8_t source, at;
    source = tiles_sent / 2;
    if (tiles_sent & 1) {
        source += SHEET_TILES;
    }
    if (is_defeat()) {
        source += LETTERS;
    }
    at = vram_packet(VRAM_SPRITE_TILES + (TILE_BANNER + tiles_sent) * VRAM_TILE_BYTES,
                     VRAM_TILE_BYTES);
    asset_copy(vram_queue + at, &banner_letters, source * VRAM_TILE_BYTES, VRAM_TILE_BYTES);
    ++tiles_sent;
}

// The letters come one by one, and then wave.
static void paint_banner(void) {
    static const uint8_t WAVE[] = {0, 0, 1, 2, 3, 3, 2, 1};
    static uint8_t tile, due, phase;
    sprite_flags = PAINT_RED;
    sprite_x = BANNER_LEFT;
    due = BANNER_SHOWS;
    phase = frame_clock / STEPS_PER_LETTER;
    for (tile = TILE_BANNER; tile < TILE_BANNER + 2 * LETTERS && age >= due; tile += 2) {
        sprite_y =
            view_top[command.outcome == COMMAND_LOST && seating == SEATS_VERSUS] + BANNER_TOP;
        if (!is_defeat()) {
            sprite_y += WAVE[--phase & (sizeof WAVE - 1)];
        }
        paint_on_screen(tile);
        sprite_y += 8;
        paint_on_screen(tile + 1);
        sprite_x += LETTER_PITCH;
        due += STEPS_PER_LETTER;
    }
}

uint8_t ending_frame(void) {
    static uint8_t before;
    before = age;
    if (age < MAY_LEAVE) {
        age += frame_steps;
    }
    if (!before) {
        music_stop();
    }
    if (before < SECOND_COLLAPSE && age >= SECOND_COLLAPSE && A_KEEP_HAS_FALLEN) {
        if (fallen_keep) {
            effect_collapse_again();
        }
        sound_play(EFFECT_BUILDING_FALLS);
    }
    if (before < BANNER_SHOWS && age >= BANNER_SHOWS) {
        music_play(is_defeat() ? SONG_LOSE : SONG_WIN);
    }
    if (age >= BANNER_LOADS && tiles_sent < 2 * LETTERS &&
        vram_room >= VRAM_COST(VRAM_TILE_BYTES)) {
        send_tile();
    }
    paint_banner();
    // The bar asks for Start at once, so that is remembered. An early A is left over from the
    // fight.
    wants_to_leave |= pad_pressed[0] | pad_pressed[1];
    if (age < MAY_LEAVE) {
        wants_to_leave &= BUTTON_START;
        return 0;
    }
    return wants_to_leave & MENU_ACCEPT;
}
