#include "screens/title/demo.h"

#include "nes/frame.h"
#include "nes/pads.h"

#define LEAD_IN_STEPS 45 // time to see the room

// From reels.s. A tape is pairs of a count of steps and their buttons, and ends with a count of 0.
typedef struct {
    uint8_t room;
    const uint8_t *tape;
} Reel;
extern const Reel demo_reels[];
extern const uint8_t demo_reel_count;

SHARED_TABLES_BEGIN
const char demo_words[] = "Demo. Press any button";
SHARED_TABLES_END

MISSION_RAM_BEGIN
uint8_t demo, demo_room, demo_reel;
static const uint8_t *tape;
static uint8_t steps_left, buttons;
MISSION_RAM_END

void demo_start(void) {
    static const Reel *reel;

    reel = &demo_reels[demo_reel];
    if (++demo_reel == demo_reel_count) {
        demo_reel = 0;
    }
    demo = DEMO_PLAYING;
    demo_room = reel->room;
    tape = reel->tape;
    steps_left = LEAD_IN_STEPS;
    buttons = 0;
}

uint8_t demo_step(void) {
    if (!steps_left && *tape) {
        steps_left = *tape;
        buttons = tape[1];
        tape += 2;
    }
    if (!steps_left || pad_held[0] || pad_held[1]) {
        demo = DEMO_OVER;
        return 0;
    }
    --steps_left;
    return buttons;
}

#ifndef BOARD_UNROM
void demo_take_pad(void) {
    const uint8_t before = buttons;

    if (frame_steps > 1) {
        demo_step();
    }
    pad_held[0] = demo_step();
    pad_pressed[0] = pad_held[0] & ~before;
}
#endif
