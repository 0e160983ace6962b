// Hashing, and a growing table from hashes to numbers.
#ifndef PLAY_TABLE_H
#define PLAY_TABLE_H

#include <stddef.h>
#include <stdint.h>

typedef struct Slot Slot;

// Start from {0}; free(slots) when done.
typedef struct {
    Slot *slots;
    size_t count, capacity;
} Table;

uint64_t hash_more(uint64_t hash, uint64_t value);
uint64_t hash_bytes(const void *data, size_t size);

// The number kept for this hash, which is 0 at first. The pointer lasts until the next call.
uint32_t *table_at(Table *table, uint64_t hash);
size_t table_bytes(const Table *table);

#endif
