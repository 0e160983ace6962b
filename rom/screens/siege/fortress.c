#include "screens/siege/fortress.h"

#include "nes/asset.h"
#include "nes/frame.h"
#include "nes/palette.h"
#include "nes/vram.h"
#include "rules/siege/siege.h"
#include "screens/siege/painter.h"
#include "screens/siege/sheets.h"
#include "screens/siege/stage.h"

#define NAMETABLE_BYTES 0x400
#define PAIR_BYTES (2 * VRAM_TILE_BYTES)

// chr/frames/siege_moving.png is a column of tile pairs.
#define WAVE_FRAMES 8
#define FIRST_WAVE 0
#define FIRST_RIPPLE WAVE_FRAMES
#define FIRST_CRACK (2 * WAVE_FRAMES)

typedef struct {
    const Asset *tiles;
    const uint8_t *map;
    const uint8_t *groups;
    const uint8_t *colours;
} Fortress;

extern const Asset siege_sprite_tiles, river_stockade_tiles;
extern const uint8_t siege_sprite_colours[], siege_moving_tiles[];
extern const uint8_t river_stockade_map[], river_stockade_groups[], river_stockade_colours[];

static const Fortress fortresses[SIEGE_THEMES] = {
    {&river_stockade_tiles, river_stockade_map, river_stockade_groups, river_stockade_colours},
};

static void blank_nametable(uint16_t nametable) {
    vram_fill(nametable, BLANK_TILE, VRAM_ATTRIBUTES);
    vram_fill(nametable + VRAM_ATTRIBUTES, 0, NAMETABLE_BYTES - VRAM_ATTRIBUTES);
}

void fortress_load(void) {
    const Fortress *const fortress = &fortresses[siege.room.theme];

    stage_reset();
    blank_nametable(VRAM_NAMETABLE_0);
    blank_nametable(VRAM_NAMETABLE_1);
    vram_fill(FIRST_BAR_TILE * VRAM_TILE_BYTES, 0,
              VRAM_SPRITE_TILES - FIRST_BAR_TILE * VRAM_TILE_BYTES);
    asset_unpack(VRAM_BACKGROUND_TILES, fortress->tiles);
    asset_unpack(VRAM_SPRITE_TILES, &siege_sprite_tiles);
    palette_load(PALETTE_BACKGROUND, fortress->colours);
    palette_load(PALETTE_SPRITES, siege_sprite_colours);
    palette[PALETTE_SPRITES] = palette[PALETTE_BACKGROUND];
    painter_map = fortress->map;
    painter_groups = fortress->groups;
}

// A look's top two tiles are unlike any other, so their numbers are consecutive.
static void redraw_look(uint8_t look, uint8_t pair) {
    vram_write(painter_first_tile(look) * VRAM_TILE_BYTES, siege_moving_tiles + pair * PAIR_BYTES,
               PAIR_BYTES);
}

void fortress_animate(void) {
    static uint8_t wave;

    if (vram_room < VRAM_COST(PAIR_BYTES)) {
        return;
    }
    wave = (frame_clock >> 3) & (WAVE_FRAMES - 1);
    switch (frame_clock & 7) {
    case 0:
        redraw_look(LOOK_WAVES, FIRST_WAVE + wave);
        break;
    case 2:
        redraw_look(LOOK_WATER, FIRST_RIPPLE + wave);
        break;
    case 3:
        redraw_look(LOOK_CRACKED, FIRST_CRACK);
        break;
    case 7:
        redraw_look(LOOK_CRACKED, FIRST_CRACK + 1);
        break;
    }
}
