#include "rules/frontier/ledger/patch.h"

#include <string.h>

#define BODY ((uint8_t *)&LEDGER)
#define SUM_START 0x4B46u // so that zeros do not add up

LEDGER_RAM_BEGIN
Ledger ledger;
LEDGER_RAM_END

#ifdef __CC65__
#define WRITE(byte, value) ((byte) = (value))
#else
#include "rules/progress/records.h"
_Static_assert(sizeof ledger == RECORD_HOMES_END - RECORD_FRONTIER, "the ledger fills its home");
void (*ledger_watcher)(void);
#define WRITE(byte, value) ((byte) = (value), ledger_watcher ? ledger_watcher() : (void)0)
#endif

static const uint8_t SIGNATURE[LEDGER_SIGNATURE_BYTES] = {'K', 'F', LEDGER_VERSION};

static uint16_t sum, offset;
static uint8_t size, part;

void patch_begin(void) {
    size = 0;
    sum = (uint16_t)(ledger.sum_high << 8 | ledger.sum_low);
}

void patch_put(const uint8_t *byte, uint8_t value) {
    part = *byte;
    if (part == value) {
        return;
    }
    sum -= part;
    part = value;
    sum += part;
    WRITE(ledger.patch_value[size], part);
    offset = (uint16_t)(byte - BODY);
    part = (uint8_t)offset;
    WRITE(ledger.patch_low[size], part);
    part = (uint8_t)(offset >> 8);
    WRITE(ledger.patch_high[size], part);
    ++size;
}

static void apply(void) {
    for (size = 0; size != ledger.patch_size; ++size) {
        offset = (uint16_t)(ledger.patch_high[size] << 8);
        part = ledger.patch_low[size];
        offset += part;
        part = ledger.patch_value[size];
        if (offset < sizeof LEDGER) {
            WRITE(BODY[offset], part);
        }
    }
    WRITE(ledger.sum_low, ledger.patch_sum_low);
    WRITE(ledger.sum_high, ledger.patch_sum_high);
    WRITE(ledger.patch_size, 0);
}

void patch_commit(void) {
    if (size) {
        WRITE(ledger.patch_sum_low, (uint8_t)sum);
        WRITE(ledger.patch_sum_high, (uint8_t)(sum >> 8));
        WRITE(ledger.patch_size, size);
        apply();
    }
}

// The signature goes first, and comes back last with its first letter.
void patch_format(void) {
    for (size = 0; size < LEDGER_SIGNATURE_BYTES; ++size) {
        WRITE(ledger.signature[size], 0);
    }
    memset(&ledger, 0, sizeof ledger);
    WRITE(ledger.sum_low, (uint8_t)SUM_START);
    WRITE(ledger.sum_high, SUM_START >> 8);
    while (size--) {
        WRITE(ledger.signature[size], SIGNATURE[size]);
    }
}

static uint8_t adds_up(void) {
    patch_begin();
    for (offset = 0; offset < sizeof LEDGER; ++offset) {
        sum -= BODY[offset];
    }
    return sum == SUM_START;
}

static uint8_t is_cell(const WorldCell *cell, uint8_t mask) {
    return !((cell->x | cell->y) & ~mask);
}

// The rules index their arrays by these.
static uint8_t is_in_range(void) {
    if (LEDGER.things > MOST_THINGS || LEDGER.blocks > POOL_SIZE - LEDGER.things ||
        LEDGER.entries > DETAILED_CHUNKS || LEDGER.next_to_settle >= DETAILED_CHUNKS) {
        return 0;
    }
    for (size = 0; size < LEDGER.entries; ++size) {
        if (LEDGER.entry_block[size] >= POOL_SIZE || LEDGER.entry_place[size] >= WINDOW_CHUNKS) {
            return 0;
        }
    }
    for (sum = 0, size = 0; size < sizeof LEDGER.expedition.men; ++size) {
        sum += LEDGER.expedition.men[size];
    }
    return sum <= UNITS_PER_SIDE && LEDGER.expedition.status <= EXPEDITION_LOST &&
           is_cell(&LEDGER.expedition.origin, MAP_SIZE - CHUNK_SIZE) &&
           is_cell(&LEDGER.expedition.keep, MAP_SIZE - 1);
}

uint8_t ledger_open(void) {
    static uint8_t signs;

    signs = 0;
    for (size = 0; size < LEDGER_SIGNATURE_BYTES; ++size) {
        if (ledger.signature[size] == SIGNATURE[size]) {
            ++signs;
        }
    }
    if (signs != LEDGER_SIGNATURE_BYTES) {
        // A format that was cut short has nothing in it.
        return signs == LEDGER_SIGNATURE_BYTES - 1 && LEDGER.expedition.status ? LEDGER_DAMAGED
                                                                               : LEDGER_BLANK;
    }
    if (ledger.patch_size > PATCH_BYTES) {
        return LEDGER_DAMAGED;
    }
    if (ledger.patch_size) {
        apply();
    }
    return adds_up() && is_in_range() ? LEDGER_SOUND : LEDGER_DAMAGED;
}
