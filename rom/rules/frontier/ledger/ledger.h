// Frontier's save, which holds only what the player has changed. It is too large to have a working
// copy, so it is changed where it lies, in small patches that a power cut cannot leave half done.
// See docs/saves.md.
#ifndef FRONTIER_LEDGER_H
#define FRONTIER_LEDGER_H

#include "portable.h"
#include "rules/frontier/state.h"

#define LEDGER_VERSION 1
#define LEDGER_SIGNATURE_BYTES 3
#define PATCH_BYTES (sizeof(Expedition) / EXPEDITION_PARTS)
#define EXPEDITION_PARTS 3

// Things fill the pool from its start, and blocks from its end.
#define POOL_SIZE 192
#define MOST_THINGS 96
#define POOL_KEPT_FOR_THINGS 40 // so that full land can still be flagged and built on

// A thing is a BuildingKind, or this; or 0 for a free place.
#define THING_FLAG 0x3F
// Its kind is in the top three bits of `first` and then of `second`, above its cell's x and y.
#define THING_PLACE_MASK 0x1F
#define THING_KIND(thing)                                                                          \
    ((uint8_t)((uint8_t)(LEDGER.first[thing] >> 5) | (uint8_t)((LEDGER.second[thing] >> 2) & 0x38)))
#define NO_THING 0xFF

// A block's `first` and `second` have a bit for each of its chunks that is settled, by its place.
#define PLACE_IN_BLOCK(cell) ((uint8_t)((uint8_t)((cell).x >> 1) | (uint8_t)((cell).y >> 3)))

typedef struct {
    Expedition expedition;
    uint8_t things, blocks, entries; // how many of each
    uint8_t next_to_settle;          // an entry
    // The chunks that have detail: a block's place in the pool, the place in it, and opened cells.
    uint8_t entry_block[DETAILED_CHUNKS], entry_place[DETAILED_CHUNKS];
    uint8_t entry_rows[DETAILED_CHUNKS * CHUNK_SIZE];
    uint8_t block_x[POOL_SIZE], block_y[POOL_SIZE], first[POOL_SIZE], second[POOL_SIZE];
} LedgerBody;

typedef struct {
    uint8_t signature[LEDGER_SIGNATURE_BYTES]; // "KF" and the version
    uint8_t sum_low, sum_high;                 // of the body's bytes
    // The patch is in force while its size is not 0. It has offsets in the body, and the sum to be.
    uint8_t patch_size;
    uint8_t patch_sum_low, patch_sum_high;
    uint8_t patch_low[PATCH_BYTES], patch_high[PATCH_BYTES], patch_value[PATCH_BYTES];
    LedgerBody body;
} Ledger;

extern Ledger ledger;
#define LEDGER ledger.body

// What the functions below work on. For a chunk it is the top left cell.
extern WorldCell spot;
extern uint8_t chunk_rows[CHUNK_SIZE];

typedef enum {
    LEDGER_BLANK,
    LEDGER_DAMAGED,
    LEDGER_SOUND
} LedgerState;

FAR_BEGIN(BANK_FRONTIER_LEDGER)

// Finishes a patch that was cut short, and returns a LedgerState. Any bytes are safe.
uint8_t ledger_open(void);
// Leaves it sound, with no expedition, land or things. A sound one keeps its Expedition's scores.
void ledger_clear(void);
// Writes a third of FRONTIER.expedition.
void ledger_write_expedition(uint8_t part);

// Returns the chunk's entry, CHUNK_UNTOUCHED or CHUNK_SETTLED, with its opened cells in chunk_rows.
uint8_t ledger_find_chunk(void);
uint8_t ledger_has_room_for_chunk(void);
// Gives an untouched chunk an entry, settling an old one that is not in the window if need be.
// Returns CHUNK_UNTOUCHED if there is no room.
uint8_t ledger_claim_chunk(void);
void ledger_write_chunk(uint8_t entry);
void ledger_settle_chunk(uint8_t entry);

// The number that the next thing would have, or NO_THING.
uint8_t ledger_free_thing(void);
// There must be room. Returns its number.
uint8_t ledger_add_thing(uint8_t kind);
void ledger_remove_thing(uint8_t thing);

FAR_END

#ifndef __CC65__
// If set, it is called after each byte that is written.
extern void (*ledger_watcher)(void);
#endif

#endif
