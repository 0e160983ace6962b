// The title, then the game chosen there, for ever. A packed cartridge has only its levels.
#include "nes/overlay.h"
#include "nes/probe.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/shelf/shelf.h"
#include "screens/siege/siege_screen.h"
#include "screens/title/demo.h"
#include "screens/title/title_screen.h"
#include "screens/tour/tour.h"
#ifndef BOARD_UNROM
#include "screens/command/command_screen.h"
#include "screens/map_shelf/map_shelf.h"
#include "screens/workshop/workshop_screen.h"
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

static void visit_workshop(void) {
    static uint8_t errand;

    for (errand = ERRAND_OPEN; errand != ERRAND_LEAVE;) {
        errand = workshop_after(errand);
        switch (errand) {
        case ERRAND_TEST_ROOM:
            siege_play(ROOM_ON_TEST);
            break;
        case ERRAND_PLAY_ROOM:
            siege_play(ROOM_ON_TRIAL);
            break;
        case ERRAND_EDIT_MAP:
            command_screen(FLOW_EDIT_MAP);
            break;
        case ERRAND_PLAY_MAP:
            command_screen(FLOW_PLAY_MAP);
            break;
        }
    }
}

// Returns whether it has come to the Workshop, which is left to the caller to spare the stack.
static uint8_t take_tour(void) {
    while (tour_page() && tour_stop != TOUR_WORKSHOP) {
        if (tour_stop == TOUR_BATTLE) {
            command_screen(FLOW_TOUR_BATTLE); // with the seats that the page has set
        } else if (tour_stop == TOUR_FRONTIER) {
            command_screen(FLOW_TOUR_FRONTIER);
        } else {
            overlay_clear();
            siege_play(tour_stop == TOUR_COLLAPSE ? TOUR_COLLAPSE_ROOM : TOUR_BLAST_ROOM);
        }
        overlay_clear();
        outcome = OUTCOME_PLAYING;
    }
    return tour_stop;
}

#endif

static void demonstrate(void) {
#ifndef BOARD_UNROM
    if (demo_room == DEMO_OF_COMMAND) {
        command_screen(FLOW_DEMO);
        return;
    }
#endif
    siege_play(demo_room);
}

static void play(uint8_t choice) {
    overlay_clear();
    outcome = OUTCOME_PLAYING;
    if (demo) {
        demonstrate();
        demo = DEMO_OFF;
        return;
    }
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
    case TITLE_FRONTIER:
        command_screen(FLOW_FRONTIER);
        break;
    case TITLE_TOUR:
        while (take_tour()) {
            tour_rewind(); // so that its tests have no clock
            visit_workshop();
            tour_stop = TOUR_WORKSHOP;
        }
        break;
    case TITLE_WORKSHOP:
        visit_workshop();
        break;
#endif
    }
}

void main(void) {
    static uint8_t choice;

    demo_rewind();
    tour_rewind();
    campaign_load();
    while (shelf_is_packed()) {
        play_packed();
    }
#ifndef BOARD_UNROM
    if (campaign_is_begun()) {
        choice = TITLE_SIEGE;
    }
#endif
    for (;;) {
        overlay_clear();
        choice = title_screen(choice);
        play(choice);
    }
}
