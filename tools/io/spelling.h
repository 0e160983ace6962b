// Finds the known word that a mistyped one was most likely meant to be.
#ifndef IO_SPELLING_H
#define IO_SPELLING_H

#include <stddef.h>

// Start from {.typed = word}, offer every known word, then read `nearest`.
typedef struct {
    const char *typed;
    const char *nearest;
    size_t distance;
} Spelling;

void spelling_offer(Spelling *spelling, const char *known);

#endif
