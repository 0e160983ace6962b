// The title, then the game chosen there, for ever. A packed cartridge has only its rooms.
#include "nes/overlay.h"
#include "nes/probe.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/shelf/shelf.h"
#include "screens/title/title_screen.h"
#ifndef BOARD_UNROM
#include "screens/command/command_screen.h"
#endif

static void play(uint8_t choice) {
    overlay_clear();
    outcome = OUTCOME_PLAYING;
    switch (choice) {
    case TITLE_SIEGE:
        campaign_screen();
        break;
    case TITLE_PASSWORD:
        campaign_from_password();
        break;
#ifndef BOARD_UNROM
    case TITLE_COMMAND:
        command_screen(1);
        break;
    case TITLE_COMMAND_FOR_TWO:
        command_screen(2);
        break;
#endif
    }
}

void main(void) {
    static uint8_t choice;

    campaign_load();
    while (shelf_is_packed()) {
        campaign_play_packed();
    }
    for (;;) {
        overlay_clear();
        choice = title_screen(choice);
        play(choice);
    }
}
