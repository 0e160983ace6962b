// Undo all at once, where there is no frame to keep.
#ifndef SIEGE_UNDO_H
#define SIEGE_UNDO_H

#include "rules/siege/journal.h"
#include "rules/siege/siege.h"

static uint8_t undo(void) {
    if (!journal_open_last())
        return 0;
    while (journal_rewind())
        continue;
    siege_settle_light();
    return 1;
}

#endif
