// The room editor's bar: its tabs, the chosen thing or a message, and what the buttons do.
#ifndef SCREENS_WORKSHOP_ROOM_WORDS_H
#define SCREENS_WORKSHOP_ROOM_WORDS_H

#include "rules/siege/room.h"

typedef enum {
    SAY_CHOICE,
    SAY_ON_START,
    SAY_TOO_MANY,
    SAY_NOTHING_HERE,
    SAY_FLAW,  // the detail is what room_draft_flaw returned
    SAY_SOLVED // and here the actions that it took
} RoomSaying;

// With the picture off, after easel_open: writes and shows it all.
void room_words_open(void);

// A message stays until the next call. The words are written later.
void room_words_say(uint8_t saying, uint8_t detail);
void room_words_renew(uint8_t stale); // takes bench.stale

// Writes and sends some of what is out of date. A frame is quiet if it has made no change.
void room_words_update(uint8_t is_quiet);

// Each writes at the text pen.
void room_words_put_flaw(uint8_t flaw);
void room_words_put_settings(const SiegeRoom *room);

#endif
