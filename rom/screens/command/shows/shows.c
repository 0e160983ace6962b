#include "screens/command/shows/shows.h"

#include "nes/frame.h"
#include "rules/command/sun/sun.h"
#include "screens/command/pace.h"
#include "screens/command/shows/ambience.h"
#include "screens/command/shows/effects.h"
#include "screens/command/shows/events.h"
#include "screens/command/shows/frontier_events.h"
#include "screens/command/shows/gauges.h"
#include "screens/command/shows/mine_light.h"
#include "screens/command/shows/omens.h"
#include "screens/command/shows/shake.h"

void shows_open(void) {
    shake_frames[0] = shake_frames[1] = 0;
    gauges_open();
    events_open();
    omens_open();
    mine_light_open();
}

void shows_follow(void) {
    static uint8_t tick, steps;
    if (tick != command.tick) {
        tick = command.tick;
        events_tick();
        if (IS_FRONTIER) {
            frontier_music_tick();
        } else {
            mine_light_tick();
        }
    }
    events_read();
    for (steps = frame_steps; steps; --steps) {
        effects_advance();
    }
    if (HAS_SUN_OR_POWER) {
        omens_update();
    }
    if (slices_owed >= SLICES_OVERDUE) {
        return;
    }
    ambience_update();
    if (!IS_FRONTIER && (!slices_owed || (frame_clock & 1))) {
        mine_light_update();
    }
}
