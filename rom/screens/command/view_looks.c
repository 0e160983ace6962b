#include "screens/command/view_looks.h"

#include "nes/asset.h"
#include "nes/frame.h"
#include "nes/palette.h"
#include "nes/vram.h"
#include "rules/command/command.h"
#include "screens/command/view_parts.h"

extern const Asset world_tiles, frontier_tiles, monument_tiles, moving_frames, mine_crest,
    mine_veins;
extern const uint8_t world_sheet[], world_groups[], world_colours[];

#define GROUP_OF(look) world_groups[(look) / (2 * SHEET_WIDTH) * 8 + (look) % SHEET_WIDTH / 2]
#define PLANE_BYTES 8

#define MOVING_TILES 12
#define MOVING_FRAMES 4
#define MOVING_BEAT 0x02 // the bit of the clock at whose changes one tile moves

// For the assembly. A door's is two rows of tiles early, as it is the mine's lower half.
#define DOOR(column, row) (uint8_t)(LOOK(column, row) - 2 * SHEET_WIDTH)
const uint8_t terrain_looks[TERRAIN_KINDS] = {BARE_LOOK, ROCK_LOOK, WATER_LOOK, BAMBOO_LOOK,
                                              VENT_LOOK, WALL_LOOK, WALL_LOOK};
const uint8_t building_looks[BUILDING_KINDS] = BUILDING_LOOKS;
const uint8_t door_looks[MINE_DOOR_STAGES] = {DOOR(0, 8), DOOR(2, 8), DOOR(4, 8), DOOR(6, 8),
                                              DOOR(0, 9)};
// clang-format off
const uint8_t terrain_heights[TERRAIN_COVERED + 1] = {
    HEIGHT_FLAT, HEIGHT_LOW, HEIGHT_FLAT, HEIGHT_TALL, // grass, rock, water, bamboo
    HEIGHT_FLAT, HEIGHT_LOW, HEIGHT_LOW,  HEIGHT_FLAT, // vent, walls, covered
};
const uint8_t building_heights[BUILDING_KINDS] = {
    HEIGHT_FLAT, HEIGHT_TALL, HEIGHT_LOW,  HEIGHT_TALL, // none, Keep, house, barracks
    HEIGHT_TALL, HEIGHT_LOW,  HEIGHT_TALL, HEIGHT_LOW,  // turret, mine, arsenal, shrine
    HEIGHT_LOW,  HEIGHT_LOW,  HEIGHT_LOW,  HEIGHT_LOW,  // wall, pit, pump, banner
    HEIGHT_LOW,  HEIGHT_LOW,  HEIGHT_LOW,  HEIGHT_LOW,  // garden, mirror, plant, battery
    HEIGHT_FLAT, HEIGHT_FLAT, HEIGHT_LOW,  HEIGHT_FLAT, // lamp (too thin), cable, tent, laid mine
    HEIGHT_TALL,                                        // monument
};
// clang-format on
uint8_t terrain_palettes[TERRAIN_KINDS];

// Where the sheet has each column of chr/frames/command_moving.png.
#define OPEN_WATER (world_sheet + LOOK(4, 2))
#define WORKS (world_sheet + BUILDING_PAGE)
// clang-format off
static const uint8_t *const MOVING_PLACES[MOVING_TILES] = {
    OPEN_WATER,                   world_sheet + LOOK(5, 0),     WORKS + LOOK(3, 10),     // flag
    OPEN_WATER + 1,               world_sheet + LOOK(5, 0) + 1, WORKS + LOOK(1, 12) + 1, // banner
    OPEN_WATER + SHEET_WIDTH,     world_sheet + LOOK(7, 0),     WORKS + LOOK(4, 12),     // steam
    OPEN_WATER + SHEET_WIDTH + 1, world_sheet + LOOK(6, 0) + 1, world_sheet + LOOK(3, 0),
};
// clang-format on

static uint8_t moving_beat;
static uint8_t moving_step;

// Queues one of an asset's tiles, and returns where it lies in the queue.
static uint8_t send_tile(uint8_t tile, const Asset *asset, uint8_t number) {
    const uint8_t at = vram_packet(tile * VRAM_TILE_BYTES, VRAM_TILE_BYTES);
    asset_copy(vram_queue + at, asset, number * VRAM_TILE_BYTES, VRAM_TILE_BYTES);
    return at;
}

// A vein is colour 3, and dulls to colour 1 by losing its second plane.
static void make_vein_tiles(void) {
    uint8_t tile, at, row, veins;
    for (tile = 0; tile < CREST_TILES; ++tile) {
        send_tile(FIRST_VEIN_TILE + CREST_TILES + tile, &mine_crest, tile);
        at = send_tile(FIRST_VEIN_TILE + tile, &mine_crest, tile);
        for (row = 0; row < PLANE_BYTES; ++row) {
            asset_copy(&veins, &mine_veins, tile * PLANE_BYTES + row, 1);
            vram_queue[at + PLANE_BYTES + row] &= ~veins;
        }
    }
}

static void load_frontier(void) {
    asset_unpack(world_sheet[FIRST_FRONTIER_LOOK] * VRAM_TILE_BYTES, &frontier_tiles);
    asset_unpack(FIRST_MONUMENT_TILE * VRAM_TILE_BYTES, &monument_tiles);
}

void looks_load(void) {
    uint8_t kind;
    asset_unpack(VRAM_BACKGROUND_TILES, &world_tiles);
    if (IS_FRONTIER) {
        load_frontier();
    } else {
        make_vein_tiles();
    }
    palette_load(PALETTE_BACKGROUND, world_colours);
    for (kind = 0; kind < TERRAIN_KINDS; ++kind) {
        terrain_palettes[kind] = GROUP_OF(terrain_looks[kind]);
    }
    terrain_palettes[TERRAIN_SECOND_WALL] = VERMILION_PALETTE;
}

void looks_animate(void) {
    static uint8_t tile;
    if ((frame_clock & MOVING_BEAT) == moving_beat || vram_room < VRAM_COST(VRAM_TILE_BYTES)) {
        return;
    }
    moving_beat ^= MOVING_BEAT;
    if (++moving_step == MOVING_TILES * MOVING_FRAMES) {
        moving_step = 0;
    }
    for (tile = moving_step; tile >= MOVING_TILES; tile -= MOVING_TILES) {
    }
    send_tile(*MOVING_PLACES[tile], &moving_frames, moving_step);
}
