#include "screens/command/shows/shake.h"

#include "screens/command/player.h"
#include "screens/command/view_parts.h"

// In paces, from the last frame to the first.
static const int8_t JOLTS[SHAKE_FRAMES] = {0, 0, 1, 1, 1, -1, -1, -1, 2, 2, -2, -2, 2};

uint8_t shake_frames[MAX_VIEWS];

// By view: the pace at which its top comes to rest, and where the cursor was when that was chosen.
static uint8_t rests[MAX_VIEWS], cursor_ys[MAX_VIEWS];

// The camera aims from where it is, so it would drift unless held to one aim until the cursor
// moves.
void shake_camera(void) {
    static uint8_t view, frames;
    static uint16_t wanted;
    view = player.seat;
    frames = shake_frames[view];
    if (frames == SHAKE_FRAMES || cursor_ys[view] != player.y) {
        cursor_ys[view] = player.y;
        wanted = view_wanted_y[view];
        if (wanted > view_furthest_y[view]) {
            wanted = view_furthest_y[view];
        }
        wanted /= PIXELS_PER_PACE;
        rests[view] = wanted;
    }
    shake_frames[view] = --frames;
    wanted = (rests[view] + JOLTS[frames]) * PIXELS_PER_PACE;
    view_wanted_y[view] = wanted;
}
