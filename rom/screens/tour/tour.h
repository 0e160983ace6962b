// The Tour: a short turn at each game, with a page before it that says what to press.
#ifndef SCREENS_TOUR_H
#define SCREENS_TOUR_H

#include <stdint.h>

#include "portable.h"

#ifdef BOARD_UNROM
#define IS_TOURING 0
#define tour_rewind()
#define tour_time_is_up() 0
#else

enum {
    TOUR_NONE,
    TOUR_COLLAPSE,
    TOUR_BLAST,
    TOUR_BATTLE,
    TOUR_FRONTIER,
    TOUR_WORKSHOP,
    TOUR_END // the closing page
};

#define TOUR_COLLAPSE_ROOM 2 // Undermined
#define TOUR_BLAST_ROOM 3    // Knock Knock
#define TOUR_SEED 1868

extern uint8_t tour_stop;
extern uint8_t tour_seconds_left;
#define IS_TOURING tour_stop
#define tour_rewind() (tour_stop = TOUR_NONE)

FAR_BEGIN(BANK_FRONTIER_PAGES)

// Offers the stop after tour_stop, and lets the player choose another. Returns the one to play,
// whose clock is then set, or TOUR_NONE. The picture is off before and after.
uint8_t tour_page(void);

// Opens the Tour's own expedition, or founds it if none is saved. Returns 0 if there is any other,
// which is for the player to continue or erase.
uint8_t tour_find_expedition(void);

// Runs the stop's clock by this frame's steps. Returns whether it has run out.
uint8_t tour_count_down(void);

// At the pen, in 17 columns.
void tour_write_clock(void);

FAR_END

// For the page: less than two minutes.
void tour_set_clock(uint8_t seconds);

// Call it once in each frame of play.
#define tour_time_is_up() (tour_stop && tour_count_down())

#endif

#endif
