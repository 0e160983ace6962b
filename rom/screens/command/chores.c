#include "screens/command/chores.h"

#include "screens/command/cursor.h"
#include "screens/command/gauges.h"
#include "screens/command/orders.h"
#include "screens/command/player.h"
#include "screens/command/selection.h"
#include "screens/command/words/advice.h"
#include "screens/command/words/prompt.h"
#include "screens/command/words/status.h"

static void look(void) {
    if (player.mode == MODE_POINT) {
        cursor_look();
    }
}

// A pointer cannot reach into another bank.
static void survey(void) {
    advice_survey();
}

static void measure(void) {
    gauge_pieces[GAUGE_SELECTED + player.seat] = player.building;
    gauges_measure();
}

static void watch(void) {
    prompt_watch();
    if (player.mode == MODE_PLACE) {
        player.stale |= STALE_SITE; // units come and go
    }
    status_write_stores();
}

static void (*const CHORES[])(void) = {look, survey, measure, survey, look, survey, watch, survey};

void chore_next(void) {
    player.chore = (player.chore + 1) & (sizeof CHORES / sizeof CHORES[0] - 1);
    CHORES[player.chore]();
}

uint8_t chore_long(void) {
    if (player.stale & STALE_COUNT) {
        player.stale = STALE_BUTTONS | STALE_DETAIL;
        selection_count();
    } else if (player.stale & STALE_BUTTONS) {
        player.stale &= ~STALE_BUTTONS;
        prompt_write_buttons();
    } else if (player.stale & STALE_DETAIL) {
        player.stale &= ~STALE_DETAIL;
        prompt_write_detail();
    } else if (player.stale & STALE_SITE) {
        player.stale &= ~STALE_SITE;
        if (player.mode == MODE_PLACE) {
            site_check();
        }
    } else if (status_advice_due()) {
        status_write_advice();
    } else {
        return 0;
    }
    return 1;
}
