#include "screens/siege/sky.h"

#include <string.h>

#include "nes/deadline.h"
#include "nes/frame.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "rules/siege/siege.h"
#include "screens/siege/darkness.h"
#include "screens/siege/fortress.h"
#include "screens/siege/sheets.h"
#include "screens/siege/sprite_sheet.h"
#include "screens/siege/stage.h"

#define TONES FORTRESS_TONES
#define LIGHT_COST (2 * VRAM_COST(VRAM_LONGEST_PACKET))
#define SKY_TONES (4 * GROUP_SKY + 1)
#define DARKNESS_TONES (4 * SIEGE_BRIGHTEST + 1)
#define SAPPER_TONES (PALETTE_SPRITES + 4 * INK_RED + 1)
#define GUTTERING_PLACE 5 // the lightest tone of the second ring of light
#define GUTTERING_TONE 0x28
#define PATTER_FRAMES 64
#define GLARE_SHAKE 12 // only a blast shakes for longer

// What the night's palette shows, as bits.
#define MOOD_HIDDEN 1
#define MOOD_GUTTERING 2
#define MOOD_GLARE 4

// In sky_loops.s.
void sky_put_rain(void);
void sky_put_drift(uint8_t icon);

// One palette to a level of light, the brightest first: amber, down to moonlit blue.
static const uint8_t night[PALETTE_HALF] = {0x0F, 0x37, 0x27, 0x07, 0x0F, 0x27, 0x17, 0x07,
                                            0x0F, 0x17, 0x07, 0x08, 0x0F, 0x22, 0x0C, 0x01};
static const uint8_t glare[TONES] = {0x26, 0x07, 0x03};
static const uint8_t hidden_sapper[TONES] = {0x0F, 0x12, 0x31};
// An uneven beat, eight frames to an entry.
static const uint8_t flicker[] = {0, 0, MOOD_GUTTERING, 0, 0, 0, MOOD_GUTTERING, MOOD_GUTTERING};

// What the wind carries over each fortress. The iron works' sparks rise.
static const uint8_t drift_icons[SIEGE_THEMES] = {ICON_PETAL, ICON_LEAF, ICON_PETAL, ICON_FIREFLY,
                                                  ICON_FIREFLY};
static const uint8_t drift_flags[SIEGE_THEMES] = {INK_RED, INK_GOLD, INK_RED, INK_GOLD,
                                                  INK_GOLD | SPRITE_FLIP_Y};

static uint8_t mood;
static uint8_t relights_shown;

// The first palette borrows the sky's first tone for what stands against it.
static void cloud_over(void) {
    memcpy(palette + SKY_TONES, fortress_overcast(), TONES);
    palette[1] = palette[SKY_TONES];
}

void sky_load_colours(void) {
    palette_load(PALETTE_BACKGROUND, siege.room.sky == SKY_NIGHT ? night : fortress_colours());
    palette_load(PALETTE_SPRITES, siege_sprite_colours);
    if (siege.room.sky == SKY_RAIN) {
        cloud_over();
    }
    mood = 0;
}

static void tint_night(void) {
    static uint8_t wanted;

    wanted = (frame_clock >> 3) & (sizeof flicker - 1);
    wanted = flicker[wanted];
    if (!siege_light_level(SIEGE_CELL((uint8_t)(siege.x + 8) >> 4, (uint8_t)(siege.y + 8) >> 4))) {
        wanted |= MOOD_HIDDEN;
    }
    if (stage_shake > GLARE_SHAKE) {
        wanted |= MOOD_GLARE;
    }
    if (wanted == mood) {
        return;
    }
    sky_load_colours();
    mood = wanted;
    if (mood & MOOD_HIDDEN) {
        memcpy(palette + SAPPER_TONES, hidden_sapper, TONES);
    }
    if (mood & MOOD_GUTTERING) {
        palette[GUTTERING_PLACE] = GUTTERING_TONE;
    }
    if (mood & MOOD_GLARE) {
        memcpy(palette + DARKNESS_TONES, glare, TONES);
    }
}

void sky_draw(void) {
    if (siege.room.sky == SKY_NIGHT) {
        tint_night();
    }
    if (stage_x != 0) {
        return;
    }
    if (siege.room.sky == SKY_RAIN) {
        sprite_flags = siege.room.theme == THEME_TEMPLE ? INK_WHITE : INK_BLUE;
        sky_put_rain();
        if ((frame_clock & (PATTER_FRAMES - 1)) < frame_steps) {
            sound_play(EFFECT_RAIN);
        }
    } else {
        sprite_flags = drift_flags[siege.room.theme];
        sky_put_drift(drift_icons[siege.room.theme]);
    }
}

void sky_paint_light(void) {
    relights_shown = siege.relights;
    if (siege.room.sky == SKY_NIGHT) {
        darkness_queue_half(0);
        darkness_queue_half(1);
    }
}

// While the rules renew the planes that show, some are old and some new.
#define is_light_whole() ((uint8_t)(siege.light_due - 1) >= SIEGE_BRIGHTEST - 1)

// If there is time for only half the room, that is taken back.
void sky_follow_light(void) {
    static uint8_t room;

    room = vram_room;
    if (relights_shown == siege.relights || siege.room.sky != SKY_NIGHT || room < LIGHT_COST ||
        !is_light_whole() || !deadline_ahead()) {
        return;
    }
    darkness_queue_half(0);
    if (deadline_ahead()) {
        darkness_queue_half(1);
        relights_shown = siege.relights;
    } else {
        vram_room = room;
    }
}

void sky_forget_light(void) {
    relights_shown = siege.relights - 1;
}
