#include "play/table.h"

#include "io/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 1024
};

struct __attribute__((packed, aligned(4))) Slot {
    uint64_t hash; // 0 in an empty slot
    uint32_t number;
};

uint64_t hash_more(uint64_t hash, uint64_t value) {
    static const uint64_t GOLDEN_RATIO = 0x9E3779B97F4A7C15u;
    hash = ((hash ^ value) + 1) * GOLDEN_RATIO;
    return hash ^ hash >> 32;
}

// Two chains, so that the processor works on both at once.
uint64_t hash_bytes(const void *data, size_t size) {
    const uint8_t *bytes = data;
    uint64_t even = 0, odd = size, words[2];
    for (; size >= sizeof words; bytes += sizeof words, size -= sizeof words) {
        memcpy(words, bytes, sizeof words);
        even = hash_more(even, words[0]);
        odd = hash_more(odd, words[1]);
    }
    memset(words, 0, sizeof words);
    memcpy(words, bytes, size);
    return hash_more(hash_more(hash_more(even, words[0]), 0), hash_more(odd, words[1]));
}

static Slot *find_slot(const Table *table, uint64_t hash) {
    size_t index = hash & (table->capacity - 1);
    while (table->slots[index].hash && table->slots[index].hash != hash) {
        index = (index + 1) & (table->capacity - 1);
    }
    return &table->slots[index];
}

static void grow(Table *table) {
    const Table old = *table;
    table->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    table->slots = allocate(table->capacity, sizeof(Slot));
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].hash) {
            *find_slot(table, old.slots[i].hash) = old.slots[i];
        }
    }
    free(old.slots);
}

uint32_t *table_at(Table *table, uint64_t hash) {
    if (4 * table->count >= 3 * table->capacity) {
        grow(table);
    }
    hash += !hash;
    Slot *slot = find_slot(table, hash);
    table->count += !slot->hash;
    slot->hash = hash;
    return &slot->number;
}

size_t table_bytes(const Table *table) {
    return table->capacity * sizeof(Slot);
}
