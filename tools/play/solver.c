#include "play/solver.h"

#include <stdlib.h>
#include <sys/param.h>
#include <time.h>

enum {
    FIRST_ROUND_STATES = 20000,
    ROUND_GROWTH = 3,
    ANY_STRAYS = UINT8_MAX,
};

static const double SECONDS_BETWEEN_PROGRESS = 0.25;

typedef struct {
    const SiegeRoom *room;
    const Quest *quest;
    Finding *finding;
    double began, progress_shown;
    bool is_late;
} Solver;

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool has_time(size_t states, void *context) {
    Solver *solver = context;
    const Quest *quest = solver->quest;
    const double elapsed = seconds_on(CLOCK_MONOTONIC) - solver->began;
    if (quest->show_progress && elapsed >= solver->progress_shown + SECONDS_BETWEEN_PROGRESS) {
        Finding so_far = *solver->finding;
        so_far.states += states;
        quest->show_progress(&so_far);
        solver->progress_shown = elapsed;
    }
    solver->is_late = quest->seconds && elapsed >= (double)quest->seconds;
    return !solver->is_late;
}

static size_t states_left(const Solver *solver) {
    const size_t limit = solver->quest->states;
    return limit ? limit - MIN(limit, solver->finding->states) : SIZE_MAX;
}

static Ending search(Solver *solver, uint8_t strays, size_t states) {
    Finding *finding = solver->finding;
    const Brief brief = {
        .without = solver->quest->without,
        .no_pruning = solver->quest->no_pruning,
        .rival = finding->won ? &finding->solution : NULL,
        .strays = strays,
        .states = MIN(states, states_left(solver)),
        .megabytes = solver->quest->megabytes ? solver->quest->megabytes : SIZE_MAX,
        .has_time = has_time,
        .context = solver,
    };
    const Outcome outcome = search_room(solver->room, &brief);
    finding->states += outcome.states;
    if (outcome.ending == ENDED_BY_WIN) {
        free(finding->solution.pads.data);
        finding->solution = outcome.solution;
        finding->won = true;
    }
    return outcome.ending;
}

// Drops the idle actions of a win, by searching again among its own.
static void tidy(Solver *solver) {
    while (search(solver, 0, FIRST_ROUND_STATES) == ENDED_BY_WIN) {
    }
}

// A better win is often the old one with an action or two changed, so searches near it alternate
// with free ones. Each round that finds none is followed by a longer one.
static Ending better(Solver *solver) {
    static const uint8_t STRAYS[] = {1, 2, ANY_STRAYS};
    size_t states = FIRST_ROUND_STATES, first_open = 0;
    for (size_t i = 0;;) {
        const bool is_free = STRAYS[i] == ANY_STRAYS;
        const Ending ending = search(solver, STRAYS[i], is_free ? 2 * states : states);
        if (ending == ENDED_BY_WIN) {
            tidy(solver);
            i = first_open = 0;
        } else if (solver->is_late || ending == ENDED_BY_MEMORY) {
            return solver->is_late ? ENDED_BY_TIME : ending;
        } else if (is_free && ending == ENDED_BY_MOVES) {
            return ENDED_BY_MOVES;
        } else if (!states_left(solver)) {
            return ENDED_BY_STATES;
        } else if (is_free) {
            states *= ROUND_GROWTH;
            i = first_open;
        } else {
            i++;
            first_open = ending == ENDED_BY_MOVES ? i : first_open;
        }
    }
}

void solve_room(const SiegeRoom *room, const Quest *quest, Finding *finding) {
    const double processor_began = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    Solver solver = {room, quest, finding, .began = seconds_on(CLOCK_MONOTONIC)};
    if (!finding->won) {
        finding->ending = search(&solver, ANY_STRAYS, SIZE_MAX);
        finding->states_to_win = finding->states;
    }
    if (finding->won) {
        tidy(&solver);
    }
    if (finding->won && quest->wants_best) {
        finding->ending = better(&solver);
    }
    finding->seconds = seconds_on(CLOCK_PROCESS_CPUTIME_ID) - processor_began;
}
