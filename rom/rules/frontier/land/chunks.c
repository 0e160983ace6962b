#include "rules/frontier/land/chunks.h"

#include <string.h>

#include "rules/frontier/land/land.h"

#define WORK_SOW 110
#define WORK_FIND 60
#define WORK_UNCOVER 36
#define WORK_SAVE 140

static uint8_t chunk;

void focus_on_chunk(uint8_t which) {
    focus.x = (uint8_t)((uint8_t)(which << 4) & (uint8_t)-CHUNK_PACES) | CELL_MIDDLE;
    focus.y = (uint8_t)(which << 6) | CELL_MIDDLE;
}

// `here` must be the first of the byte's cells.
void uncover(uint8_t bits) {
    static uint8_t left, shape, terrain, across;

    left = bits;
    terrain = CHUNK_OF(plane_at);
    terrain = CHUNKS.feature[terrain];
    shape = plane_at & (CHUNK_SIZE - 1);
    across = terrain & (uint8_t)~CELL_TERRAIN_MASK;
    shape |= across;
    shape = feature_shapes[shape];
    if (left == UINT8_MAX && !shape) {
        spend(WORK_UNCOVER / 3);
        memset(here, TERRAIN_GRASS, CHUNK_SIZE);
        return;
    }
    spend(left ? WORK_UNCOVER : WORK_UNCOVER / 4);
    terrain &= CELL_TERRAIN_MASK;
    for (across = 0; left; left >>= 1, shape >>= 1, ++across) {
        if (left & 1) {
            here[across] = TERRAIN_GRASS;
            if (shape & 1) {
                here[across] = terrain;
            }
        }
    }
}

static void uncover_half(uint8_t is_lower) {
    if (CHUNKS.entry[chunk] == CHUNK_UNTOUCHED) {
        return;
    }
    if (is_lower) {
        plane_at += CHUNK_SIZE / 2;
        here += CHUNK_SIZE / 2 * MAP_SIZE;
    }
    do {
        uncover(PLANE_OPENED[plane_at]);
        here += MAP_SIZE;
    } while (++plane_at & (CHUNK_SIZE / 2 - 1));
}

void load_chunk(uint8_t step) {
    static uint8_t entry;

    look_here();
    chunk = CHUNK_OF(plane_at);
    spot_from_focus();
    if (step == 0) {
        spend(WORK_SOW);
        sow_chunk();
        memcpy(PLANE_MINES + plane_at, chunk_rows, CHUNK_SIZE);
        FRONTIER.biome[chunk] = sowing.biome;
        CHUNKS.feature[chunk] = sowing.feature;
    } else if (step == 1) {
        spend(WORK_FIND);
        entry = ledger_find_chunk();
        CHUNKS.entry[chunk] = entry;
        memcpy(PLANE_OPENED + plane_at, chunk_rows, CHUNK_SIZE);
        memcpy(PLANE_WITHIN_REACH + plane_at, chunk_rows, CHUNK_SIZE);
    } else {
        uncover_half(step & 1);
    }
}

uint8_t save_a_chunk(void) {
    for (chunk = 0; chunk < WINDOW_CHUNKS; ++chunk) {
        if (CHUNKS.is_unsaved[chunk]) {
            spend(WORK_SAVE);
            CHUNKS.is_unsaved[chunk] = 0;
            memcpy(chunk_rows, PLANE_OPENED + chunk * CHUNK_SIZE, CHUNK_SIZE);
            if (CHUNKS.entry[chunk] < DETAILED_CHUNKS) {
                ledger_write_chunk(CHUNKS.entry[chunk]);
            }
            return 1;
        }
    }
    return 0;
}
