// What makes a state worth a look. Each view sorts states into niches by a few of their traits.
#ifndef PLAY_TRAITS_H
#define PLAY_TRAITS_H

#include "play/play.h"
#include "play/table.h"

enum {
    VIEW_PLACE,  // where he stands, and how much of the goal is met
    VIEW_MEANS,  // that, and what he carries, has spent and has brought down
    VIEW_DEED,   // his place, and the last thing he did
    VIEW_TIMING, // his place, and the defenders'
    VIEW_COUNT
};

typedef struct {
    uint64_t niche[VIEW_COUNT];
    uint32_t rank[VIEW_COUNT]; // within the niche, lowest first
} Traits;

// What the way to a state adds to the state itself.
typedef struct {
    uint8_t spent; // blocks, ladders and kegs
    uint8_t deed, deed_cell;
} Past;

// Start from {0}; free with traits_forget.
typedef struct {
    Table layouts; // of the cells, numbered as they are first seen
    Table visits;  // to each place in each layout
} Acquaintance;

// Reads the present state.
Traits traits_of(Acquaintance *acquaintance, Past past);
size_t traits_bytes(const Acquaintance *acquaintance);
void traits_forget(Acquaintance *acquaintance);

#endif
