#include "play/search.h"

#include "io/input.h"
#include "play/choices.h"
#include "play/frontier.h"
#include "play/likeness.h"
#include "play/traits.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    ROOT = 1,
    TURNS_BETWEEN_CHECKS = 256, // of time and memory
    CHECKS_BETWEEN_PROGRESS = 64,
};

// A state is kept as the move that made it. Only one whose turn has come gets a snapshot.
typedef struct {
    size_t snapshot; // one more than its offset, or 0
    uint32_t parent;
    Move move;
    Past past;
    uint8_t actions;
} Node;

typedef struct {
    const SiegeRoom *room;
    const Quest *quest;
    SiegeState start;
    size_t fewer_than;
    Bytes nodes, snapshots;
    Table seen; // one more than the fewest actions that reached each state
    Acquaintance acquaintance;
    Frontier views[VIEW_COUNT];
    double began, processor_began;
    Finding finding;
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
    const uint64_t likeness = search->quest->no_pruning ? likeness_exact() : likeness_rough();
    uint32_t *seen = table_at(&search->seen, likeness);
    if (*seen && *seen <= node.actions + 1u) {
        return;
    }
    *seen = node.actions + 1u;
    bytes_append(&search->nodes, &node, sizeof node);
    search->finding.states++;
    const Traits traits = traits_of(&search->acquaintance, node.past);
    for (size_t view = 0; view < VIEW_COUNT; view++) {
        frontier_add(&search->views[view], traits.niche[view], traits.rank[view]);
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
    Finding *finding = &search->finding;
    if (!finding->won) {
        finding->states_to_win = finding->states;
    }
    free(finding->solution.pads.data);
    finding->won = solution_replay(search->room, &pads, &finding->solution);
    search->fewer_than = finding->solution.action_count;
    free(line.data);
    free(pads.data);
}

static void try_move(Search *search, uint32_t parent, Move move) {
    Play play = {.forbidden = search->quest->without};
    if (!move_play(&play, move) || siege.actions >= search->fewer_than) {
        return;
    }
    const Node *before = node_of(search, parent);
    Node node = {.parent = parent, .move = move, .past = before->past, .actions = siege.actions};
    if (node.actions != before->actions) {
        node.past.spent += play.latest.deed <= DEED_KEG;
        node.past.deed = (uint8_t)play.latest.deed;
        node.past.deed_cell = play.latest.cell;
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
    Choices choices;
    list_choices(&choices, search->quest->without, !search->quest->no_pruning);
    for (size_t i = 0; i < choices.count; i++) {
        siege = here;
        try_move(search, number, choices.moves[i]);
    }
}

static bool awaits_turn(uint32_t number, const void *context) {
    const Search *search = context;
    const Node *node = node_of(search, number);
    return !node->snapshot && node->actions < search->fewer_than;
}

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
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
    const Quest *quest = search->quest;
    Finding *finding = &search->finding;
    for (size_t turn = 1; !finding->won || quest->wants_best; turn++) {
        const uint32_t next = frontier_take(&search->views[turn % VIEW_COUNT], awaits_turn, search);
        if (!next) {
            return ENDED_BY_MOVES;
        }
        if (quest->states && finding->states >= quest->states) {
            return ENDED_BY_STATES;
        }
        expand(search, next);
        if (turn % TURNS_BETWEEN_CHECKS) {
            continue;
        }
        if (quest->megabytes && megabytes_needed(search) >= quest->megabytes) {
            return ENDED_BY_MEMORY;
        }
        if (quest->seconds &&
            seconds_on(CLOCK_MONOTONIC) - search->began >= (double)quest->seconds) {
            return ENDED_BY_TIME;
        }
        if (quest->show_progress && turn / TURNS_BETWEEN_CHECKS % CHECKS_BETWEEN_PROGRESS == 0) {
            quest->show_progress(finding);
        }
    }
    return ENDED_BY_WIN;
}

Finding search_room(const SiegeRoom *room, const Quest *quest) {
    play_start(room);
    Search search = {
        .room = room,
        .quest = quest,
        .start = siege,
        .fewer_than = quest->fewer_than ? quest->fewer_than : UINT8_MAX,
        .began = seconds_on(CLOCK_MONOTONIC),
        .processor_began = seconds_on(CLOCK_PROCESS_CPUTIME_ID),
    };
    add_if_new(&search, (Node){0});
    search.finding.ending = run(&search);
    search.finding.seconds = seconds_on(CLOCK_PROCESS_CPUTIME_ID) - search.processor_began;

    free(search.nodes.data);
    free(search.snapshots.data);
    free(search.seen.slots);
    traits_forget(&search.acquaintance);
    for (size_t view = 0; view < VIEW_COUNT; view++) {
        frontier_free(&search.views[view]);
    }
    return search.finding;
}
