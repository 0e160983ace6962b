#include "screens/command/chores.h"

#include "rules/command/sun/sun.h"
#include "screens/command/orders/hover.h"
#include "screens/command/orders/orders.h"
#include "screens/command/orders/selection.h"
#include "screens/command/pace.h"
#include "screens/command/player.h"
#include "screens/command/shows/gauges.h"
#include "screens/command/shows/meter.h"
#include "screens/command/words/advice.h"
#include "screens/command/words/guide.h"
#include "screens/command/words/prompt.h"
#include "screens/command/words/status.h"
#include "screens/frontier/ground.h"

#define TURNS_A_READING 32 // of the meter

// A pointer cannot reach into another bank, so each of these has a function here.

static void look(void) {
    if (player.mode == MODE_POINT) {
        hover_look();
        if (IS_FRONTIER) {
            ground_look();
        }
    } else if (player.mode == MODE_PLACE) {
        site_check(); // units come and go
    }
}

static void write_stores(void) {
    status_update();
}

static void watch(void) {
    prompt_watch();
    gauge_measure_own();
}

static void measure(void) {
    gauge_measure_next();
    if (seating == SEATS_ALONE) {
        guide_watch();
    }
}

static void (*const CHORES[])(void) = {look, write_stores, measure, watch};

void chore_next(void) {
    static uint8_t turns[2], turn;
    turn = turns[player.seat] + 1;
    turns[player.seat] = turn;
    // Half as often while the rules are behind.
    if (!(turn & (TURNS_A_READING - 1)) &&
        (slices_owed < SLICES_BEHIND || (turn & TURNS_A_READING))) {
        player.stale |= STALE_METER;
    }
    turn &= sizeof CHORES / sizeof CHORES[0] - 1;
    CHORES[turn]();
    // Frontier's look and its advice each read numbers, which is too much at once.
    if (seating == SEATS_ALONE && (turn || !IS_FRONTIER)) {
        advice_survey();
    }
}

uint8_t chore_stale(void) {
    if (PICKED_BUILDING_HAS_GONE) {
        selection_recount();
    }
    if (!HAS_POWER) {
        player.stale &= ~STALE_METER;
    }
    if (!player.stale) {
        return 0;
    }
    if (player.stale & STALE_SITE) {
        player.stale ^= STALE_SITE;
        if (player.mode == MODE_PLACE) {
            site_check();
        }
    } else if (player.stale & STALE_COUNT) {
        player.stale ^= STALE_COUNT;
        selection_recount();
    } else if (player.stale & STALE_BUTTONS) {
        player.stale ^= STALE_BUTTONS;
        prompt_write_buttons();
    } else if (player.stale & STALE_METER) {
        player.stale ^= STALE_METER;
        meter_read();
    } else if (player.stale & STALE_SELECTION) {
        player.stale ^= STALE_SELECTION;
        prompt_write_selection();
    } else {
        player.stale = 0;
        if (seating == SEATS_ALONE) {
            guide_write_detail();
        }
    }
    return 1;
}
