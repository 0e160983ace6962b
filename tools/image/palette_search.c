#include "image/palette_search.h"

#include "io/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    // Blame stops being refined after about this many looks at a set. Finding has no such limit.
    BLAME_EFFORT = 4000000
};

// The blocks that have one set of colours.
typedef struct {
    ColourSet colours;
    size_t block_count;
    size_t first_block;
} Kind;

typedef struct {
    const PaletteNeeds *needs;
    const Kind *kinds;
    size_t kind_count;
    size_t effort;
} Search;

size_t palette_holding(const Palettes *palettes, ColourSet colours) {
    size_t group = 0;
    while (group < NES_GROUPS && (colours & ~palettes->palettes[group])) {
        group++;
    }
    return group;
}

static int compare_sizes(size_t a, size_t b) {
    return (a > b) - (a < b);
}

static int compare_first_use(const void *left, const void *right) {
    return compare_sizes(((const Kind *)left)->first_block, ((const Kind *)right)->first_block);
}

static int compare_colours(const void *left, const void *right) {
    const ColourSet a = ((const Kind *)left)->colours, b = ((const Kind *)right)->colours;
    return a == b ? compare_first_use(left, right) : a < b ? -1 : 1;
}

static int compare_commonest_first(const void *left, const void *right) {
    const int order =
        compare_sizes(((const Kind *)right)->block_count, ((const Kind *)left)->block_count);
    return order ? order : compare_first_use(left, right);
}

static Kind *list_kinds(const PaletteNeeds *needs, size_t *count) {
    Kind *kinds = allocate(needs->block_count, sizeof *kinds);
    for (size_t block = 0; block < needs->block_count; block++) {
        kinds[block] = (Kind){needs->blocks[block], 1, block};
    }
    qsort(kinds, needs->block_count, sizeof *kinds, compare_colours);
    *count = 0;
    for (size_t i = 0; i < needs->block_count; i++) {
        if (*count && kinds[*count - 1].colours == kinds[i].colours) {
            kinds[*count - 1].block_count++;
        } else {
            kinds[(*count)++] = kinds[i];
        }
    }
    return kinds;
}

static Palettes empty_palettes(uint8_t backdrop) {
    Palettes palettes = {.backdrop = backdrop};
    for (size_t group = 0; group < NES_GROUPS; group++) {
        palettes.palettes[group] = only_colour(backdrop);
    }
    return palettes;
}

static bool add_colours(Palettes *palettes, size_t group, ColourSet colours) {
    palettes->palettes[group] |= colours;
    return count_colours(palettes->palettes[group]) <= GROUP_SIZE;
}

static bool has_room_for(const Palettes *palettes, ColourSet colours) {
    int room = NES_PALETTE_BYTES;
    for (size_t group = 0; group < NES_GROUPS; group++) {
        room -= count_colours(palettes->palettes[group]);
        colours &= ~palettes->palettes[group];
    }
    return count_colours(colours) <= room;
}

// Extends the palettes to hold every kind, if that can be done. Each level adds a colour, so the
// recursion is at most twelve deep. It takes the kind of most colours first, which has the fewest
// places to go; and once only lone colours are left, has_room_for decides with no trial.
static bool complete(Search *search, Palettes *palettes) {
    ColourSet wanted = 0, largest = 0;
    for (size_t i = 0; i < search->kind_count; i++) {
        const ColourSet colours = search->kinds[i].colours & ~only_colour(palettes->backdrop);
        if (palette_holding(palettes, colours) == NES_GROUPS) {
            wanted |= colours;
            largest = count_colours(colours) > count_colours(largest) ? colours : largest;
        }
    }
    search->effort += search->kind_count;
    if (!wanted || !has_room_for(palettes, wanted)) {
        return !wanted;
    }
    for (size_t group = 0; group < NES_GROUPS; group++) {
        Palettes trial = *palettes;
        if (add_colours(&trial, group, largest) && complete(search, &trial)) {
            *palettes = trial;
            return true;
        }
        if (palettes->palettes[group] == only_colour(palettes->backdrop)) {
            break; // the palettes after an empty one are empty too
        }
    }
    return false;
}

static bool solve(Search *search, Palettes *found) {
    for (size_t i = 0; i < search->needs->backdrop_count; i++) {
        Palettes trial = empty_palettes(search->needs->backdrops[i]);
        if (complete(search, &trial)) {
            *found = trial;
            return true;
        }
    }
    return false;
}

// Of all the answers with this backdrop, the one whose palettes fill in the kinds' order.
static Palettes first_answer(Search *search, uint8_t backdrop) {
    Palettes answer = empty_palettes(backdrop);
    for (size_t i = 0; i < search->kind_count; i++) {
        const ColourSet colours = search->kinds[i].colours;
        for (size_t group = 0; palette_holding(&answer, colours) == NES_GROUPS; group++) {
            Palettes trial = answer;
            if (add_colours(&trial, group, colours) && complete(search, &trial)) {
                add_colours(&answer, group, colours);
            }
        }
    }
    return answer;
}

bool find_palettes(const PaletteNeeds *needs, Palettes *found) {
    Search search = {.needs = needs};
    Kind *kinds = list_kinds(needs, &search.kind_count);
    qsort(kinds, search.kind_count, sizeof *kinds, compare_first_use);
    search.kinds = kinds;
    const bool ok = solve(&search, found);
    if (ok) {
        *found = first_answer(&search, found->backdrop);
    }
    free(kinds);
    return ok;
}

// Keeps each kind that can join those kept before it, taking `last` last. Returns how many blocks
// are left out.
static size_t keep_in_turn(Search *search, const Kind *kinds, size_t count, size_t last,
                           Palettes *palettes) {
    Kind *kept = allocate(count, sizeof *kept);
    search->kinds = kept;
    search->kind_count = 0;
    *palettes = empty_palettes(search->needs->backdrops[0]);
    size_t left_out = 0;
    for (size_t turn = 0; turn < count; turn++) {
        const Kind *kind = &kinds[turn + 1 == count ? last : turn + (turn >= last)];
        kept[search->kind_count++] = *kind;
        if (palette_holding(palettes, kind->colours) == NES_GROUPS && !solve(search, palettes)) {
            search->kind_count--;
            left_out += kind->block_count;
        }
    }
    search->kinds = NULL;
    free(kept);
    return left_out;
}

// The commonest kinds are kept first. A rare slip may still get in ahead of blocks that are right,
// so each kind that was kept is then tried last.
Palettes find_best_palettes(const PaletteNeeds *needs) {
    Search search = {.needs = needs};
    size_t count;
    Kind *kinds = list_kinds(needs, &count);
    qsort(kinds, count, sizeof *kinds, compare_commonest_first);
    Palettes best;
    size_t fewest = keep_in_turn(&search, kinds, count, count - 1, &best);
    for (size_t i = count; i-- > 0 && search.effort < BLAME_EFFORT;) {
        const Kind kind = kinds[i];
        if (kind.block_count >= fewest || palette_holding(&best, kind.colours) == NES_GROUPS) {
            continue;
        }
        Palettes trial;
        const size_t left_out = keep_in_turn(&search, kinds, count, i, &trial);
        if (left_out < fewest) {
            fewest = left_out;
            best = trial;
            memmove(&kinds[i], &kinds[i + 1], (count - 1 - i) * sizeof *kinds);
            kinds[count - 1] = kind;
        }
    }
    free(kinds);
    return best;
}
