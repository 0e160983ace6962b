#include "rules/frontier/land/land.h"

#include <string.h>

#define SHAPES 8
#define SHAPE(number) ((number)*CHUNK_SIZE)
#define LONE_SHAPE SHAPE(1)
#define MONUMENT_CLEARING 0x3C // of the four rows in the middle

// clang-format off
// A shuffle of all the bytes.
static const uint8_t SHUFFLED[256] = {
     89,  90,  54,   8,  57,  67, 203,   0,  87, 137, 145,  85, 135, 101,  45, 156,
     79,  34, 133, 175, 227,  51, 172, 226, 250, 147,  22,  39,   6, 248,  88, 164,
    222, 247, 169,  31,  69,  66,  94, 225,  11, 121,  61, 115,  78, 166,   5, 205,
     74,  13,  83, 138, 198, 140, 151, 201,  71, 165,  68, 170,  12, 132, 108,  27,
    117, 253, 234, 221, 186, 118, 224, 157, 241,  43, 106,  84,  86,  70, 229, 182,
     21, 111,   7, 246, 213,  99, 235, 154, 193,  63, 119, 103,  25,  29, 196,  93,
    236,  98,  75,  18, 220, 155, 255, 150,  44, 102,  96, 144, 185, 183, 159, 216,
     77, 162, 139, 123, 251, 176, 128, 245,  19,  17, 171, 141, 120, 219, 243,  73,
    215,   3,  26, 127, 129, 174, 209,  62,  53,  14,  92, 211,  82,  30, 254, 242,
    230,  33,   2, 188, 112, 208, 240, 158, 228, 167, 217,   4, 114,   9,  60, 113,
    180, 125, 161, 200,  58,  81, 232, 100,  36, 252, 218, 160, 124,  64,  55,  20,
     56, 244, 204,  48,  10, 206,  91,  37, 181, 143, 134,  38,  16, 146,  32, 190,
     47, 207, 105, 192,  59, 249, 104,  95, 194, 173, 148, 177, 116,  49,  46, 153,
    168, 178, 130, 191,  15, 163, 202, 237, 197, 136, 184, 233,   1,  24, 122, 110,
     42, 210, 238, 142, 109, 152,  35,  23, 189, 214, 107, 149,  41,  80, 231, 223,
     40, 131,  72,  50,  76, 195, 212,  28, 199,  65,  97,  52, 126, 187, 179, 239,
};

// None touches its chunk's edge.
const uint8_t feature_shapes[SHAPES * CHUNK_SIZE] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x00, 0x08, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x0C, 0x1C, 0x18, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x00, 0x3C, 0x38, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x10, 0x18, 0x18, 0x08, 0x00, 0x00,
    0x00, 0x0C, 0x1E, 0x1C, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x00, 0x00, 0x70, 0x78, 0x30, 0x00,
    0x00, 0x30, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00,
};
// clang-format on

// By Biome: its terrain, and how many chunks in 256 have some.
static const uint8_t TERRAINS[BIOMES] = {TERRAIN_ROCK, TERRAIN_BAMBOO, TERRAIN_WATER, TERRAIN_ROCK};
static const uint8_t ODDS[BIOMES] = {40, 128, 128, 128};

Sowing sowing;

static uint8_t left, right, row, bits;

// Two new bytes of chance.
static void stir(void) {
    left = SHUFFLED[left];
    left += right;
    right = SHUFFLED[right];
    right ^= left;
}

static void mix_in(uint8_t across, uint8_t down) {
    left ^= across;
    right ^= down;
    stir();
    stir();
}

static void begin_at_block(uint8_t x, uint8_t y) {
    left = EXPEDITION.seed_low;
    right = EXPEDITION.seed_high;
    stir();
    mix_in(x, y);
}

// 13 cells in 64, so that a sixth of the land is mined after the clearings.
static void sow_mines(void) {
    for (row = 0; row < CHUNK_SIZE; ++row) {
        stir();
        bits = left & right;
        stir();
        bits |= left;
        bits |= right;
        stir();
        bits &= left;
        bits &= right;
        chunk_rows[row] = bits;
    }
}

// A block has one biome, but some chunks at its edges take that of the next.
static void choose_biome(void) {
    static uint8_t x, y;

    x = spot.block_x;
    y = spot.block_y;
    if (left & 1) {
        x = (uint8_t)(x + (spot.x == MAP_SIZE - CHUNK_SIZE) - (spot.x == 0));
    }
    if (right & 1) {
        y = (uint8_t)(y + (spot.y == MAP_SIZE - CHUNK_SIZE) - (spot.y == 0));
    }
    begin_at_block(x, y);
    sowing.biome = x == HOME_BLOCK && y == HOME_BLOCK ? BIOME_MEADOW : left & (BIOMES - 1);
}

static void clear_round_feature(void) {
    static const uint8_t *shape;

    shape = feature_shapes + (sowing.feature & ~CELL_TERRAIN_MASK);
    for (row = 1; row < CHUNK_SIZE - 1; ++row) {
        bits = shape[row];
        if (bits) {
            bits = (uint8_t) ~(uint8_t)(bits | (uint8_t)(bits << 1) | (uint8_t)(bits >> 1));
            chunk_rows[row - 1] &= bits;
            chunk_rows[row] &= bits;
            chunk_rows[row + 1] &= bits;
        }
    }
}

// The lone shape is a vent, and the ash has more of those.
static void add_feature(uint8_t shape) {
    shape &= SHAPE(SHAPES - 1);
    if (!shape || (sowing.biome == BIOME_ASH && shape == SHAPE(SHAPES - 1))) {
        shape = LONE_SHAPE;
    }
    sowing.feature = shape | (shape == LONE_SHAPE ? TERRAIN_VENT : TERRAINS[sowing.biome]);
    clear_round_feature();
}

void sow_chunk(void) {
    static uint8_t luck, shape;

    begin_at_block(spot.block_x, spot.block_y);
    mix_in(spot.x, spot.y);
    sow_mines();
    stir();
    luck = left;
    shape = right;
    stir();
    choose_biome();
    sowing.feature = 0;
    if ((spot.x == CAMP_X && spot.y == CAMP_Y) ||
        (spot.x == HOME_CELL && spot.y == HOME_CELL && spot.block_x == HOME_BLOCK &&
         spot.block_y == HOME_BLOCK)) {
        memset(chunk_rows, 0, CHUNK_SIZE);
    } else if (spot.x == MONUMENT_X && spot.y == MONUMENT_Y) {
        for (row = SITE_INSET - 1; row <= SITE_INSET + 2; ++row) {
            chunk_rows[row] &= (uint8_t)~MONUMENT_CLEARING;
        }
    } else if (luck < ODDS[sowing.biome]) {
        add_feature(shape);
    }
}
