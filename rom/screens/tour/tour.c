#include "screens/tour/tour.h"

#include "nes/frame.h"
#include "nes/sound.h"
#include "ui/text.h"

#define STEPS_A_SECOND 60
#define SECONDS_A_MINUTE 60
#define LAST_SECONDS 5 // each of which is sounded

MISSION_RAM_BEGIN
uint8_t tour_stop;
uint8_t tour_seconds_left;
static uint8_t steps; // of the second under way
MISSION_RAM_END

void tour_set_clock(uint8_t seconds) {
    tour_seconds_left = seconds;
    steps = 0;
}

uint8_t tour_count_down(void) {
    steps += frame_steps;
    if (steps >= STEPS_A_SECOND && tour_seconds_left) {
        steps -= STEPS_A_SECOND;
        if (--tour_seconds_left <= LAST_SECONDS) {
            sound_play(EFFECT_ALERT);
        }
    }
    return !tour_seconds_left;
}

void tour_write_clock(void) {
    uint8_t seconds = tour_seconds_left;

    text_put("Next stop in ");
    if (seconds >= SECONDS_A_MINUTE) {
        seconds -= SECONDS_A_MINUTE;
        text_put("1:");
    } else {
        text_put("0:");
    }
    if (seconds < 10) {
        text_char('0');
    }
    text_number(seconds);
}
