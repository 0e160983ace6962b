#include "screens/command/view_looks.h"

#include "nes/asset.h"
#include "nes/frame.h"
#include "nes/palette.h"
#include "nes/vram.h"
#include "rules/command/command.h"
#include "screens/command/view_parts.h"

extern const Asset world_tiles;
extern const uint8_t world_sheet[], world_groups[], world_colours[], water_frames[];

// A look is the place in the sheet of a cell's top left tile.
#define SHEET_WIDTH 16
#define LOOK(column, row) ((row)*2 * SHEET_WIDTH + (column)*2)
#define GROUP_OF(look) world_groups[(look) / (2 * SHEET_WIDTH) * 8 + (look) % SHEET_WIDTH / 2]

#define PLAN_LOOK LOOK(3, 6)
#define SITE_GROUND_LOOK LOOK(4, 6)
#define SCAFFOLD_LOOK (SITE_GROUND_LOOK + SHEET_WIDTH)
#define LIT_MINE_LOOK LOOK(6, 4)
#define OPEN_WATER_LOOK LOOK(4, 2)

#define INDIGO_PALETTE 1
#define VERMILION_PALETTE 2

#define WATER_TILES 4
#define WATER_FRAMES 4
#define WATER_BEAT 0x04 // the bit of the clock at whose changes one tile moves

// For view_strip.s, by Terrain.
const uint8_t terrain_looks[TERRAIN_KINDS] = {LOOK(0, 0), LOOK(0, 1), LOOK(0, 2), LOOK(0, 3),
                                              LOOK(2, 6)};

static const uint8_t building_looks[BUILDING_KINDS] = {0,          LOOK(0, 4), LOOK(0, 6),
                                                       LOOK(2, 4), LOOK(1, 6), LOOK(4, 4)};
static const uint8_t water_quarters[WATER_TILES] = {0, 1, SHEET_WIDTH, SHEET_WIDTH + 1};

MATCH_RAM_BEGIN
uint8_t terrain_palettes[TERRAIN_KINDS];
uint8_t building_palette;
static uint8_t building_sizes[BUILDING_KINDS];
static uint8_t water_beat;
static uint8_t water_step;
MATCH_RAM_END

void looks_load(void) {
    uint8_t kind;
    asset_unpack(VRAM_BACKGROUND_TILES, &world_tiles);
    palette_load(PALETTE_BACKGROUND, world_colours);
    for (kind = 0; kind < TERRAIN_KINDS; ++kind) {
        terrain_palettes[kind] = GROUP_OF(terrain_looks[kind]);
    }
    for (kind = 0; kind < BUILDING_KINDS; ++kind) {
        building_sizes[kind] = command_buildings[kind].size;
    }
}

// For view_strip.s: the look of the half cell it is drawing, and its building_palette.
// A rising building shows its finished rows under one row of scaffolding.
uint8_t look_at_building(uint8_t cell) {
    static uint8_t slot, kind, stage, look, tile_row, scaffold_row;
    slot = SLOT_OF(cell);
    kind = BUILDING_KIND(slot);
    stage = command.buildings.stage[slot];

    building_palette = INDIGO_PALETTE;
    if (slot & SECOND_SIDE_BIT || (kind == BUILDING_MINE && stage != STAGE_SPENT)) {
        building_palette = VERMILION_PALETTE;
    }

    tile_row = strip_nametable_row & 1;
    if (stage == STAGE_PLAN) {
        return tile_row ? PLAN_LOOK + SHEET_WIDTH : PLAN_LOOK;
    }
    if (BUILDING_TOP(slot) != strip_cell_y) {
        tile_row += 2;
    }
    if (stage < STAGE_FINISHED) {
        scaffold_row = building_sizes[kind];
        if (stage == STAGE_RISING_HIGH) {
            --scaffold_row;
        }
        if (tile_row <= scaffold_row) {
            return tile_row == scaffold_row ? SCAFFOLD_LOOK : SITE_GROUND_LOOK;
        }
    }

    look = stage == STAGE_OCCUPIED ? LIT_MINE_LOOK : building_looks[kind];
    tile_row <<= 4;
    look += tile_row;
    if (BUILDING_LEFT(slot) != strip_cell_x) {
        look += 2;
    }
    return look;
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
