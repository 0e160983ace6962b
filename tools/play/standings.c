#include "play/standings.h"

#include "io/memory.h"

#include <stdio.h>
#include <stdlib.h>

// Start from record_open.
typedef struct {
    size_t games, won, lost, met;
    uint32_t *win_ticks, *meeting_ticks; // `won` and `met` of them
} Record;

static Record record_open(size_t most_games) {
    return (Record){.win_ticks = allocate(most_games, sizeof(uint32_t)),
                    .meeting_ticks = allocate(most_games, sizeof(uint32_t))};
}

static void record_add(Record *record, const MatchResult *result, size_t side) {
    record->games++;
    if (result->winner == side) {
        record->win_ticks[record->won++] = result->ticks;
    } else if (result->winner != NO_SIDE) {
        record->lost++;
    }
    if (result->first_blow) {
        record->meeting_ticks[record->met++] = result->first_blow;
    }
}

static int compare_ticks(const void *left, const void *right) {
    const uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static void print_median_time(uint32_t *ticks, size_t count) {
    if (count == 0) {
        printf("%10s", "-");
        return;
    }
    qsort(ticks, count, sizeof *ticks, compare_ticks);
    const uint32_t seconds = ticks[count / 2] / TICKS_PER_SECOND;
    printf("%7u:%02u", seconds / 60, seconds % 60);
}

// Prints its row, if it has any games, and frees it and its label.
static void record_close(Record *record, char *label) {
    if (record->games) {
        printf("%-10s%6zu%6zu%6zu%7zu%6zu%%", label, record->games, record->won, record->lost,
               record->games - record->won - record->lost,
               (100 * record->won + record->games / 2) / record->games);
        print_median_time(record->meeting_ticks, record->met);
        print_median_time(record->win_ticks, record->won);
        putchar('\n');
    }
    free(record->win_ticks);
    free(record->meeting_ticks);
    free(label);
}

static void print_heading(const char *subject) {
    printf("%-10s%6s%6s%6s%7s%7s%10s%10s\n", subject, "games", "won", "lost", "drawn", "wins",
           "meets at", "wins at");
}

static void print_start(const MatchResult *results, size_t count, MapCell start) {
    Record record = record_open(count);
    for (size_t game = 0; game < count; game++) {
        for (size_t side = 0; side < COMMAND_SIDES; side++) {
            const MapCell home = results[game].home[side];
            if (home.x == start.x && home.y == start.y) {
                record_add(&record, &results[game], side);
            }
        }
    }
    record_close(&record, format_text("%d,%d", start.x, start.y));
}

void print_standings(const MatchResult *results, size_t count,
                     const char *const leaders[COMMAND_SIDES]) {
    print_heading("start");
    for (uint8_t y = 0; y < MAP_SIZE; y++) {
        for (uint8_t x = 0; x < MAP_SIZE; x++) {
            print_start(results, count, (MapCell){x, y});
        }
    }
    putchar('\n');
    print_heading("side");
    for (size_t side = 0; side < COMMAND_SIDES; side++) {
        Record record = record_open(count);
        for (size_t game = 0; game < count; game++) {
            record_add(&record, &results[game], side);
        }
        record_close(&record, format_text("%zu %s", side + 1, leaders[side]));
    }
}
