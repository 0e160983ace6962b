// The Workshop's room editor. See docs/workshop.md.
#ifndef SCREENS_WORKSHOP_ROOM_EDITOR_H
#define SCREENS_WORKSHOP_ROOM_EDITOR_H

#include <stdint.h>

// How it came to be opened.
enum {
    EDITOR_FROM_LIST,
    EDITOR_AFTER_TEST,
    EDITOR_AFTER_WIN
};

// Follows overlay_clear. Edits and saves the room of workshop_slot, and returns BENCH_LEAVE, or
// BENCH_TEST if it is valid. `actions` are those of the win. Begins and ends with the picture off.
uint8_t room_editor_edit(uint8_t arrival, uint8_t actions);

#endif
