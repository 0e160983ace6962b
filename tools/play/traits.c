#include "play/traits.h"

#include "play/likeness.h"
#include "rules/siege/sapper.h"

#include <stdlib.h>
#include <sys/param.h>

enum {
    AGE_BITS = 24
};

static uint64_t hash_of_works(void) {
    uint64_t hash = 0;
    for (unsigned cell = 0; cell < SIEGE_CELLS; cell++) {
        const uint8_t contents = siege.room.cells[cell], kind = SIEGE_KIND(contents);
        if (kind == CELL_MASONRY || kind == CELL_KEG || kind == CELL_LIT_KEG ||
            kind == CELL_PRIZE) {
            hash = hash_more(hash, cell << 8 | kind);
        }
    }
    return hash;
}

Traits traits_of(Acquaintance *acquaintance, Past past) {
    const uint8_t spot[] = {siege_sapper_cell(), siege.stance == STANCE_AIR, siege.prizes_left,
                            siege.targets_left, (uint8_t)count_defenders()};
    const uint64_t place = hash_bytes(spot, sizeof spot);
    const uint64_t layout = hash_bytes(siege.room.cells, SIEGE_CELLS);
    uint32_t *age = table_at(&acquaintance->layouts, layout);
    if (!*age) {
        *age = (uint32_t)MIN(acquaintance->layouts.count, (1u << AGE_BITS) - 1);
    }
    const uint32_t visits = (*table_at(&acquaintance->visits, hash_more(layout, place)))++;
    const uint32_t rank = MIN(siege.actions + MIN(visits, 8), UINT8_MAX) << AGE_BITS | *age;
    const uint64_t means = hash_more(hash_bytes(siege.room.carry, SIEGE_MATERIALS), past.spent);
    const uint64_t guards = hash_more(hash_bytes(siege.room.defender_cell, SIEGE_DEFENDER_LIMIT),
                                      hash_bytes(siege.room.defender_facing, SIEGE_DEFENDER_LIMIT));
    return (Traits){
        .niche = {place, hash_more(hash_more(place, means), hash_of_works()),
                  hash_more(place, (uint64_t)(past.deed << 8 | past.deed_cell)),
                  hash_more(place, guards)},
        .rank = {rank, rank, rank, rank},
    };
}

size_t traits_bytes(const Acquaintance *acquaintance) {
    return table_bytes(&acquaintance->layouts) + table_bytes(&acquaintance->visits);
}

void traits_forget(Acquaintance *acquaintance) {
    free(acquaintance->layouts.slots);
    free(acquaintance->visits.slots);
}
