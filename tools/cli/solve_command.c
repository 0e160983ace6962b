#include "cli/subcommand.h"
#include "io/input.h"
#include "level/level.h"
#include "play/replay_file.h"
#include "play/solver.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    OUTPUT,
    SECONDS,
    STATES,
    MEMORY,
    WITHOUT,
    BEST,
    NEEDS,
    REPLAY,
    UNAIDED,
    NO_PRUNING,
};

enum {
    USUAL_SECONDS = 10,
    USUAL_MEGABYTES = 2048,
    LARGEST_LIMIT = 1000000000,
    // A search for a shortcut gets this many times the states that won, or these at least.
    SHORTCUT_EFFORT = 10,
    SHORTCUT_STATES = 100000,
    SHORTCUT_STATES_IF_RECORDED = 2000000,
};

#define VERB_LIST "dig, block, ladder, blast, fuse and collapse"

static const char *const RAN_OUT_OF[] = {
    [ENDED_BY_MOVES] = "moves",
    [ENDED_BY_TIME] = "time",
    [ENDED_BY_STATES] = "states",
    [ENDED_BY_MEMORY] = "memory",
};

typedef struct {
    const Arguments *arguments;
    const char *path;
    Level level;
    Quest quest;
    Finding finding;
    bool is_recorded;
} Job;

static bool read_limit(const Arguments *arguments, size_t option, size_t *limit) {
    const char *text = arguments->options[option];
    if (!text) {
        return true;
    }
    *limit = strtoul(text, NULL, 10);
    if (text[strspn(text, "0123456789")] || *limit < 1 || *limit > LARGEST_LIMIT) {
        report_usage(arguments, "--%s takes a whole number from 1 to %d, not '%s'",
                     arguments->subcommand->options[option].name, LARGEST_LIMIT, text);
        return false;
    }
    return true;
}

static bool read_verb(const Arguments *arguments, const char *word, Verbs *verbs) {
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        if (strcasecmp(word, VERB_NAMES[verb]) == 0) {
            *verbs |= VERB_BIT(verb);
            return true;
        }
    }
    report_usage(arguments, "unknown verb '%s'; give each --without one of " VERB_LIST, word);
    return false;
}

static void show_progress(const Finding *so_far) {
    fprintf(stderr, "\r%zu states", so_far->states);
    if (so_far->won) {
        fprintf(stderr, ", won in %zu actions", so_far->solution.action_count);
    }
    fputs("\033[K", stderr);
}

static bool read_quest(const Arguments *arguments, Quest *quest) {
    *quest = (Quest){
        .no_pruning = arguments->options[NO_PRUNING] != NULL,
        .wants_best = arguments->options[BEST] != NULL,
        .seconds = arguments->options[STATES] ? 0 : USUAL_SECONDS,
        .megabytes = USUAL_MEGABYTES,
        .show_progress = isatty(STDERR_FILENO) ? show_progress : NULL,
    };
    for (size_t i = 0; i < arguments->repeat_count; i++) {
        if (!read_verb(arguments, arguments->repeats[i], &quest->without)) {
            return false;
        }
    }
    return read_limit(arguments, SECONDS, &quest->seconds) &&
           read_limit(arguments, STATES, &quest->states) &&
           read_limit(arguments, MEMORY, &quest->megabytes);
}

static bool check_usage(const Arguments *arguments) {
    static const size_t REPLAY_FILES[] = {OUTPUT, REPLAY};
    for (size_t i = 0; i < COUNT_OF(REPLAY_FILES); i++) {
        const char *path = arguments->options[REPLAY_FILES[i]];
        if (path && !is_replay_path(path)) {
            report_usage(arguments, "the name '%s' must end in .fm2 or .pad", path);
            return false;
        }
    }
    if (arguments->options[REPLAY] &&
        (arguments->options[WITHOUT] || arguments->options[UNAIDED])) {
        report_usage(arguments, "--replay cannot go with --without or --unaided");
        return false;
    }
    return true;
}

static void search(const Job *job, const Quest *quest, Finding *finding) {
    fflush(stdout);
    solve_room(&job->level.room, quest, finding);
    if (quest->show_progress) {
        fputs("\r\033[K", stderr);
    }
}

static void print_actions(const Solution *solution) {
    Bytes text = {0};
    for (size_t i = 0; i < solution->action_count; i++) {
        bytes_print(&text, "%s", i ? "; " : "");
        describe_action(&solution->actions[i], &text);
    }
    bytes_push(&text, '\0');
    puts(solution->action_count ? (const char *)text.data : "no action");
    free(text.data);
}

static void print_solution(const Solution *solution) {
    printf("solution: ");
    print_actions(solution);
    printf("actions: %zu\n", solution->action_count);
    printf("actions, a straight tunnel counting once: %zu\n", solution_count_ideas(solution));
    printf("verbs:%s", solution->verbs ? "" : " none");
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        if (solution->verbs & VERB_BIT(verb)) {
            printf(" %s", VERB_NAMES[verb]);
        }
    }
    printf("\nsteps: %zu\n", solution->pads.size);
}

static void print_effort(const Finding *finding) {
    printf("states: %zu\n", finding->states);
    printf("states a second: %.0f\n", (double)finding->states / MAX(finding->seconds, 1e-6));
    fflush(stdout);
}

static ExitStatus report_no_way(const Job *job) {
    static const char *const MENDS[] = {
        [ENDED_BY_MOVES] = "change the room, or try --no-pruning",
        [ENDED_BY_TIME] = "allow more with --seconds",
        [ENDED_BY_STATES] = "allow more with --states",
        [ENDED_BY_MEMORY] = "allow more with --memory",
    };
    const Ending ending = job->finding.ending;
    const bool is_final = ending == ENDED_BY_MOVES && job->quest.no_pruning;
    print_effort(&job->finding);
    report_file(job->path, "no way found: ran out of %s%s; %s", RAN_OUT_OF[ending],
                is_final ? ", with pruning off" : "", is_final ? "change the room" : MENDS[ending]);
    return EXIT_NO_WAY;
}

// Returns a path for the caller to free, or NULL.
static char *find_recording(const Job *job) {
    const char *const *options = job->arguments->options;
    if (options[REPLAY]) {
        return format_text("%s", options[REPLAY]);
    }
    char *path = format_text("%.*s.fm2", (int)(strrchr(job->path, '.') - job->path), job->path);
    const bool is_output = options[OUTPUT] && is_same_file(options[OUTPUT], path);
    if (options[UNAIDED] || options[WITHOUT] || is_output || access(path, F_OK) != 0) {
        free(path);
        return NULL;
    }
    return path;
}

static void report_lost_recording(const Job *job, const char *path) {
    static const char *const FATES[] = {
        [FATE_STAYS] = "the sapper is still in the room",
        [FATE_DIES] = "the sapper dies",
        [FATE_PAUSES] = "Start pauses the game",
        [FATE_UNDOES] = "Select+Left asks for undo",
    };
    const Solution *solution = &job->finding.solution;
    report_file(
        path,
        "does not win %s: %s after %zu steps and %zu actions; %srecord it again without "
        "undo or pause",
        job->path, FATES[solution->fate], solution->pads.size, solution->action_count,
        job->arguments->options[REPLAY]
            ? ""
            : "if the room has changed, remove this movie or search with --unaided; otherwise ");
}

static bool verify_recording(Job *job, const char *path) {
    const char *output = job->arguments->options[OUTPUT];
    Bytes pads = {0};
    Solution *solution = &job->finding.solution;
    if ((!output || outputs_spare(output, path)) && replay_read(path, &pads)) {
        job->finding.won = solution_replay(&job->level.room, &pads, solution);
        if (job->finding.won) {
            printf("recorded: %s was replayed, and wins\n", path);
        } else {
            report_lost_recording(job, path);
        }
    }
    free(pads.data);
    return job->finding.won;
}

static ExitStatus win_room(Job *job) {
    char *recording = find_recording(job);
    job->is_recorded = recording != NULL;
    const bool is_sound = !recording || verify_recording(job, recording);
    free(recording);
    if (!is_sound) {
        return EXIT_BAD_INPUT;
    }
    if (!job->is_recorded || job->quest.wants_best) {
        search(job, &job->quest, &job->finding);
    }
    if (!job->finding.won) {
        return report_no_way(job);
    }
    print_solution(&job->finding.solution);
    if (job->quest.wants_best) {
        printf("fewer actions: none found; ran out of %s\n", RAN_OUT_OF[job->finding.ending]);
    }
    if (job->finding.states) {
        print_effort(&job->finding);
    }
    return EXIT_DONE;
}

static ExitStatus check_need(const Job *job, Verb verb) {
    Quest quest = job->quest;
    quest.without |= VERB_BIT(verb);
    quest.wants_best = false;
    quest.seconds = 0;
    quest.states = job->is_recorded
                       ? SHORTCUT_STATES_IF_RECORDED
                       : MAX(SHORTCUT_EFFORT * job->finding.states_to_win, SHORTCUT_STATES);
    Finding finding = {0};
    search(job, &quest, &finding);
    printf("without %s: ", VERB_NAMES[verb]);
    if (finding.won) {
        printf("won by ");
        print_actions(&finding.solution);
    } else {
        printf("no way found; ran out of %s after %zu states\n", RAN_OUT_OF[finding.ending],
               finding.states);
    }
    fflush(stdout);
    free(finding.solution.pads.data);
    if (finding.won) {
        report_file(job->path, "the room does not need %s; close the shortcut, or change 'needs:'",
                    VERB_NAMES[verb]);
        return EXIT_BAD_INPUT;
    }
    if (finding.ending == ENDED_BY_MEMORY) {
        report_file(job->path, "the search without %s ran out of memory; allow more with --memory",
                    VERB_NAMES[verb]);
        return EXIT_NO_WAY;
    }
    return EXIT_DONE;
}

static ExitStatus check_needs(const Job *job) {
    if (!job->level.needs) {
        puts("needs: the room names none");
    }
    ExitStatus status = EXIT_DONE;
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        if (job->level.needs & VERB_BIT(verb)) {
            const ExitStatus verdict = check_need(job, verb);
            status = status == EXIT_DONE ? verdict : status;
        }
    }
    return status;
}

static ExitStatus solve(const Arguments *arguments, Outputs *outputs) {
    Job job = {.arguments = arguments, .path = arguments->inputs[0]};
    if (!check_usage(arguments) || !read_quest(arguments, &job.quest)) {
        return EXIT_BAD_USAGE;
    }
    if (!level_read(job.path, &job.level)) {
        return EXIT_BAD_INPUT;
    }
    if (job.level.kind != LEVEL_ROOM) {
        report_file(job.path, "this is a Command map; name a Siege .room");
        return EXIT_BAD_INPUT;
    }
    ExitStatus status = win_room(&job);
    if (status == EXIT_DONE && arguments->options[NEEDS]) {
        status = check_needs(&job);
    }
    if (status == EXIT_DONE && arguments->options[OUTPUT]) {
        Bytes text = {0};
        replay_encode(arguments->options[OUTPUT], &job.finding.solution, &text);
        outputs_add(outputs, arguments->options[OUTPUT], text.data, text.size);
        free(text.data);
    }
    free(job.finding.solution.pads.data);
    return status;
}

const Subcommand SOLVE_SUBCOMMAND = {
    .name = "solve",
    .usage = "IN.room [-o OUT.fm2] [OPTION]...",
    .summary = "Search for a way to win a Siege room",
    .details = "A movie IN.fm2 beside the room is replayed and verified instead.\n"
               "The verbs are " VERB_LIST ".\n"
               "Exit status 3: no way was found.\n",
    .options =
        {
            [OUTPUT] = {"output", "FILE", "the solution: an FCEUX .fm2 or a .pad replay", 'o'},
            [SECONDS] = {"seconds", "N", "give up after this long (10, or never with --states)"},
            [STATES] = {"states", "N", "give up after this many; every run is then the same"},
            [MEMORY] = {"memory", "N", "give up at this many megabytes (2048)"},
            [WITHOUT] = {"without", "VERB", "forbid a verb; may be repeated", .repeats = true},
            [BEST] = {"best", NULL, "go on to the limit, looking for fewer actions"},
            [NEEDS] = {"needs", NULL, "then search without each verb that the room needs"},
            [REPLAY] = {"replay", "FILE", "verify this .fm2 or .pad instead of searching"},
            [UNAIDED] = {"unaided", NULL, "search even if a movie is beside the room"},
            [NO_PRUNING] = {"no-pruning", NULL, "try every move, and merge only equal states"},
        },
    .run = solve,
};
