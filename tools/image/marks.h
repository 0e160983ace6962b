// The tiles or blocks of a picture that the console cannot show, and a copy that points them out.
#ifndef IMAGE_MARKS_H
#define IMAGE_MARKS_H

#include "image/picture.h"
#include "io/memory.h"

// Start from {0}, or with `drawn` set.
typedef struct {
    bool drawn; // whether encode_marks will be called
    size_t count;
    Area first;
    uint8_t *pixels;
} Marks;

// `strays` says which of the indexed picture's entries are at fault there, and may be NULL.
// Returns true for the first mark, which is the one to report.
bool marks_add(Marks *marks, const Picture *picture, Area area,
               const bool strays[MAX_PALETTE_ENTRIES]);
// Whether there is any use in looking for another fault.
bool marks_want_more(const Marks *marks);
// The picture as a PNG, changed only within the marks. There must be one.
void encode_marks(const Marks *marks, const Picture *picture, Bytes *file);
void marks_free(Marks *marks);

#endif
