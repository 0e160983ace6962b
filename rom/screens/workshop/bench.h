// What the two editors share: their controls, their tabs and their words. See docs/workshop.md.
#ifndef SCREENS_WORKSHOP_BENCH_H
#define SCREENS_WORKSHOP_BENCH_H

#include <stdint.h>

#include "portable.h"

#define BENCH_MOST_TABS 6
#define BENCH_LINE_TILES 28 // of each line of words
#define BENCH_SPARE_BYTES 8

// What a frame's buttons ask of the editor.
typedef enum {
    BENCH_NOTHING,
    BENCH_PLACE,   // A went down, or is held as the cursor moves
    BENCH_ERASE,   // the same for B
    BENCH_PICK_UP, // choose what is under the cursor; the tray has closed
    BENCH_ADJUST,  // give the chosen setting its next value
    BENCH_TEST,
    BENCH_LEAVE
} BenchAction;

// Bits of bench.stale. The bench sets them, and the editor clears them as it redraws.
#define BENCH_STALE_CHOICE 0x01 // the tab or the thing
#define BENCH_STALE_TRAY 0x02   // it opened or closed, or is open at another tab
#define BENCH_STALE_KEYS 0x04
#define BENCH_STALE_ALL 0x07

// It outlasts a test, and is all zeros when a level is opened from the list.
typedef struct {
    // The editor sets these before bench_begin.
    uint8_t columns, rows; // the cursor stays within them
    uint8_t tabs;          // the last holds settings
    uint8_t things[BENCH_MOST_TABS];

    uint8_t x, y; // the cursor's cell
    uint8_t tab;
    uint8_t thing; // the chosen one in that tab
    uint8_t is_tray_open;
    uint8_t stale;
    uint8_t spare[BENCH_SPARE_BYTES]; // the editor's own
} Bench;

extern Bench bench;

#define bench_is_at_settings() (bench.tab + 1 == bench.tabs)

FAR_BEGIN(BANK_WORKSHOP)

// Closes the tray, makes everything stale, and ignores A and B until they have been let go.
void bench_begin(void);

// Once a frame. Moves the cursor and the choice, with their sounds, and returns a BenchAction.
// The editor sounds the actions.
uint8_t bench_read_pad(void);

// Each writes at the text pen. The tab strip is, for each tab, bench_put_gap(tab) and its name,
// and then bench_put_gap(bench.tabs).
void bench_put_gap(uint8_t tab);
void bench_put_keys(void);

FAR_END

#endif
