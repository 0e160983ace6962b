#include "rules/command/command.h"
#include "rules/frontier/ledger/patch.h"
#include "rules/frontier/planes.h"

#include <string.h>

#define NO_BLOCK 0xFF
#define HALF_BLOCK 8 // chunks, whose bits are a byte

WorldCell spot;
uint8_t chunk_rows[CHUNK_SIZE];

static uint8_t block, entry, place, at;

static void put_one(const uint8_t *byte, uint8_t value) {
    patch_begin();
    patch_put(byte, value);
    patch_commit();
}

void ledger_clear(void) {
    if (ledger_open() != LEDGER_SOUND) {
        patch_format();
    }
    patch_begin();
    patch_put(&LEDGER.expedition.status, EXPEDITION_NONE);
    patch_put(&LEDGER.things, 0);
    patch_put(&LEDGER.blocks, 0);
    patch_put(&LEDGER.entries, 0);
    patch_put(&LEDGER.next_to_settle, 0);
    patch_commit();
}

void ledger_write_expedition(uint8_t part) {
    at = (uint8_t)(part * PATCH_BYTES);
    patch_begin();
    for (place = PATCH_BYTES; place; --place, ++at) {
        entry = ((const uint8_t *)&FRONTIER.expedition)[at];
        if (((const uint8_t *)&LEDGER.expedition)[at] != entry) {
            patch_put((const uint8_t *)&LEDGER.expedition + at, entry);
        }
    }
    patch_commit();
}

// The newest first.
static void find_block(void) {
    for (block = (uint8_t)(POOL_SIZE - LEDGER.blocks); block != POOL_SIZE; ++block) {
        if (LEDGER.block_x[block] == spot.block_x && LEDGER.block_y[block] == spot.block_y) {
            return;
        }
    }
    block = NO_BLOCK;
}

static const uint8_t *settled_byte(void) {
    return (place < HALF_BLOCK ? LEDGER.first : LEDGER.second) + block;
}

static uint8_t *rows_of_entry(void) {
    return LEDGER.entry_rows + entry * CHUNK_SIZE;
}

uint8_t ledger_find_chunk(void) {
    memset(chunk_rows, 0, CHUNK_SIZE);
    find_block();
    if (block == NO_BLOCK) {
        return CHUNK_UNTOUCHED;
    }
    place = PLACE_IN_BLOCK(spot);
    if (*settled_byte() & plane_bits[place & 7]) {
        memset(chunk_rows, UINT8_MAX, CHUNK_SIZE);
        return CHUNK_SETTLED;
    }
    for (entry = 0; entry != LEDGER.entries; ++entry) {
        if (LEDGER.entry_block[entry] == block && LEDGER.entry_place[entry] == place) {
            memcpy(chunk_rows, rows_of_entry(), CHUNK_SIZE);
            return entry;
        }
    }
    return CHUNK_UNTOUCHED;
}

static uint8_t has_room_for_block(void) {
    at = (uint8_t)(POOL_SIZE - LEDGER.blocks);
    return at > LEDGER.things && at > POOL_KEPT_FOR_THINGS;
}

uint8_t ledger_has_room_for_chunk(void) {
    if (has_room_for_block()) {
        return 1;
    }
    find_block();
    return block != NO_BLOCK;
}

static void put_in_pool(uint8_t first, uint8_t second) {
    patch_put(LEDGER.block_x + at, spot.block_x);
    patch_put(LEDGER.block_y + at, spot.block_y);
    patch_put(LEDGER.first + at, first);
    patch_put(LEDGER.second + at, second);
}

static void add_block(void) {
    block = at = (uint8_t)(POOL_SIZE - 1 - LEDGER.blocks);
    patch_begin();
    put_in_pool(0, 0);
    patch_put(&LEDGER.blocks, LEDGER.blocks + 1);
    patch_commit();
}

void ledger_settle_chunk(uint8_t which) {
    block = LEDGER.entry_block[which];
    place = LEDGER.entry_place[which];
    put_one(settled_byte(), *settled_byte() | plane_bits[place & 7]);
}

// One that was worked since its last turn is passed over once, so the longest idle goes first.
static void choose_entry_to_settle(void) {
    for (entry = LEDGER.next_to_settle;; entry = (entry + 1) & (DETAILED_CHUNKS - 1)) {
        at = entry >> 3;
        place = entry & 7;
        place = plane_bits[place] & FRONTIER.lately_worked[at];
        if (place) {
            place ^= FRONTIER.lately_worked[at];
            FRONTIER.lately_worked[at] = place;
        } else if (!memchr(FRONTIER.chunks.entry, entry, WINDOW_CHUNKS)) {
            return;
        }
    }
}

uint8_t ledger_claim_chunk(void) {
    static uint8_t own_block;
    static const uint8_t *rows;

    find_block();
    if (block == NO_BLOCK) {
        if (!has_room_for_block()) {
            return CHUNK_UNTOUCHED;
        }
        add_block();
    }
    own_block = block;
    entry = LEDGER.entries;
    if (entry == DETAILED_CHUNKS) {
        choose_entry_to_settle();
        ledger_settle_chunk(entry);
    }
    patch_begin();
    if (entry == LEDGER.entries) {
        patch_put(&LEDGER.entries, entry + 1);
    }
    patch_put(&LEDGER.next_to_settle, (entry + 1) & (DETAILED_CHUNKS - 1));
    patch_put(LEDGER.entry_block + entry, own_block);
    patch_put(LEDGER.entry_place + entry, PLACE_IN_BLOCK(spot));
    for (rows = rows_of_entry(), at = CHUNK_SIZE; at; --at, ++rows) {
        patch_put(rows, 0);
    }
    patch_commit();
    return entry;
}

void ledger_write_chunk(uint8_t which) {
    static const uint8_t *rows;

    entry = which;
    at = entry >> 3;
    FRONTIER.lately_worked[at] |= plane_bits[entry & 7];
    patch_begin();
    for (rows = rows_of_entry(), at = 0; at < CHUNK_SIZE; ++at, ++rows) {
        patch_put(rows, chunk_rows[at]);
    }
    patch_commit();
}

static uint8_t is_free_thing(void) {
    place = LEDGER.first[at];
    place |= LEDGER.second[at];
    return place <= THING_PLACE_MASK;
}

uint8_t ledger_free_thing(void) {
    for (at = 0; at != LEDGER.things; ++at) {
        if (LEDGER.first[at] <= THING_PLACE_MASK && is_free_thing()) {
            return at;
        }
    }
    return at < MOST_THINGS && at < (uint8_t)(POOL_SIZE - LEDGER.blocks) ? at : NO_THING;
}

uint8_t ledger_add_thing(uint8_t kind) {
    ledger_free_thing();
    patch_begin();
    put_in_pool((uint8_t)(kind << 5 | spot.x), (uint8_t)((kind << 2 & 0xE0) | spot.y));
    if (at == LEDGER.things) {
        patch_put(&LEDGER.things, at + 1);
    }
    patch_commit();
    return at;
}

// Free places at the end go back to the pool.
void ledger_remove_thing(uint8_t thing) {
    entry = thing;
    patch_begin();
    patch_put(LEDGER.first + entry, 0);
    patch_put(LEDGER.second + entry, 0);
    for (at = LEDGER.things; at-- && (at == entry || is_free_thing());) {
    }
    patch_put(&LEDGER.things, at + 1);
    patch_commit();
}
