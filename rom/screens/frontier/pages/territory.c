#include "screens/frontier/pages/territory.h"

#include <string.h>

#include "rules/frontier/ledger/ledger.h"
#include "rules/frontier/planes.h"

#define HALF_BLOCK (WINDOW_CHUNKS / 2)

static const uint8_t BY_QUARTERS[HALF_BLOCK] = {0, 1, 4, 5, 2, 3, 6, 7};

uint8_t territory_block, territory_place;
const uint8_t *territory_rows;
static uint8_t entries[WINDOW_CHUNKS];

static void find_entries(void) {
    static uint8_t entry, place;
    memset(entries, CHUNK_UNTOUCHED, sizeof entries);
    for (entry = LEDGER.entries; entry;) {
        --entry;
        place = LEDGER.entry_block[entry];
        if (place == territory_block) {
            place = LEDGER.entry_place[entry];
            entries[place] = entry;
        }
    }
}

void territory_walk(uint8_t (*enter_block)(void), void (*visit_chunk)(void)) {
    static uint8_t turn, settled, entry;
    for (territory_block = POOL_SIZE - LEDGER.blocks; territory_block != POOL_SIZE;
         ++territory_block) {
        if (!enter_block()) {
            continue;
        }
        find_entries();
        settled = LEDGER.first[territory_block];
        for (turn = 0; turn != WINDOW_CHUNKS; ++turn) {
            if (turn == HALF_BLOCK) {
                settled = LEDGER.second[territory_block];
            }
            entry = turn & (HALF_BLOCK - 1);
            entry = BY_QUARTERS[entry];
            territory_place = turn & HALF_BLOCK;
            territory_place |= entry;
            entry = plane_bits[entry];
            entry &= settled;
            if (entry) {
                territory_rows = NULL;
                visit_chunk();
            } else if ((entry = entries[territory_place]) != CHUNK_UNTOUCHED) {
                territory_rows = LEDGER.entry_rows + entry * CHUNK_SIZE;
                visit_chunk();
            }
        }
    }
}
