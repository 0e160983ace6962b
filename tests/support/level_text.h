// Makes level files for a FOLDER_TEST by editing a sound one.
#ifndef SUPPORT_LEVEL_TEXT_H
#define SUPPORT_LEVEL_TEXT_H

#include <stddef.h>

// Replaces every `from`, of which there must be one at least.
const char *replaced(const char *text, const char *from, const char *to);
const char *repeated(const char *text, size_t times);

// One edit, and the one message that it must bring.
typedef struct {
    const char *from, *to;
    const char *place; // "line:column: " and the message's first words
    const char *mend;
} Slip;

// Each must be refused by both `level` and `check`, leaving an older output alone.
void assert_slips_refused(const char *path, const char *text, const Slip *slips, size_t count);

#endif
