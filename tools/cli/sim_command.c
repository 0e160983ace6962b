#include "cli/subcommand.h"
#include "image/png_file.h"
#include "io/spelling.h"
#include "level/level.h"
#include "level/scenario_text.h"
#include "play/series.h"
#include "play/standings.h"
#include "play/trails_picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEED,
    SIDES,
    MINUTES,
    GAMES,
    PNG,
};

enum {
    USUAL_MINUTES = 30,
    MOST_MINUTES = 1000,
    LARGEST_SEED = 1000000000,
};

// In --sides, for the opponent that the map describes.
#define OWN_SKILL_NAME "map"

// What the options ask for, before the map is read.
typedef struct {
    uint32_t seed, minutes, games;
    uint8_t skill[COMMAND_SIDES]; // SKILL_OWN for the map's
} Request;

static const char *skill_name(uint8_t skill) {
    return skill == SKILL_OWN ? OWN_SKILL_NAME : SKILL_NAMES[skill];
}

static bool read_number(const Arguments *arguments, size_t option, uint32_t least, uint32_t most,
                        uint32_t *number) {
    const char *text = arguments->options[option];
    if (!text) {
        return true;
    }
    const unsigned long read = strtoul(text, NULL, 10);
    if (text[strspn(text, "0123456789")] || read < least || read > most) {
        report_usage(arguments, "--%s takes a whole number from %u to %u, not '%s'",
                     arguments->subcommand->options[option].name, least, most, text);
        return false;
    }
    *number = (uint32_t)read;
    return true;
}

static bool read_skill(const Arguments *arguments, const char *word, Skill last, uint8_t *skill) {
    Spelling spelling = {.typed = word};
    for (*skill = SKILL_IDLE; *skill <= last; ++*skill) {
        if (strcasecmp(word, skill_name(*skill)) == 0) {
            return true;
        }
        spelling_offer(&spelling, skill_name(*skill));
    }
    if (strcasecmp(word, OWN_SKILL_NAME) == 0) {
        report_usage(arguments,
                     "unknown side '%s' in first place; only the second can be the map's", word);
        return false;
    }
    report_usage(arguments, "unknown side '%s' (the nearest is '%s')", word, spelling.nearest);
    return false;
}

static bool read_sides(const Arguments *arguments, uint8_t skill[COMMAND_SIDES]) {
    const char *text = arguments->options[SIDES];
    if (!text) {
        return true;
    }
    const char *comma = strchr(text, ',');
    if (!comma || comma == text || !comma[1] || strchr(comma + 1, ',')) {
        report_usage(arguments,
                     "--sides takes two of idle, easy, normal and hard, as in "
                     "hard,easy, not '%s'",
                     text);
        return false;
    }
    char *first = format_text("%.*s", (int)(comma - text), text);
    const bool ok = read_skill(arguments, first, SKILL_HARD, &skill[0]) &&
                    read_skill(arguments, comma + 1, SKILL_OWN, &skill[1]);
    free(first);
    return ok;
}

static bool read_request(const Arguments *arguments, Request *request) {
    *request = (Request){.minutes = USUAL_MINUTES, .games = 1, .skill = {SKILL_NORMAL, SKILL_OWN}};
    return read_number(arguments, SEED, 0, LARGEST_SEED, &request->seed) &&
           read_number(arguments, MINUTES, 1, MOST_MINUTES, &request->minutes) &&
           read_number(arguments, GAMES, 1, COMMAND_SIDES * MATCH_SEEDS, &request->games) &&
           read_sides(arguments, request->skill);
}

static bool read_map(const char *path, Level *level) {
    return level_read(path, level) &&
           (level->kind == LEVEL_MAP ||
            report_file(path,
                        "only a Command .map can be simulated; try 'kohei solve' for a room"));
}

static Series plan_series(const Arguments *arguments, const Request *request, const Level *level) {
    Series series = {
        .map = level->map,
        .scenario = level->scenario,
        .first_seed = arguments->options[SEED] ? request->seed : level->map.seed,
        .tick_limit = request->minutes * TICKS_PER_MINUTE,
    };
    uint8_t *skill = series.scenario.skill;
    skill[0] = request->skill[0];
    if (request->skill[1] != SKILL_OWN) {
        skill[1] = request->skill[1];
    } else if (!level->names_opponent && !arguments->options[SIDES]) {
        skill[1] = SKILL_NORMAL;
    }
    return series;
}

static void print_result(const MatchResult *result) {
    static const char *const WINNERS[] = {"1", "2", [NO_SIDE] = "none"};
    printf("winner: %s\nticks: %u\n", WINNERS[result->winner], result->ticks);
}

static void play_series(const Arguments *arguments, const Series *series, uint32_t games,
                        const MatchWatcher *watcher) {
    const char *const leaders[] = {skill_name(series->scenario.skill[0]),
                                   skill_name(series->scenario.skill[1])};
    MatchResult *results = allocate(games, sizeof *results);
    for (uint32_t game = 0; game < games; game++) {
        results[game] = play_game(series, game, watcher);
    }
    if (arguments->options[GAMES]) {
        print_standings(results, games, leaders);
    } else {
        print_result(results);
    }
    free(results);
}

static bool add_picture(const char *path, const CommandLevel *map, const Trails *trails,
                        Outputs *outputs) {
    Picture picture = trails_picture(path, map, trails);
    Bytes file = {0};
    const bool ok = encode_png(&picture, 0, &file);
    if (ok) {
        outputs_add(outputs, path, file.data, file.size);
    }
    free(file.data);
    picture_free(&picture);
    return ok;
}

static ExitStatus run(const Arguments *arguments, Outputs *outputs) {
    Request request;
    if (!read_request(arguments, &request)) {
        return EXIT_BAD_USAGE;
    }
    Level level;
    if (!read_map(arguments->inputs[0], &level)) {
        return EXIT_BAD_INPUT;
    }
    const Series series = plan_series(arguments, &request, &level);
    if (request.games > series_length(&series)) {
        return report_usage(arguments, "this map has only %u different games; ask for no more",
                            series_length(&series));
    }
    const char *png_path = arguments->options[PNG];
    Trails *trails = allocate(1, sizeof *trails);
    const MatchWatcher watcher = trails_watcher(trails);
    play_series(arguments, &series, request.games, png_path ? &watcher : NULL);
    const bool ok = !png_path || add_picture(png_path, &level.map, trails, outputs);
    free(trails);
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Subcommand SIM_SUBCOMMAND = {
    .name = "sim",
    .usage = "IN.map [OPTION]...",
    .summary = "Let the computer play a Command map against itself",
    .details = "Prints 'winner: 1', '2' or 'none', and 'ticks: N'; a second is 20 ticks.\n"
               "A side is idle, easy, normal or hard. The second may be 'map', the map's own\n"
               "opponent, which is the default if it has one.\n"
               "--games plays each seed twice, swapping the camps, unless the map is a mission.\n",
    .options =
        {
            [SEED] = {.name = "seed",
                      .value = "N",
                      .help = "deals the starts and the luck (default: the map's)"},
            [SIDES] = {.name = "sides",
                       .value = "A,B",
                       .help = "who leads each side (default normal,normal)"},
            [MINUTES] = {.name = "minutes",
                         .value = "N",
                         .help = "game time after which nobody has won (default 30)"},
            [GAMES] = {.name = "games",
                       .value = "N",
                       .help = "play so many, and print a table of results by start"},
            [PNG] = FILE_OPTION("png", "draw where units walked, built and died"),
        },
    .run = run,
};
