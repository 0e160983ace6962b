#include "screens/tour/tour.h"

#include "nes/frame.h"

MISSION_RAM_BEGIN
uint8_t tour_stop;
uint16_t tour_steps_left;
MISSION_RAM_END

uint8_t tour_count_down(void) {
    if (tour_steps_left <= frame_steps) {
        tour_steps_left = 0;
        return 1;
    }
    tour_steps_left -= frame_steps;
    return 0;
}
