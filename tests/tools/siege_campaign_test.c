// usage: build/tests/tools/siege_campaign_test [ROOM]...
// Holds the rooms in levels/siege to what the campaign promises. Given rooms, it checks each of
// those and leaves out the counts. The searches run in the optimised `kohei`.
#include "level/level.h"
#include "play/replay_file.h"

#include <glob.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    CAMPAIGN_ROOMS = 40,
    LEAST_UNAIDED = 30,
    UNAIDED_STATES = 500000, // under ten seconds in the slowest room
    LEAST_DEEP = 15,
    DEEP_ACTIONS = 10,
    LEAST_COMPO_ROOMS = 16,
    TWIN_PERCENT = 90,    // of their features that two rooms may not share
    TELLING_ACTIONS = 3,  // a solution this long is the same one even when it is shifted
    START_FEATURE = 0x40, // above every kind of cell
    DEFENDER_FEATURE = 0x80,
};

typedef struct {
    const char *path;
    Level level;
    uint8_t features[SIEGE_CELLS]; // 0 for air and bedrock
    Solution best;
    size_t ideas; // the fewest, in its replay or the solver's win
} Room;

static int failures;

PRINTF_LIKE(2) static bool check(bool holds, const char *format, ...) {
    va_list values;
    va_start(values, format);
    printf("%s ", holds ? "ok" : "not ok");
    vprintf(format, values);
    printf("\n");
    fflush(stdout);
    va_end(values);
    failures += !holds;
    return holds;
}

static void find_features(Room *room) {
    const SiegeRoom *plan = &room->level.room;
    for (size_t cell = 0; cell < SIEGE_CELLS; cell++) {
        room->features[cell] = plan->cells[cell] == CELL_BEDROCK ? CELL_AIR : plan->cells[cell];
    }
    room->features[plan->start] = START_FEATURE;
    for (size_t i = 0; i < plan->defender_count; i++) {
        room->features[plan->defender_cell[i]] = DEFENDER_FEATURE | plan->defender_kind[i];
    }
}

static void check_replay(Room *room) {
    const char *name = basename(room->path);
    char *path = format_text("tests/replays/siege/%.*s.pad", (int)strcspn(name, "."), name);
    Bytes pads = {0};
    const bool wins =
        replay_read(path, &pads) && solution_replay(&room->level.room, &pads, &room->best);
    check(wins && room->best.action_count == room->level.room.par,
          "%s wins at par %d (%zu actions)", path, room->level.room.par, room->best.action_count);
    room->ideas = solution_count_ideas(&room->best);
    free(room->best.pads.data);
    free(pads.data);
    free(path);
}

// True if the search won with no recording.
static bool check_search(Room *room) {
    char *command = format_text("\"${BUILD:-build}\"/kohei solve --needs --states %d '%s' 2>&1",
                                UNAIDED_STATES, room->path);
    FILE *output = popen(command, "r");
    char line[LINE_MAX];
    int actions = -1;
    size_t ideas = SIZE_MAX;
    bool is_recorded = false;
    while (fgets(line, sizeof line, output)) {
        sscanf(line, "actions: %d", &actions);
        sscanf(line, "actions, a straight tunnel counting once: %zu", &ideas);
        is_recorded |= strstr(line, "recorded: ") == line;
        printf("    %s", line);
    }
    check(pclose(output) == 0, "%s is won, and not without a verb that it needs", room->path);
    if (actions >= 0) {
        check(actions >= room->level.room.par, "%s: the solver does not beat par", room->path);
        check(ideas != SIZE_MAX, "%s: its tunnels are counted", room->path);
        room->ideas = MIN(room->ideas, ideas);
    }
    free(command);
    return actions >= 0 && !is_recorded;
}

typedef struct {
    bool mirrors;
    int across, down;
} Shift;

static int shifted(uint8_t cell, Shift shift) {
    const int column = shift.across + (shift.mirrors ? SIEGE_COLUMNS - 1 - SIEGE_COLUMN(cell)
                                                     : SIEGE_COLUMN(cell));
    const int row = shift.down + SIEGE_ROW(cell);
    const bool inside = column >= 0 && column < SIEGE_COLUMNS && row >= 0 && row < SIEGE_ROWS;
    return inside ? SIEGE_CELL(column, row) : SIEGE_OUTSIDE;
}

// What is shifted out of either room is not held against the match, up to a half.
static bool look_alike(const Room *one, const Room *other, Shift shift) {
    int shared = 0, compared = 0, in_all = 0;
    for (uint8_t cell = 0; cell < SIEGE_CELLS; cell++) {
        const int there = shifted(cell, shift);
        in_all += (one->features[cell] != 0) + (other->features[cell] != 0);
        if (there != SIEGE_OUTSIDE && (one->features[cell] || other->features[there])) {
            compared++;
            shared += one->features[cell] == other->features[there];
        }
    }
    return 4 * shared >= in_all && 100 * shared >= TWIN_PERCENT * compared;
}

static bool play_alike(const Room *one, const Room *other, Shift shift) {
    const Solution *ours = &one->best, *theirs = &other->best;
    bool alike = ours->action_count == theirs->action_count &&
                 (solution_count_ideas(ours) >= TELLING_ACTIONS || (!shift.across && !shift.down));
    for (size_t i = 0; alike && i < ours->action_count; i++) {
        alike = ours->actions[i].deed == theirs->actions[i].deed &&
                shifted(ours->actions[i].cell, shift) == theirs->actions[i].cell;
    }
    return alike;
}

typedef bool Likeness(const Room *one, const Room *other, Shift shift);

static bool alike_somehow(const Room *one, const Room *other, Likeness *alike) {
    for (int down = 1 - SIEGE_ROWS; down < SIEGE_ROWS; down++) {
        for (int across = 1 - SIEGE_COLUMNS; across < SIEGE_COLUMNS; across++) {
            if (alike(one, other, (Shift){false, across, down}) ||
                alike(one, other, (Shift){true, across, down})) {
                return true;
            }
        }
    }
    return false;
}

static void check_distinct(const Room *rooms, size_t count, Likeness *alike, const char *claim) {
    bool distinct = true;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            if (alike_somehow(&rooms[j], &rooms[i], alike)) {
                printf("    %s and %s\n", rooms[j].path, rooms[i].path);
                distinct = false;
            }
        }
    }
    check(distinct, "%s", claim);
}

static void check_planted_twin_is_seen(const Room *room) {
    Room twin = {.best = room->best};
    for (uint8_t cell = 0; cell < SIEGE_CELLS; cell++) {
        const int there = shifted(cell, (Shift){true, 1, 0});
        if (there != SIEGE_OUTSIDE) {
            twin.features[there] = room->features[cell];
        }
    }
    for (size_t i = 0; i < twin.best.action_count; i++) {
        twin.best.actions[i].cell =
            (uint8_t)shifted(room->best.actions[i].cell, (Shift){true, 0, 0});
    }
    check(alike_somehow(room, &twin, look_alike) && alike_somehow(room, &twin, play_alike),
          "a planted copy of %s is seen for what it is", room->path);
}

static void check_compo_list(const Room *rooms, size_t count) {
    FILE *list = fopen("levels/siege/compo.list", "r");
    char name[NAME_MAX + 1];
    size_t listed = 0, next = 0;
    Verbs needs = 0;
    bool has_night = false, is_in_order = true;
    while (list && is_in_order && fscanf(list, "%255s", name) == 1) {
        while (next < count && strcmp(basename(rooms[next].path), name) != 0) {
            next++;
        }
        is_in_order = next < count;
        if (is_in_order) {
            const Level *level = &rooms[next++].level;
            listed++;
            needs |= level->needs;
            has_night |= level->room.sky == SKY_NIGHT;
        }
    }
    if (list) {
        fclose(list);
    }
    check(is_in_order, "compo.list names shipped rooms, each once and in order");
    check(listed >= LEAST_COMPO_ROOMS, "it has %d or more (%zu)", LEAST_COMPO_ROOMS, listed);
    check(needs & VERB_BIT(VERB_COLLAPSE), "one of them needs a collapse");
    check(needs & VERB_BIT(VERB_FUSE), "one of them needs a fuse");
    check(has_night, "one of them is at night");
}

static void check_rooms(char **paths, size_t count, bool is_whole) {
    Room *rooms = allocate(count, sizeof *rooms);
    size_t unaided = 0, deep = 0;
    for (size_t i = 0; i < count; i++) {
        Room *room = &rooms[i];
        room->path = paths[i];
        if (!level_read(room->path, &room->level)) {
            check(false, "%s can be read", room->path);
            continue;
        }
        find_features(room);
        if (strncmp(basename(room->path), "01-", strlen("01-")) != 0) {
            check(room->level.needs, "%s names what it needs", room->path);
        }
        check_replay(room);
        unaided += check_search(room);
        deep += room->ideas >= DEEP_ACTIONS;
    }
    check_planted_twin_is_seen(&rooms[0]);
    check_distinct(rooms, count, look_alike, "no room is another shifted or mirrored");
    check_distinct(rooms, count, play_alike, "no two rooms share a solution");
    if (is_whole) {
        check(count == CAMPAIGN_ROOMS, "there are %d rooms (%zu)", CAMPAIGN_ROOMS, count);
        check(unaided >= LEAST_UNAIDED, "%d or more are solved unaided (%zu)", LEAST_UNAIDED,
              unaided);
        check(deep >= LEAST_DEEP, "%d or more need %d actions (%zu)", LEAST_DEEP, DEEP_ACTIONS,
              deep);
        check_compo_list(rooms, count);
    }
    free(rooms);
}

int main(int argc, char **argv) {
    glob_t shipped;
    if (argc > 1) {
        check_rooms(argv + 1, (size_t)argc - 1, false);
    } else if (check(glob("levels/siege/*.room", 0, NULL, &shipped) == 0, "levels/siege is here")) {
        check_rooms(shipped.gl_pathv, shipped.gl_pathc, true);
        globfree(&shipped);
    }
    return failures > 0;
}
