// States waiting their turn, sorted into niches. A niche pays a toll for each turn, and the one
// that has paid least goes next, with its best state. So what is novel comes first, and nothing is
// ever dropped.
#ifndef PLAY_FRONTIER_H
#define PLAY_FRONTIER_H

#include "io/memory.h"
#include "play/table.h"

// The bits of a rank from here up are its grade, by which niches are compared too.
enum {
    GRADE_SHIFT = 24
};

typedef struct {
    uint64_t niche;
    uint32_t rank; // within the niche, lowest first
    uint32_t toll; // what a turn costs the niche from now on; at least 1
} Standing;

// Start from {0}.
typedef struct {
    Table niche_numbers;
    Bytes niches, niche_links, state_links;
    uint32_t next_niche; // the top of a heap of those that hold states
} Frontier;

// States are numbered from 1, and added in that order.
void frontier_add(Frontier *frontier, Standing standing);
// Takes out the next state for which `is_wanted` holds, and any before it. 0 if there is none.
uint32_t frontier_take(Frontier *frontier, bool (*is_wanted)(uint32_t state, const void *context),
                       const void *context);
size_t frontier_bytes(const Frontier *frontier);
void frontier_free(Frontier *frontier);

#endif
