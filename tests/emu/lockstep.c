// Repeats the cartridge's calls into the rules on the host, and compares every byte of the state.
//
// usage: lockstep LAYOUT LOG LEVEL...
//
// LAYOUT comes from emu-scripts/layout. Each call in LOG is the line
// "NAME FRAME INPUT_SIZE RESULT_SIZE STATE_SIZE", then those three runs of bytes. A call that
// starts a game has the level as its input, which must be one of the LEVEL files.
#include "io/input.h"
#include "level/level.h"
#include "rules/command/command.h"
#include "rules/frontier/frontier.h"
#include "rules/frontier/ledger/ledger.h"
#include "rules/siege/journal.h"
#include "rules/siege/siege.h"
#include "rules/workshop/map/record.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    NAME_SIZE = 128,
    LINE_SIZE = 256,
    // Fills the state before a game starts, so a byte that the rules forget to set differs.
    POISON = 0xA5
};

typedef struct {
    char name[NAME_SIZE];
    unsigned long frame;
    size_t input_size, result_size, state_size;
    uint8_t input[MAX(COMMAND_SETUP_BYTES, sizeof(Ledger))];
    uint8_t result;
    uint8_t state[sizeof(CommandState) + sizeof(Ledger)];
} Call;

typedef struct {
    const char *name;
    void *state;
    size_t size;
} Game;

static const Game SIEGE = {"siege", &siege, sizeof siege};
static const Game COMMAND = {"command", &command, sizeof command};
static const Game FRONTIER_SAVE = {"ledger", &ledger, sizeof ledger};

static const char *layout_path;
static char **level_paths;
static Call call;

PRINTF_LIKE(1) static _Noreturn void fail(const char *format, ...) {
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s in frame %lu: ", call.name, call.frame);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    exit(EXIT_FAILURE);
}

static bool read_call(FILE *log) {
    char line[LINE_SIZE];
    if (!fgets(line, sizeof line, log))
        return false;
    if (sscanf(line, "%127s %lu %zu %zu %zu", call.name, &call.frame, &call.input_size,
               &call.result_size, &call.state_size) != 5 ||
        call.input_size > sizeof call.input || call.result_size > sizeof call.result ||
        call.state_size > sizeof call.state ||
        fread(call.input, 1, call.input_size, log) != call.input_size ||
        fread(&call.result, 1, call.result_size, log) != call.result_size ||
        fread(call.state, 1, call.state_size, log) != call.state_size)
        fail("the log is damaged");
    return true;
}

// The page before a match chooses the seed, and the opponent of a map that has none of its own.
static void set_up_match(const Level *level) {
    memcpy(&command, call.input, COMMAND_SETUP_BYTES);
    const uint8_t seed = command.level.seed, skill = command.scenario.skill[1];
    command.level = level->map;
    command.level.seed = seed;
    command.scenario = level->scenario;
    if (skill != SKILL_OWN) {
        command.scenario.skill[1] = skill;
    }
}

static void load_level(const Game *game, const void *level, size_t size) {
    memset(game->state, POISON, game->size);
    for (char **path = level_paths; *path; ++path) {
        Level read;
        if (!level_read(*path, &read))
            exit(EXIT_FAILURE);
        if (game == &SIEGE)
            siege.room = read.room;
        else
            set_up_match(&read);
        if (call.input_size == size && memcmp(level, call.input, size) == 0)
            return;
    }
    fail("the cartridge has loaded a level that is none of the level files");
}

static Level workshop_map;
static bool has_workshop_map; // for the next match

static void unpack_workshop_map(void) {
    has_workshop_map =
        map_record_unpack(call.input, &workshop_map.map, &workshop_map.scenario.skill[1]);
    if (!has_workshop_map)
        fail("the cartridge plays a map whose record makes no sense");
}

static void load_workshop_map(void) {
    has_workshop_map = false;
    memset(&command, POISON, sizeof command);
    set_up_match(&workshop_map);
    if (memcmp(&command, call.input, COMMAND_SETUP_BYTES) != 0)
        fail("the cartridge has loaded a map that is not that of its record");
}

static void compare_result(uint8_t result) {
    if (result != call.result)
        fail("the result is %u on the cartridge and %u on the host", call.result, result);
}

static const Game *repeat_call(void) {
    static bool is_workshop_room;
    if (strcmp(call.name, "trial_load") == 0) {
        is_workshop_room = true;
        return &SIEGE;
    }
    if (strcmp(call.name, "siege_lay_out") == 0) {
        if (is_workshop_room) {
            memset(&siege, POISON, sizeof siege);
            memcpy(&siege.room, call.input, sizeof siege.room);
        } else {
            load_level(&SIEGE, &siege.room, sizeof siege.room);
        }
        is_workshop_room = false;
        siege_lay_out();
        return &SIEGE;
    }
    if (strcmp(call.name, "siege_settle_light") == 0) {
        siege_settle_light();
        return &SIEGE;
    }
    if (strcmp(call.name, "siege_step") == 0) {
        siege_step(call.input[0]);
        return &SIEGE;
    }
    if (strcmp(call.name, "journal_begin") == 0) {
        journal_begin(call.input[0]);
        return &SIEGE;
    }
    if (strcmp(call.name, "journal_open_last") == 0) {
        compare_result(journal_open_last());
        return &SIEGE;
    }
    if (strcmp(call.name, "journal_rewind") == 0) {
        compare_result(journal_rewind());
        return &SIEGE;
    }
    if (strcmp(call.name, "map_slot") == 0) {
        unpack_workshop_map();
    } else if (strcmp(call.name, "command_start") == 0) {
        if (has_workshop_map) {
            load_workshop_map();
        } else {
            load_level(&COMMAND, &command, COMMAND_SETUP_BYTES);
        }
        command_start();
    } else if (strcmp(call.name, "frontier_start") == 0) {
        memset(&command, POISON, sizeof command);
        memcpy(&ledger, call.input, sizeof ledger);
        frontier_start();
    } else if (strcmp(call.name, "command_slice") == 0) {
        command_slice();
    } else if (strcmp(call.name, "command_give_order") == 0) {
        memcpy(&command_order, call.input, sizeof command_order);
        compare_result(command_give_order());
    } else {
        fail("the rules have no such entry point");
    }
    return &COMMAND;
}

// Such as "siege.room.cells[37]".
static const char *member_at(const Game *game, size_t offset) {
    static char name[2 * NAME_SIZE];
    char line[LINE_SIZE], path[NAME_SIZE];
    const size_t prefix = strlen(game->name);
    FILE *layout = input_open(layout_path);
    snprintf(name, sizeof name, "byte %zu", offset);
    while (layout && fgets(line, sizeof line, layout)) {
        size_t start, size, element;
        if (sscanf(line, "member %127s %zu %zu %zu", path, &start, &size, &element) == 4 &&
            strncmp(path, game->name, prefix) == 0 && path[prefix] == '.' && offset >= start &&
            offset < start + size) {
            snprintf(name, sizeof name, size > element ? "%s[%zu]" : "%s", path,
                     (offset - start) / element);
            break;
        }
    }
    if (layout)
        fclose(layout);
    return name;
}

static void compare_bytes(const Game *game, const uint8_t *logged) {
    const uint8_t *host = game->state;
    if (memcmp(host, logged, game->size) == 0)
        return;
    size_t offset = 0;
    while (host[offset] == logged[offset])
        ++offset;
    fail("%s is %u on the cartridge and %u on the host", member_at(game, offset), logged[offset],
         host[offset]);
}

// Frontier's ledger follows Command's state.
static void compare_state(const Game *game) {
    const bool has_ledger = game == &COMMAND && IS_FRONTIER;
    if (call.state_size != game->size + (has_ledger ? sizeof ledger : 0))
        fail("the state's size differs between the log and the host");
    compare_bytes(game, call.state);
    if (has_ledger)
        compare_bytes(&FRONTIER_SAVE, call.state + game->size);
}

int main(int argc, char **argv) {
    if (argc < 4) {
        fputs("usage: lockstep LAYOUT LOG LEVEL...\n", stderr);
        return 2;
    }
    layout_path = argv[1];
    level_paths = argv + 3;
    FILE *log = input_open(argv[2]);
    if (!log)
        return EXIT_FAILURE;
    while (read_call(log)) {
        const Game *game = repeat_call();
        if (call.state_size > 0)
            compare_state(game);
    }
    fclose(log);
    return EXIT_SUCCESS;
}
