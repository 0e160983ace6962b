#include "play/search.h"

#include "io/input.h"
#include "play/choices.h"
#include "play/frontier.h"
#include "play/likeness.h"
#include "play/traits.h"

#include <limits.h>
#include <stdlib.h>

enum {
    ROOT = 1,
    TURNS_BETWEEN_CHECKS = 256, // of time and memory
};

// A state is kept as the move that made it. Only one whose turn has come gets a snapshot.
typedef struct {
    size_t snapshot; // one more than its offset, or 0
    uint32_t parent;
    Move move;
    Past past;
    uint8_t actions, strays;
} Node;

typedef struct {
    const SiegeRoom *room;
    const Brief *brief;
    SiegeState start;
    size_t fewer_than;
    bool rival_does[DEED_COUNT][SIEGE_CELLS];
    Bytes nodes, snapshots;
    Table seen; // one more than the fewest actions that reached each state
    Acquaintance acquaintance;
    Frontier views[VIEW_COUNT];
    bool has_won;
    Outcome outcome;
} Search;

static Node *node_of(const Search *search, uint32_t number) {
    return (Node *)search->nodes.data + (number - 1);
}

// For every eight bytes of the state: which of them differ from the start, and then those.
static size_t save_snapshot(Search *search) {
    const uint8_t *now = (const uint8_t *)&siege, *start = (const uint8_t *)&search->start;
    uint8_t packed[2 * sizeof siege], *end = packed, *mask = packed;
    for (size_t i = 0; i < sizeof siege; i++) {
        if (i % CHAR_BIT == 0) {
            mask = end++;
            *mask = 0;
        }
        if (now[i] != start[i]) {
            *mask |= (uint8_t)(1u << i % CHAR_BIT);
            *end++ = now[i];
        }
    }
    const size_t snapshot = search->snapshots.size + 1;
    bytes_append(&search->snapshots, packed, (size_t)(end - packed));
    return snapshot;
}

static void load_snapshot(const Search *search, size_t snapshot) {
    const uint8_t *packed = search->snapshots.data + (snapshot - 1);
    siege = search->start;
    for (size_t group = 0; group < sizeof siege; group += CHAR_BIT) {
        for (unsigned mask = *packed++; mask; mask &= mask - 1) {
            ((uint8_t *)&siege)[group + (size_t)__builtin_ctz(mask)] = *packed++;
        }
    }
}

static void add_if_new(Search *search, Node node) {
    const uint64_t likeness = search->brief->no_pruning ? likeness_exact() : likeness_rough();
    uint32_t *seen = table_at(&search->seen, likeness);
    if (*seen && *seen <= node.actions + 1u) {
        return;
    }
    *seen = node.actions + 1u;
    bytes_append(&search->nodes, &node, sizeof node);
    search->outcome.states++;
    const Traits traits = traits_of(&search->acquaintance, node.past);
    for (size_t view = 0; view < VIEW_COUNT; view++) {
        frontier_add(&search->views[view], traits.in[view]);
    }
}

// Plays the whole line again from the start, so a solution owes nothing to the snapshots.
static void record_win(Search *search, const Node *last) {
    Bytes line = {0}, pads = {0};
    for (const Node *node = last; node->parent; node = node_of(search, node->parent)) {
        bytes_append(&line, &node->move, sizeof(Move));
    }
    Play play = {.pads = &pads};
    play_start(search->room);
    for (size_t i = line.size / sizeof(Move); i--;) {
        move_play(&play, ((const Move *)line.data)[i]);
    }
    search->has_won = solution_replay(search->room, &pads, &search->outcome.solution);
    free(line.data);
    free(pads.data);
}

static void note_action(const Search *search, const Action *action, Node *node) {
    if (action->deed <= DEED_KEG) {
        node->past.spent++;
    }
    node->past.deed = (uint8_t)action->deed;
    node->past.deed_cell = action->cell;
    node->past.moves_since_deed = 0;
    node->strays += !search->rival_does[action->deed][action->cell];
    node->actions = siege.actions;
}

static void try_move(Search *search, uint32_t parent, Move move) {
    Play play = {.forbidden = search->brief->without};
    if (!move_play(&play, move) || siege.actions >= search->fewer_than) {
        return;
    }
    const Node *before = node_of(search, parent);
    Node node = {0, parent, move, before->past, before->actions, before->strays};
    if (node.past.moves_since_deed < UINT8_MAX) {
        node.past.moves_since_deed++;
    }
    if (siege.actions != node.actions) {
        note_action(search, &play.latest, &node);
    }
    if (node.strays > search->brief->strays) {
        return;
    }
    if (siege.phase == PHASE_WON) {
        record_win(search, &node);
    } else {
        add_if_new(search, node);
    }
}

static void expand(Search *search, uint32_t number) {
    Node *node = node_of(search, number);
    if (number == ROOT) {
        siege = search->start;
    } else {
        load_snapshot(search, node_of(search, node->parent)->snapshot);
        move_play(&(Play){0}, node->move);
    }
    node->snapshot = save_snapshot(search);
    const SiegeState here = siege;
    Choices choices = {0};
    list_choices(&choices, search->brief->without, !search->brief->no_pruning);
    for (size_t i = 0; i < choices.count && !search->has_won; i++) {
        siege = here;
        try_move(search, number, choices.moves[i]);
    }
}

static bool awaits_turn(uint32_t number, const void *search) {
    return !node_of(search, number)->snapshot;
}

// The table of states seen is the largest that can double before the next check.
static size_t megabytes_needed(const Search *search) {
    size_t bytes = search->nodes.size + search->snapshots.size + 3 * table_bytes(&search->seen) +
                   traits_bytes(&search->acquaintance);
    for (size_t view = 0; view < VIEW_COUNT; view++) {
        bytes += frontier_bytes(&search->views[view]);
    }
    return bytes / KILOBYTE / KILOBYTE;
}

static Ending run(Search *search) {
    const Brief *brief = search->brief;
    for (size_t turn = 1; !search->has_won; turn++) {
        // Every view holds every state, so when one is empty all have had their turn.
        const uint32_t next = frontier_take(&search->views[turn % VIEW_COUNT], awaits_turn, search);
        const bool checks = turn % TURNS_BETWEEN_CHECKS == 0;
        if (!next) {
            return ENDED_BY_MOVES;
        }
        if (search->outcome.states >= brief->states) {
            return ENDED_BY_STATES;
        }
        if (checks && megabytes_needed(search) >= brief->megabytes) {
            return ENDED_BY_MEMORY;
        }
        if (checks && !brief->has_time(search->outcome.states, brief->context)) {
            return ENDED_BY_TIME;
        }
        expand(search, next);
    }
    return ENDED_BY_WIN;
}

Outcome search_room(const SiegeRoom *room, const Brief *brief) {
    play_start(room);
    const Solution *rival = brief->rival;
    Search search = {room, brief, siege, .fewer_than = rival ? rival->action_count : UINT8_MAX};
    for (size_t i = 0; rival && i < rival->action_count; i++) {
        search.rival_does[rival->actions[i].deed][rival->actions[i].cell] = true;
    }
    traits_begin(&search.acquaintance);
    add_if_new(&search, (Node){0});
    search.outcome.ending = run(&search);

    free(search.nodes.data);
    free(search.snapshots.data);
    free(search.seen.slots);
    traits_end(&search.acquaintance);
    for (size_t view = 0; view < VIEW_COUNT; view++) {
        frontier_free(&search.views[view]);
    }
    return search.outcome;
}
