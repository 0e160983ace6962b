#include "screens/workshop/workshop_screen.h"

#include <string.h>

#include "nes/overlay.h"
#include "nes/probe.h"
#include "nes/sound.h"
#include "rules/progress/slots.h"
#include "rules/siege/siege.h"
#include "screens/workshop/bench.h"
#include "screens/workshop/list.h"
#include "screens/workshop/room/room_editor.h"
#include "screens/workshop/room/trial.h"

WORKSHOP_KEPT_BEGIN
uint8_t workshop_page;
uint8_t workshop_slot;
WORKSHOP_KEPT_END

// Returns whether the room is to be tested.
static uint8_t edit_room(uint8_t arrival) {
    const uint8_t actions = siege.actions;

    overlay_clear();
    return room_editor_edit(arrival, actions) == BENCH_TEST;
}

static uint8_t send_on(uint8_t errand) {
    music_stop();
    overlay_clear();
    outcome = OUTCOME_PLAYING;
    if (errand == ERRAND_TEST_ROOM || errand == ERRAND_PLAY_ROOM) {
        trial_begin();
    }
    return errand;
}

// Returns the next errand.
static uint8_t browse(void) {
    for (;;) {
        switch (list_choose()) {
        case LIST_BACK:
            return ERRAND_LEAVE;
        case LIST_PLAY:
            return workshop_slot == MAP_SLOT ? ERRAND_PLAY_MAP : ERRAND_PLAY_ROOM;
        }
        memset(&bench, 0, sizeof bench);
        if (workshop_slot == MAP_SLOT) {
            return ERRAND_EDIT_MAP;
        }
        if (edit_room(EDITOR_FROM_LIST)) {
            return ERRAND_TEST_ROOM;
        }
    }
}

uint8_t workshop_after(uint8_t errand) {
    workshop_page = WORKSHOP_BUSY;
    music_play(SONG_MAP);
    if (errand == ERRAND_OPEN) {
        workshop_slot = 0;
    } else if (errand == ERRAND_TEST_ROOM &&
               edit_room(outcome == OUTCOME_WON ? EDITOR_AFTER_WIN : EDITOR_AFTER_TEST)) {
        return send_on(ERRAND_TEST_ROOM);
    }
    return send_on(browse());
}
