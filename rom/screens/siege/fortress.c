#include "screens/siege/fortress.h"

#include "nes/asset.h"
#include "nes/deadline.h"
#include "nes/frame.h"
#include "nes/sound.h"
#include "nes/vram.h"
#include "portable.h"
#include "rules/siege/siege.h"
#include "screens/siege/painter.h"
#include "screens/siege/sheets.h"
#include "screens/siege/stage.h"

FAVOUR_SIZE

#define ATTRIBUTE_BYTES 64
#define PAIR_BYTES (2 * VRAM_TILE_BYTES)

// chr/frames/siege_moving.png is a column of tile pairs.
#define WAVE_FRAMES 8
#define FIRST_WAVE 0
#define FIRST_RIPPLE WAVE_FRAMES
#define FIRST_CRACK (2 * WAVE_FRAMES)
#define FIRST_FLAME (FIRST_CRACK + 2)
#define FLAME_BEAT 0x4D // which of the two flames shows in each of eight turns

typedef struct {
    const Asset *tiles;
    const uint8_t *map;
    const uint8_t *groups;
    const uint8_t *colours;
    uint8_t song;
    uint8_t nightfall; // what the backdrop's tones become at night, when open sky must be dark
    uint8_t overcast[FORTRESS_TONES];
} Fortress;

enum {
    BLACK,
    LIGHT,
    MIDDLE,
    DARK
};
#define DRAWN_DARK 0 // a nightfall that changes nothing

// clang-format off
#define DECLARE(name) \
    extern const Asset name##_tiles; \
    extern const uint8_t name##_map[], name##_groups[], name##_colours[];
#define PICTURE(name) &name##_tiles, name##_map, name##_groups, name##_colours

DECLARE(river_stockade)
DECLARE(castle_wall)
DECLARE(night_temple)
#define RIVER  {PICTURE(river_stockade), SONG_STOCKADE, VRAM_COLOURS(DARK, BLACK, BLACK), {0x3D, 0x32, 0x1C}}
#define CASTLE {PICTURE(castle_wall),    SONG_CASTLE,   VRAM_COLOURS(BLACK, DARK, DARK),  {0x32, 0x3D, 0x22}}
#define TEMPLE {PICTURE(night_temple),   SONG_TEMPLE,   DRAWN_DARK,                       {0x00, 0x1C, 0x0C}}

#ifdef BOARD_UNROM
// It has room for three, so rooms packed into it may borrow another's look.
#define CLIFF RIVER
#define IRON CASTLE
#else
DECLARE(cliff_fort)
DECLARE(iron_works)
#define CLIFF  {PICTURE(cliff_fort),     SONG_CLIFF,    VRAM_COLOURS(BLACK, DARK, DARK),  {0x3D, 0x32, 0x22}}
#define IRON   {PICTURE(iron_works),     SONG_IRON,     VRAM_COLOURS(BLACK, BLACK, DARK), {0x3D, 0x33, 0x1C}}
#endif
// clang-format on

static const Fortress fortresses[SIEGE_THEMES] = {RIVER, CLIFF, CASTLE, TEMPLE, IRON};

extern const Asset siege_sprite_tiles, siege_stage_tiles;
extern const uint8_t siege_moving_tiles[];

static const Fortress *fortress;

void fortress_load_sprites(void) {
    asset_unpack(VRAM_SPRITE_TILES, &siege_sprite_tiles);
    asset_unpack(VRAM_SPRITE_TILES + FIRST_STAGE_ICON * VRAM_TILE_BYTES, &siege_stage_tiles);
}

// The other nametable is left alone: on UNROM it holds the history for undo.
void fortress_load(void) {
    fortress = &fortresses[siege.room.theme];
    painter_map = fortress->map;
    painter_groups = fortress->groups;
    vram_fill(stage_nametable(), BLANK_TILE, VRAM_ATTRIBUTES);
    vram_fill(stage_nametable() | VRAM_ATTRIBUTES, 0, ATTRIBUTE_BYTES);
    vram_fill(FIRST_BAR_TILE * VRAM_TILE_BYTES, 0,
              VRAM_SPRITE_TILES - FIRST_BAR_TILE * VRAM_TILE_BYTES);
    asset_unpack(VRAM_BACKGROUND_TILES, fortress->tiles);
    if (siege.room.sky == SKY_NIGHT && fortress->nightfall != DRAWN_DARK) {
        // The backdrop's tiles are those before the first look's.
        vram_recolour(painter_first_tile(0), fortress->nightfall);
    }
}

const uint8_t *fortress_colours(void) {
    return fortress->colours;
}

const uint8_t *fortress_overcast(void) {
    return fortress->overcast;
}

uint8_t fortress_song(void) {
    return fortress->song;
}

void fortress_animate(void) {
    static uint8_t turn, look, pair;

    if (vram_room < VRAM_COST(PAIR_BYTES) || !deadline_ahead()) {
        return;
    }
    turn = (frame_clock >> 3) & (WAVE_FRAMES - 1);
    switch (frame_clock & 7) {
    case 0:
        look = LOOK_WAVES;
        pair = FIRST_WAVE + turn;
        break;
    case 2:
        look = LOOK_WATER;
        pair = FIRST_RIPPLE + turn;
        break;
    case 3:
    case 7:
        look = LOOK_CRACKED;
        pair = FIRST_CRACK + ((frame_clock >> 2) & 1);
        break;
    case 5:
        look = LOOK_LANTERN + 1;
        pair = FIRST_FLAME + ((FLAME_BEAT >> turn) & 1);
        break;
    default:
        return;
    }
    // These looks' top two tiles are unlike any other, so their numbers are consecutive.
    vram_write(painter_first_tile(look) * VRAM_TILE_BYTES, siege_moving_tiles + pair * PAIR_BYTES,
               PAIR_BYTES);
}
