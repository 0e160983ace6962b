#include "screens/command/pages/flow.h"

#include "nes/overlay.h"
#include "nes/probe.h"
#include "nes/sound.h"
#include "rules/progress/missions.h"
#include "screens/campaign/campaign.h"
#include "screens/command/briefing/briefing.h"
#include "screens/command/pages/gate.h"
#include "screens/command/pages/mission_list.h"
#include "screens/command/pages/muster.h"
#include "screens/command/pages/results.h"
#include "screens/command/player.h"
#include "screens/frontier/pages/expedition_gate.h"
#include "screens/frontier/pages/reckoning.h"
#include "screens/map_shelf/map_shelf.h"
#include "screens/shelf/shelf.h"
#include "screens/title/demo.h"
#include "screens/tour/tour.h"
#include "screens/workshop/map/map_editor.h"

// Whether the loaded map could be played by any seats, against any difficulty.
static uint8_t is_skirmish(void) {
    return !match_mission && command.scenario.goal.kind == GOAL_CONQUER && !command.scenario.ward &&
           !COMMAND_LIMIT && command.scenario.skill[1] != SKILL_OWN && !map_lesson_size();
}

// A match expects its variables to be zero, as they are after the title.
static void clear_all_but_choices(void) {
    const uint8_t map = page_map, mission = match_mission, seats = seating, skill = muster_skill;
    overlay_clear();
    outcome = OUTCOME_PLAYING;
    page_map = map;
    match_mission = mission;
    seating = seats;
    muster_skill = skill;
}

static void set_up_match(uint8_t keeps_seed) {
    music_stop();
    clear_all_but_choices();
    map_load();
    if (!is_skirmish()) {
        seating = SEATS_ALONE;
        return;
    }
    if (page_map < WORKSHOP_MAP_FROM_LIST) {
        command.scenario.skill[1] = seating == SEATS_VERSUS ? SKILL_IDLE : muster_skill;
    }
    if (!keeps_seed && !(command.level.options & MAP_STARTS_FIXED)) {
        command.level.seed = frames_done;
    }
}

// The option tells the screen which start to call.
static void set_up_expedition(void) {
    music_stop();
    overlay_clear();
    outcome = OUTCOME_PLAYING;
    command.level.options = MAP_FRONTIER;
}

static void choose_next_mission(void) {
    map_choose_mission(missions.won < map_shelf_missions() ? missions.won + 1
                                                           : map_shelf_missions());
}

static uint8_t pass_gate(uint8_t first_choice) {
    switch (gate_page(first_choice)) {
    case GATE_CAMPAIGN:
        choose_next_mission();
        return FLOW_MISSIONS;
    case GATE_SKIRMISH:
        page_map = match_mission = 0;
        return FLOW_MUSTER;
    }
    return FLOW_TITLE;
}

static uint8_t next_packed_map(void) {
    ++page_map;
    return FLOW_PACKED;
}

// It begins at once. Its briefing, if it has one, is read from the pause.
static uint8_t open_packed_map(void) {
    if (page_map == shelf_maps_before(campaign_room)) {
        return FLOW_TITLE;
    }
    map_open();
    seating = SEATS_ALONE;
    muster_skill = command.scenario.skill[1];
    return FLOW_MATCH_AS_WRITTEN;
}

static uint8_t muster(void) {
    if (muster_page()) {
        return FLOW_MATCH;
    }
    if (shelf_is_packed()) {
        return next_packed_map();
    }
    return seating == SEATS_ALONE ? pass_gate(GATE_SKIRMISH) : FLOW_TITLE;
}

static uint8_t brief(void) {
    map_open();
    if (!map_has_briefing()) {
        return FLOW_MATCH;
    }
    music_play(SONG_COUNCIL);
    if (briefing_page(READING_FIRST)) {
        return FLOW_MATCH;
    }
    music_play(SONG_MAP);
    return FLOW_MISSIONS;
}

static uint8_t leave_mission(void) {
    if (outcome == OUTCOME_WON) {
        if (match_mission == map_shelf_missions()) {
            epilogue_page();
            return FLOW_TITLE;
        }
        map_choose_mission(match_mission + 1);
    }
    return FLOW_MISSIONS;
}

static uint8_t give_up(void) {
    if (!match_mission) {
        if (!shelf_is_packed()) {
            return FLOW_TITLE;
        }
        if (!is_skirmish()) {
            return next_packed_map();
        }
    }
    music_play(SONG_MAP);
    return match_mission ? FLOW_MISSIONS : FLOW_MUSTER;
}

static uint8_t edit_map(void) {
    page_map = WORKSHOP_MAP_ON_TEST;
    clear_all_but_choices();
    return map_editor_edit() ? FLOW_MATCH : FLOW_TITLE;
}

static uint8_t take_stock(void) {
    if (IS_FRONTIER) {
        if (outcome == OUTCOME_PLAYING) {
            return FLOW_TITLE;
        }
        music_play(SONG_MAP);
        reckoning_page();
        return tour_stop ? FLOW_TITLE : FLOW_FRONTIER;
    }
    if (demo || tour_stop) {
        return FLOW_TITLE;
    }
    if (page_map == WORKSHOP_MAP_ON_TEST) {
        return FLOW_EDIT_MAP;
    }
    if (outcome == OUTCOME_PLAYING) {
        return give_up();
    }
    music_play(SONG_MAP);
    if (results_page() == RESULTS_AGAIN) {
        return FLOW_MATCH;
    }
    if (match_mission) {
        return leave_mission();
    }
    if (page_map == WORKSHOP_MAP_FROM_LIST) {
        return FLOW_TITLE;
    }
    return shelf_is_packed() ? next_packed_map() : FLOW_MUSTER;
}

static uint8_t step_after(uint8_t step) {
    switch (step) {
    case FLOW_GATE:
        return pass_gate(GATE_CAMPAIGN);
    case FLOW_FOR_TWO:
        seating = SEATS_VERSUS;
        page_map = MUSTER_FIRST_FAIR_MAP;
        return FLOW_MUSTER;
    case FLOW_FRONTIER:
        return expedition_gate_page() ? FLOW_EXPEDITION : FLOW_TITLE;
    case FLOW_BRIEFING:
        return brief();
    case FLOW_PACKED:
        return open_packed_map();
    case FLOW_EDIT_MAP:
        return edit_map();
    case FLOW_PLAY_MAP:
        page_map = WORKSHOP_MAP_FROM_LIST;
        return FLOW_MATCH;
    case FLOW_DEMO:
        page_map = DEMO_MAP;
        muster_skill = SKILL_HARD;
        return FLOW_MATCH_AS_WRITTEN;
    case FLOW_TOUR_BATTLE:
        page_map = DEMO_MAP;
        return FLOW_MATCH_AS_WRITTEN;
    case FLOW_TOUR_FRONTIER:
        return tour_find_expedition() ? FLOW_EXPEDITION : FLOW_FRONTIER;
    case FLOW_RESULTS:
        return take_stock();
    case FLOW_MUSTER:
        return muster();
    }
    return mission_list_page() ? FLOW_BRIEFING : FLOW_GATE;
}

uint8_t flow_to_match(uint8_t step) {
    if (step != FLOW_RESULTS) {
        muster_skill = SKILL_EASY;
    }
    if (step <= FLOW_FRONTIER) {
        music_play(SONG_MAP);
    }
    if (step == FLOW_PACKED && campaign_room) {
        page_map = shelf_maps_before(campaign_room - 1);
    }
    while (step < FLOW_MATCH) {
        step = step_after(step);
    }
    if (step == FLOW_TITLE) {
        music_stop();
        return 0;
    }
    if (step == FLOW_EXPEDITION) {
        set_up_expedition();
    } else {
        set_up_match(step == FLOW_MATCH_AS_WRITTEN);
    }
    return 1;
}

void flow_save_outcome(uint8_t part) {
    if (!match_mission || outcome != OUTCOME_WON) {
        return;
    }
    if (part) {
        campaign_commit_mission();
    } else {
        campaign_win_mission(match_mission, COMMAND_SECONDS);
    }
}
