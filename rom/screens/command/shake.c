#include "screens/command/shake.h"

#include "screens/command/player.h"
#include "screens/command/view_parts.h"

// In pixels, from the last frame to the first. They come to nothing, so the view ends where it was.
static const int8_t JOLTS[SHAKE_FRAMES] = {2, 0, 0, -4, 0, 0, 6, 0, 0, -8, 0, 0, 4};

uint8_t shake_frames[MAX_VIEWS];

void shake_camera(void) {
    static uint8_t view;
    static int16_t wanted;
    view = player.seat;
    wanted = view_wanted_y[view];
    // Wanted beyond the map's edge, it would not move.
    if (wanted > (int16_t)view_furthest_y[view]) {
        wanted = view_furthest_y[view];
    }
    wanted += JOLTS[--shake_frames[view]];
    view_wanted_y[view] = wanted;
}
