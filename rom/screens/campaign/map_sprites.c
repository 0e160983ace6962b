#include "screens/campaign/map_sprites.h"

#include "nes/frame.h"
#include "nes/sprites.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/panel.h"
#include "screens/campaign/sheet.h"

#define MARKERS_X 92
#define MARKER_PITCH 11
#define POINTER_Y (PANEL_TOP + 6)
#define PASSWORD_X 195
#define PASSWORD_Y (PANEL_TOP + 32)

// From the middle of a landmark.
#define FLAG_RIGHT 6
#define FLAG_UP 26
#define FIRE_LEFT 8
#define FIRE_UP 8
#define SAPPER_LEFT 32

#define WALKING_PIXELS 4 // a frame; every landmark lies on a multiple of it

// Bits of the clock.
#define FLAG_BEAT 0x10
#define FIRE_BEAT 0x08
#define STRIDE_BEAT 0x04

enum {
    FORTRESS_ABSENT,
    FORTRESS_STANDING,
    FORTRESS_FALLEN
};

// By theme, in chr/pictures/province_map.png.
static const uint8_t landmark_x[] = {48, 48, 128, 208, 208};
static const uint8_t landmark_y[] = {128, 48, 96, 128, 48};
#define LANDMARKS sizeof landmark_x

uint8_t map_states[PROGRESS_ROOM_LIMIT];
uint8_t map_themes[PROGRESS_ROOM_LIMIT];

static uint8_t fortresses[LANDMARKS];
static uint8_t sapper_x, sapper_y; // the point he stands beside
static uint8_t room, theme;

void map_survey(void) {
    for (room = 0; room < campaign_rooms; ++room) {
        static uint8_t state;
        theme = campaign_theme(room);
        state = progress_state(room);
        map_themes[room] = theme;
        map_states[room] = state;
        // The set piece, coming last, decides.
        state = state >= ROOM_SOLVED ? FORTRESS_FALLEN : FORTRESS_STANDING;
        fortresses[theme] = state;
    }
    theme = map_themes[campaign_room];
    sapper_x = landmark_x[theme];
    sapper_y = landmark_y[theme];
}

static void draw_fortress(void) {
    static uint8_t flag;

    flag = BLOCK_REGENTS_BANNER;
    if (fortresses[theme] == FORTRESS_FALLEN) {
        flag = BLOCK_WHITE_FLAG;
        sprite_x = landmark_x[theme] - FIRE_LEFT;
        sprite_y = landmark_y[theme] - FIRE_UP;
        sprite_flags = frame_clock & FIRE_BEAT ? TINT_GOLD | SPRITE_FLIP_X : TINT_GOLD;
        sprite_put_block(BLOCK_FIRE);
    }
    if (frame_clock & FLAG_BEAT) {
        flag += BLOCK_NEXT_FRAME;
    }
    sprite_x = landmark_x[theme] + FLAG_RIGHT;
    sprite_y = landmark_y[theme] - FLAG_UP;
    sprite_flags = TINT_INDIGO;
    sprite_put_block(flag);
}

static void draw_markers(void) {
    static const uint8_t tints[] = {TINT_GREY, TINT_INDIGO, TINT_RED, TINT_GOLD};

    sprite_x = MARKERS_X;
    for (room = 0; room < campaign_rooms; ++room) {
        static uint8_t state;
        if (map_themes[room] != theme) {
            continue;
        }
        if (room == campaign_room) {
            sprite_flags = TINT_GOLD;
            panel_put_arrow(POINTER_Y);
        }
        state = map_states[room];
        sprite_y = PANEL_TOP;
        sprite_flags = tints[state];
        sprite_put(TILE_MARKERS + state);
        sprite_x += MARKER_PITCH;
    }
}

static void draw_sapper(void) {
    static uint8_t stride;

    stride = 0;
    sprite_flags = TINT_RED;
    if (sapper_x != landmark_x[theme]) {
        stride = STRIDE_BEAT;
        sapper_x += WALKING_PIXELS;
        if (sapper_x > landmark_x[theme]) {
            sapper_x -= 2 * WALKING_PIXELS;
            sprite_flags = TINT_RED | SPRITE_FLIP_X;
        }
    }
    if (sapper_y != landmark_y[theme]) {
        stride = STRIDE_BEAT;
        sapper_y += WALKING_PIXELS;
        if (sapper_y > landmark_y[theme]) {
            sapper_y -= 2 * WALKING_PIXELS;
        }
    }
    sprite_x = sapper_x - SAPPER_LEFT;
    sprite_y = sapper_y;
    sprite_put_block_front(frame_clock & stride ? BLOCK_SAPPER + BLOCK_NEXT_FRAME : BLOCK_SAPPER);
}

void map_draw_province(void) {
    for (theme = 0; theme < LANDMARKS; ++theme) {
        if (fortresses[theme] != FORTRESS_ABSENT) {
            draw_fortress();
        }
    }
    theme = map_themes[campaign_room];
    draw_sapper();
}

void map_draw_panel(void) {
    static uint8_t letter;

    draw_markers();
    sprite_x = PASSWORD_X;
    sprite_y = PASSWORD_Y;
    sprite_flags = TINT_GREY;
    for (letter = 0; letter < PASSWORD_LENGTH; ++letter) {
        sprite_put_front(TILE_LETTERS + password[letter]);
        sprite_x += 8;
    }
}
