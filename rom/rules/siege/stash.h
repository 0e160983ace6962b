// Where the journal is kept. stash.c is plain RAM; the board that has none uses nes/stash.s.
#ifndef RULES_SIEGE_STASH_H
#define RULES_SIEGE_STASH_H

#include <stdint.h>

#define STASH_ROW 32
#define STASH_RAM_ROWS 151
#define STASH_NAMETABLE_ROWS 26 // those below the status bar

#ifdef BOARD_UNROM
#define STASH_ROWS STASH_NAMETABLE_ROWS
#else
#define STASH_ROWS STASH_RAM_ROWS
#endif

// The place that the next call is about, counted in bytes.
extern uint16_t stash_at;

// Returns where to put this many bytes, which must not cross the end of a row.
uint8_t *stash_open(uint8_t length);
// Returns the bytes from there to the end of the row. It may end a frame or two to get them.
uint8_t *stash_fetch(void);

#endif
