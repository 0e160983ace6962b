// What makes a state worth a look. Each view sorts states into niches by a few of their traits,
// and has its own idea of a promising one. The views take turns, so no room fools them all.
#ifndef PLAY_TRAITS_H
#define PLAY_TRAITS_H

#include "play/bearings.h"
#include "play/frontier.h"
#include "play/play.h"

enum {
    VIEW_COUNT = 8
};

typedef struct {
    Standing in[VIEW_COUNT];
} Traits;

// What the way to a state adds to the state itself.
typedef struct {
    uint8_t spent; // blocks, ladders and kegs
    uint8_t deed, deed_cell, moves_since_deed;
} Past;

// What the search has met so far.
typedef struct {
    Bearings bearings;
    Table layout_numbers, place_numbers;
    Bytes layouts, places;
    Table visits; // to each place in each layout
} Acquaintance;

// These two read the present state.
void traits_begin(Acquaintance *acquaintance);
Traits traits_of(Acquaintance *acquaintance, Past past);
size_t traits_bytes(const Acquaintance *acquaintance);
void traits_end(Acquaintance *acquaintance);

#endif
