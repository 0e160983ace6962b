// The title, then the game chosen there, for ever. A packed cartridge has only its levels.
#include "nes/overlay.h"
#include "nes/probe.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/shelf/shelf.h"
#include "screens/title/title_screen.h"
#ifndef BOARD_UNROM
#include "screens/command/command_screen.h"
#include "screens/map_shelf/map_shelf.h"
#endif

#ifdef BOARD_UNROM

#define follow_password campaign_from_password
#define play_packed campaign_play_packed

#else

static void follow_password(void) {
    const uint8_t mission = campaign_from_password();
    if (mission) {
        overlay_clear();
        map_choose_mission(mission);
        command_screen(FLOW_BRIEFING);
    }
}

static void play_packed(void) {
    if (shelf_packing() == PACKED_WITH_MAPS) {
        overlay_clear();
        command_screen(FLOW_PACKED);
    }
    campaign_play_packed();
}

#endif

static void play(uint8_t choice) {
    overlay_clear();
    outcome = OUTCOME_PLAYING;
    switch (choice) {
    case TITLE_SIEGE:
        campaign_screen();
        break;
    case TITLE_PASSWORD:
        follow_password();
        break;
#ifndef BOARD_UNROM
    case TITLE_COMMAND:
        command_screen(FLOW_GATE);
        break;
    case TITLE_COMMAND_FOR_TWO:
        command_screen(FLOW_FOR_TWO);
        break;
#endif
    }
}

void main(void) {
    static uint8_t choice;

    campaign_load();
    while (shelf_is_packed()) {
        play_packed();
    }
    for (;;) {
        overlay_clear();
        choice = title_screen(choice);
        play(choice);
    }
}
