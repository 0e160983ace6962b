// The kinds of deed that a room can be said to need.
#ifndef LEVEL_VERBS_H
#define LEVEL_VERBS_H

#include <stdint.h>

typedef enum {
    VERB_DIG,
    VERB_BLOCK,
    VERB_LADDER,
    VERB_BLAST,
    VERB_FUSE,
    VERB_COLLAPSE,
    VERB_COUNT
} Verb;

// A set, with one bit for each.
typedef uint8_t Verbs;
#define VERB_BIT(verb) ((Verbs)(1u << (verb)))

extern const char *const VERB_NAMES[VERB_COUNT];

#endif
