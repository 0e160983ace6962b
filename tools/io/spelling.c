#include "io/spelling.h"

#include <ctype.h>
#include <string.h>
#include <sys/param.h>

enum {
    LETTERS_COMPARED = 32
};

// Counts the letters to add, drop, change or swap with a neighbour, ignoring case.
static size_t edit_distance(const char *from, const char *to) {
    const size_t rows = strnlen(from, LETTERS_COMPARED);
    const size_t columns = strnlen(to, LETTERS_COMPARED);
    size_t cost[LETTERS_COMPARED + 1][LETTERS_COMPARED + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const size_t change =
                tolower((unsigned char)from[i - 1]) != tolower((unsigned char)to[j - 1]);
            cost[i][j] = MIN(cost[i - 1][j - 1] + change, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

void spelling_offer(Spelling *spelling, const char *known) {
    const size_t distance = edit_distance(spelling->typed, known);
    if (!spelling->nearest || distance < spelling->distance) {
        spelling->nearest = known;
        spelling->distance = distance;
    }
}
