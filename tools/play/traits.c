#include "play/traits.h"

#include "play/likeness.h"
#include "rules/siege/sapper.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/param.h>

enum {
    MOST_REVISITS = 8, // that count against a state
    MOST_GOALS = 4,    // that count against a niche
    NEAR_EFFORT = 4,   // a goal nearer than this is hardly more promising
    POWDER_WORTH = 2,  // in earth or wood
    MOST_WEALTH = 64,
    FRESHNESS_BITS = 4, // of a rank, under its grade
};

// The cells of the room at one time.
typedef struct {
    uint64_t goals, walls, kegs; // hashes of where these are
    uint32_t age;                // layouts are numbered as they are met
    uint8_t wall_count, keg_count, fire;
} Layout;

// A cell, with the goals and the defenders that remain. It remembers its best visitors.
typedef struct {
    uint8_t most_wealth, least_spent, fewest_actions;
} Place;

static Layout describe_layout(uint32_t age) {
    Layout layout = {.age = age};
    for (unsigned cell = 0; cell < SIEGE_CELLS; cell++) {
        const uint8_t kind = SIEGE_KIND(siege.room.cells[cell]);
        if (kind == CELL_TARGET || kind == CELL_PRIZE) {
            layout.goals = hash_more(layout.goals, SIEGE_COLUMN(cell));
        } else if (kind == CELL_MASONRY || kind == CELL_LANTERN) {
            layout.walls = hash_more(layout.walls, cell);
            layout.wall_count++;
        } else if (kind == CELL_KEG || kind == CELL_LIT_KEG) {
            layout.kegs = hash_more(layout.kegs, cell);
            layout.keg_count++;
        }
        layout.fire |= (uint8_t)((kind == CELL_LIT_KEG) | (kind == CELL_LIT_FUSE) << 1);
    }
    return layout;
}

static Layout meet_layout(Acquaintance *acquaintance) {
    uint32_t *number =
        table_at(&acquaintance->layout_numbers, hash_bytes(siege.room.cells, SIEGE_CELLS));
    if (!*number) {
        *number = (uint32_t)acquaintance->layout_numbers.count;
        const Layout layout = describe_layout(*number);
        bytes_append(&acquaintance->layouts, &layout, sizeof layout);
    }
    return ((const Layout *)acquaintance->layouts.data)[*number - 1];
}

static Place meet_place(Acquaintance *acquaintance, uint64_t hash, Place visitor) {
    uint32_t *number = table_at(&acquaintance->place_numbers, hash);
    if (!*number) {
        *number = (uint32_t)acquaintance->place_numbers.count;
        bytes_append(&acquaintance->places, &visitor, sizeof visitor);
    }
    Place *place = (Place *)acquaintance->places.data + (*number - 1);
    place->most_wealth = MAX(place->most_wealth, visitor.most_wealth);
    place->least_spent = MIN(place->least_spent, visitor.least_spent);
    place->fewest_actions = MIN(place->fewest_actions, visitor.fewest_actions);
    return *place;
}

// The hashes that niches are made of.
typedef struct {
    uint64_t place, carry, means, walls, works, deed, defenders;
} Marks;

static Marks marks_of(const Layout *layout, Past past) {
    const uint8_t place[] = {siege_sapper_cell(), siege.stance == STANCE_AIR,
                             (uint8_t)count_goals_left(), (uint8_t)count_defenders()};
    const uint8_t *carry = siege.room.carry;
    const uint8_t holdings[] = {carry[MATERIAL_EARTH], carry[MATERIAL_WOOD], carry[MATERIAL_POWDER],
                                layout->keg_count, layout->fire};
    Marks marks = {.place = hash_more(hash_bytes(place, sizeof place), layout->goals)};
    marks.carry = hash_more(marks.place, hash_bytes(holdings, sizeof holdings));
    marks.means = hash_more(marks.carry, past.spent);
    marks.walls = hash_more(marks.carry, layout->wall_count);
    marks.works = hash_more(hash_more(marks.means, layout->walls), layout->kegs);
    marks.deed = hash_more(hash_more(marks.place, past.deed), past.deed_cell);
    marks.defenders = hash_more(
        hash_more(marks.place, hash_bytes(siege.room.defender_cell, SIEGE_DEFENDER_LIMIT)),
        hash_bytes(siege.room.defender_facing, SIEGE_DEFENDER_LIMIT));
    return marks;
}

// Four orders for the states of a niche. In each, coming again to the same place in the same
// layout, with only the defenders moved, counts against a state.
typedef struct {
    uint32_t oldest, freshest, shuffled, richest;
} Ranks;

static uint32_t rank(unsigned grade, uint64_t within_grade) {
    return MIN(grade, UINT8_MAX) << GRADE_SHIFT | (within_grade & ((1u << GRADE_SHIFT) - 1));
}

static Ranks ranks_of(const Layout *layout, Past past, unsigned wealth, unsigned revisits) {
    const unsigned age_bits = GRADE_SHIFT - FRESHNESS_BITS;
    const unsigned staleness = MIN(past.moves_since_deed, (1u << FRESHNESS_BITS) - 1);
    const unsigned age = MIN(layout->age, (1u << age_bits) - 1);
    const unsigned grade = siege.actions + revisits;
    return (Ranks){
        .oldest = rank(grade, age),
        .freshest = rank(grade, staleness << age_bits | age),
        .shuffled = rank(grade, hash_more(0, layout->age)),
        .richest = rank(MOST_WEALTH - wealth + revisits,
                        (unsigned)siege.actions << CHAR_BIT | past.moves_since_deed),
    };
}

// Grows with the square of the way to the next goal, and fourfold for each goal left.
static uint32_t toll_of_distance(const Bearings *bearings) {
    const unsigned effort = NEAR_EFFORT + bearings_effort(bearings, siege_sapper_cell());
    return effort * effort / (NEAR_EFFORT * NEAR_EFFORT) << 2 * MIN(count_goals_left(), MOST_GOALS);
}

static uint8_t wealth_of(const Layout *layout) {
    const uint8_t *carry = siege.room.carry;
    return (uint8_t)MIN(carry[MATERIAL_EARTH] + carry[MATERIAL_WOOD] +
                            POWDER_WORTH * carry[MATERIAL_POWDER] + layout->keg_count,
                        MOST_WEALTH);
}

Traits traits_of(Acquaintance *acquaintance, Past past) {
    const Layout layout = meet_layout(acquaintance);
    const Marks marks = marks_of(&layout, past);
    const uint8_t wealth = wealth_of(&layout);
    const Place best =
        meet_place(acquaintance, marks.place, (Place){wealth, past.spent, siege.actions});
    const uint32_t revisits =
        (*table_at(&acquaintance->visits, hash_more(marks.place, layout.age)))++;
    const Ranks ranks = ranks_of(&layout, past, wealth, MIN(revisits, MOST_REVISITS));

    // A state pays for falling short of the best that came to its place.
    const uint32_t poverty = 1u + best.most_wealth - wealth;
    const uint32_t waste = 1u + past.spent - best.least_spent;
    const uint32_t fuss = 1u + siege.actions - best.fewest_actions;
    const uint32_t distance = toll_of_distance(&acquaintance->bearings);
    const uint32_t prospects = distance * poverty * waste;
    return (Traits){{
        {marks.means, ranks.freshest, prospects},
        {marks.walls, ranks.freshest, prospects},
        {marks.place, ranks.richest, distance},
        {marks.deed, ranks.richest, prospects},
        {marks.means, ranks.shuffled, prospects},
        {marks.works, ranks.freshest, distance * fuss},
        {marks.defenders, ranks.freshest, distance},
        {marks.deed, ranks.oldest, 1},
    }};
}

void traits_begin(Acquaintance *acquaintance) {
    *acquaintance = (Acquaintance){0};
    bearings_take(&acquaintance->bearings);
}

size_t traits_bytes(const Acquaintance *acquaintance) {
    return table_bytes(&acquaintance->layout_numbers) + table_bytes(&acquaintance->place_numbers) +
           acquaintance->layouts.size + acquaintance->places.size +
           table_bytes(&acquaintance->visits);
}

void traits_end(Acquaintance *acquaintance) {
    free(acquaintance->layout_numbers.slots);
    free(acquaintance->place_numbers.slots);
    free(acquaintance->layouts.data);
    free(acquaintance->places.data);
    free(acquaintance->visits.slots);
}
