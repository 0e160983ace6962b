#include "screens/command/view_looks.h"

#include <string.h>

#include "nes/asset.h"
#include "nes/frame.h"
#include "nes/palette.h"
#include "nes/vram.h"
#include "rules/command/command.h"
#include "screens/command/view_parts.h"

extern const Asset world_tiles;
extern const uint8_t world_sheet[], world_groups[], world_colours[], water_frames[];
extern const uint8_t mine_crest[], mine_veins[];

#define GROUP_OF(look) world_groups[(look) / (2 * SHEET_WIDTH) * 8 + (look) % SHEET_WIDTH / 2]
#define OPEN_WATER_LOOK LOOK(4, 2)
#define PLANE_BYTES 8

#define WATER_TILES 4
#define WATER_FRAMES 4
#define WATER_BEAT 0x04 // the bit of the clock at whose changes one tile moves

// For the assembly. A door's is two rows of tiles early, as it is the mine's lower half.
#define DOOR(column, row) (LOOK(column, row) - 2 * SHEET_WIDTH)
const uint8_t terrain_looks[TERRAIN_KINDS] = {LOOK(0, 0), LOOK(0, 1), LOOK(0, 2), LOOK(0, 3),
                                              LOOK(0, 6), LOOK(0, 4), LOOK(0, 4)};
const uint8_t building_looks[BUILDING_KINDS] = {
    0,           LOOK(0, 8),  LOOK(0, 10), LOOK(2, 8),  LOOK(1, 10), 0,          LOOK(4, 8),
    LOOK(2, 10), LOOK(7, 10), LOOK(3, 10), LOOK(4, 10), LOOK(5, 10), LOOK(6, 10)};
const uint8_t door_looks[MINE_DOOR_STAGES] = {DOOR(0, 12), DOOR(2, 12), DOOR(4, 12), DOOR(6, 12),
                                              DOOR(0, 13)};
uint8_t terrain_palettes[TERRAIN_KINDS];

static const uint8_t water_quarters[WATER_TILES] = {0, 1, SHEET_WIDTH, SHEET_WIDTH + 1};

// By stage, the pixels of a tile at which veins have gone dull. Patches keep the rest bold.
static const uint8_t DULLED[MINE_VEIN_STAGES * PLANE_BYTES] = {
    0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0x0F, 0x0F, 0x0F, 0xFF, 0xFF, 0xF0, 0xF0, 0xFF,
    0x00, 0x00, 0x0F, 0x0F, 0xF0, 0x00, 0xF0, 0xF0, 0,    0,    0,    0,    0,    0,    0,    0};

static uint8_t water_beat;
static uint8_t water_step;

// A vein is colour 3, and dulls to colour 1 by losing its second plane.
static void make_vein_tiles(void) {
    static uint8_t tile, at, row, dulled, pixels;
    static const uint8_t *art, *veins, *pattern;
    for (tile = 0; tile < MINE_VEIN_STAGES * MINE_VEIN_STEP; ++tile) {
        art = mine_crest + tile % MINE_VEIN_STEP * VRAM_TILE_BYTES;
        veins = mine_veins + tile % MINE_VEIN_STEP * PLANE_BYTES;
        pattern = DULLED + tile / MINE_VEIN_STEP * PLANE_BYTES;
        at = vram_packet((FIRST_VEIN_TILE + tile) * VRAM_TILE_BYTES, VRAM_TILE_BYTES);
        memcpy(vram_queue + at, art, VRAM_TILE_BYTES);
        at += PLANE_BYTES;
        for (row = 0; row < PLANE_BYTES; ++row, ++at) {
            dulled = veins[row];
            dulled &= pattern[row];
            pixels = vram_queue[at] & (uint8_t)~dulled;
            vram_queue[at] = pixels;
        }
    }
}

void looks_load(void) {
    uint8_t kind;
    asset_unpack(VRAM_BACKGROUND_TILES, &world_tiles);
    make_vein_tiles();
    palette_load(PALETTE_BACKGROUND, world_colours);
    for (kind = 0; kind < TERRAIN_KINDS; ++kind) {
        terrain_palettes[kind] = GROUP_OF(terrain_looks[kind]);
    }
    terrain_palettes[TERRAIN_SECOND_WALL] = VERMILION_PALETTE;
}

void looks_animate(void) {
    static uint8_t tile;
    if ((frame_clock & WATER_BEAT) == water_beat || vram_room < VRAM_COST(VRAM_TILE_BYTES)) {
        return;
    }
    water_beat ^= WATER_BEAT;
    water_step = (uint8_t)(water_step + 1) % (WATER_TILES * WATER_FRAMES);
    tile = water_step % WATER_TILES;
    tile = (world_sheet + OPEN_WATER_LOOK)[water_quarters[tile]];
    vram_write(tile * VRAM_TILE_BYTES, water_frames + water_step * VRAM_TILE_BYTES,
               VRAM_TILE_BYTES);
}
