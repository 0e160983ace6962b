// Places in level text and, for text that was made from another kind of file, what each came from.
#ifndef LEVEL_ORIGINS_H
#define LEVEL_ORIGINS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t line, column;
} Place;

static inline bool comes_before(Place a, Place b) {
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

typedef struct Origins Origins;

Origins *origins_new(void);
// Says what the text is from `place` to the end of its line, as in "layer 'Ground', cell 3,4".
// Places come in the order of the text. It takes the name, and frees it.
void origins_add(Origins *origins, Place place, char *name);
// Returns NULL for a place that has no name.
const char *origins_find(const Origins *origins, Place place);
void origins_free(Origins *origins);

#endif
