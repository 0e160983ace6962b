// States waiting their turn, sorted into niches. The niche that has had the fewest turns goes
// next, with its best state: so what is novel comes first, and nothing is ever dropped.
#ifndef PLAY_FRONTIER_H
#define PLAY_FRONTIER_H

#include "io/memory.h"
#include "play/table.h"

// The bits of a rank from here up are its grade, by which niches are compared too.
enum {
    GRADE_SHIFT = 24
};

// Start from {0}.
typedef struct {
    Table niche_numbers;
    Bytes niches, niche_links, state_links;
    uint32_t next_niche; // the top of a heap of those that hold states
} Frontier;

// States are numbered from 1, and added in that order.
void frontier_add(Frontier *frontier, uint64_t niche, uint32_t rank);
// Takes out the next state for which `is_wanted` holds, and any before it. 0 if there is none.
uint32_t frontier_take(Frontier *frontier, bool (*is_wanted)(uint32_t state, const void *context),
                       const void *context);
size_t frontier_bytes(const Frontier *frontier);
void frontier_free(Frontier *frontier);

#endif
