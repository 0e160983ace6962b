#include "play/frontier.h"

#include <stdlib.h>
#include <string.h>

// A member of a pairing heap. Members are numbered from 1, and 0 is the empty heap.
typedef struct {
    uint32_t rank, child, sibling;
} Link;

typedef struct {
    uint32_t turns, toll;
    uint32_t next_state; // the top of a heap of its states
} Niche;

static Link *link_of(const Bytes *links, uint32_t member) {
    return (Link *)links->data + (member - 1);
}

static uint32_t add_link(Bytes *links, uint32_t rank) {
    bytes_append(links, &(Link){.rank = rank}, sizeof(Link));
    return (uint32_t)(links->size / sizeof(Link));
}

// Of two equal ranks, the older member comes first.
static uint32_t meld(const Bytes *links, uint32_t one, uint32_t other) {
    if (!one || !other) {
        return one ? one : other;
    }
    const uint32_t rank = link_of(links, one)->rank, other_rank = link_of(links, other)->rank;
    const bool one_leads = rank != other_rank ? rank < other_rank : one < other;
    const uint32_t top = one_leads ? one : other, under = one_leads ? other : one;
    link_of(links, under)->sibling = link_of(links, top)->child;
    link_of(links, top)->child = under;
    return top;
}

static uint32_t without_top(const Bytes *links, uint32_t top) {
    uint32_t pairs = 0, rest = link_of(links, top)->child;
    link_of(links, top)->child = 0;
    while (rest) {
        const uint32_t first = rest, second = link_of(links, first)->sibling;
        rest = second ? link_of(links, second)->sibling : 0;
        const uint32_t pair = meld(links, first, second);
        link_of(links, pair)->sibling = pairs;
        pairs = pair;
    }
    uint32_t heap = 0;
    while (pairs) {
        const uint32_t pair = pairs;
        pairs = link_of(links, pair)->sibling;
        heap = meld(links, heap, pair);
    }
    return heap;
}

static Niche *niche_of(const Frontier *frontier, uint32_t number) {
    return (Niche *)frontier->niches.data + (number - 1);
}

// The bits of a positive float sort as it does, and never overflow.
static uint32_t order_of(float number) {
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

// Of niches that have paid as much, that with the better state goes first.
static void queue_niche(Frontier *frontier, uint32_t number) {
    const Niche *niche = niche_of(frontier, number);
    const uint32_t grade = link_of(&frontier->state_links, niche->next_state)->rank >> GRADE_SHIFT;
    const uint32_t paid = order_of((float)(niche->turns + 1) * (float)niche->toll);
    link_of(&frontier->niche_links, number)->rank = (paid & ~(uint32_t)UINT8_MAX) | grade;
    frontier->next_niche = meld(&frontier->niche_links, frontier->next_niche, number);
}

void frontier_add(Frontier *frontier, Standing standing) {
    uint32_t *number = table_at(&frontier->niche_numbers, standing.niche);
    if (!*number) {
        *number = add_link(&frontier->niche_links, 0);
        bytes_append(&frontier->niches, &(Niche){0}, sizeof(Niche));
    }
    Niche *niche = niche_of(frontier, *number);
    const bool was_empty = !niche->next_state;
    const uint32_t state = add_link(&frontier->state_links, standing.rank);
    niche->toll = standing.toll;
    niche->next_state = meld(&frontier->state_links, niche->next_state, state);
    if (was_empty) {
        queue_niche(frontier, *number);
    }
}

uint32_t frontier_take(Frontier *frontier, bool (*is_wanted)(uint32_t state, const void *context),
                       const void *context) {
    while (frontier->next_niche) {
        const uint32_t number = frontier->next_niche;
        Niche *niche = niche_of(frontier, number);
        const uint32_t state = niche->next_state;
        const bool wanted = is_wanted(state, context);
        frontier->next_niche = without_top(&frontier->niche_links, number);
        niche->next_state = without_top(&frontier->state_links, state);
        niche->turns++;
        if (niche->next_state) {
            queue_niche(frontier, number);
        }
        if (wanted) {
            return state;
        }
    }
    return 0;
}

size_t frontier_bytes(const Frontier *frontier) {
    return table_bytes(&frontier->niche_numbers) + frontier->niches.size +
           frontier->niche_links.size + frontier->state_links.size;
}

void frontier_free(Frontier *frontier) {
    free(frontier->niche_numbers.slots);
    free(frontier->niches.data);
    free(frontier->niche_links.data);
    free(frontier->state_links.data);
}
