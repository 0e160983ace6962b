#include "screens/campaign/campaign.h"

#include <string.h>

#include "nes/frame.h"
#include "nes/save.h"
#include "rules/progress/missions.h"
#include "rules/progress/options.h"
#include "rules/progress/progress.h"
#include "rules/progress/records.h"
#include "screens/shelf/shelf.h"

LASTING_RAM_BEGIN
uint8_t campaign_rooms;
uint8_t campaign_room;
uint8_t campaign_news;
LASTING_RAM_END

#ifndef BOARD_UNROM
static const Battery battery = {SAVE_RAM, save_write};

// Saving takes half a frame, so it has one to itself.
static void save(const Record *record) {
    frame_end();
    records_save(record);
    frame_end();
}

void campaign_save(void) {
    save(&siege_record);
}

void campaign_save_missions(void) {
    save(&missions_record);
}

void campaign_save_options(void) {
    save(&options_record);
}

void campaign_win_mission(uint8_t mission, uint16_t seconds) {
    missions_win(mission, seconds);
    records_stage(&missions_record);
}

void campaign_commit_mission(void) {
    records_commit(&missions_record);
}
#endif

void campaign_load(void) {
    campaign_rooms = shelf_count();
#ifndef BOARD_UNROM
    memset(&options, 0, sizeof options);
    if (!shelf_is_packed()) {
        records_open(&battery);
        records_load(&siege_record);
        memset(&missions, 0, sizeof missions);
        records_load(&missions_record);
        options_load();
    }
#endif
}

uint8_t campaign_has_medal(uint8_t room) {
    return progress_state(room) == ROOM_MEDALLED;
}

uint8_t campaign_medals(void) {
    return progress_count(progress.medals);
}

uint8_t campaign_rooms_solved(void) {
    return progress_count(progress.solved);
}

uint8_t campaign_is_begun(void) {
    return campaign_rooms_solved() != 0;
}

// One far call, for all who ask.
uint8_t campaign_theme(uint8_t room) {
    return shelf_theme(room);
}

uint8_t campaign_standing(void) {
    if (campaign_rooms_solved() < campaign_rooms) {
        return STANDING_ROOMS_LEFT;
    }
    return campaign_medals() < campaign_rooms ? STANDING_ALL_SOLVED : STANDING_ALL_MEDALS;
}

static uint8_t is_last(uint8_t room) {
    return ++room == campaign_rooms;
}

uint8_t campaign_is_set_piece(uint8_t room) {
    return is_last(room) || campaign_theme(room) != campaign_theme(room + 1);
}

void campaign_choose_next(void) {
    for (campaign_room = campaign_rooms; campaign_room != 0; --campaign_room) {
        if (progress_is_solved(campaign_room - 1)) {
            break;
        }
    }
    if (campaign_room == campaign_rooms || progress_state(campaign_room) == ROOM_SHUT) {
        for (campaign_room = 0; progress_is_solved(campaign_room) && !is_last(campaign_room);) {
            ++campaign_room;
        }
    }
}

// The ending is told again to a player who goes back for the last room or the last medal.
static uint8_t note_win(uint8_t earned_medal) {
    const uint8_t standing = campaign_standing();

    progress_win(campaign_room, earned_medal);
    campaign_save();
    if (standing != campaign_standing() || is_last(campaign_room)) {
        return NEWS_ENDING;
    }
    return campaign_is_set_piece(campaign_room) ? NEWS_FORTRESS_FELL : NEWS_NONE;
}

#ifdef BOARD_UNROM
#define maps_follow(room) 0
#else
static uint8_t maps_follow(uint8_t room) {
    return shelf_maps_before(room) != shelf_maps_before(room + 1);
}
#endif

uint8_t campaign_record_win(uint8_t room, uint8_t earned_medal) {
    campaign_room = room;
    if (!shelf_is_packed()) {
        campaign_news = note_win(earned_medal);
        if (campaign_news != NEWS_NONE || progress_state(room + 1) != ROOM_OPEN) {
            return CAMPAIGN_NO_ROOM;
        }
    } else if (is_last(room) || maps_follow(room)) {
        campaign_news = NEWS_ENDING;
        return CAMPAIGN_NO_ROOM;
    }
    return ++campaign_room;
}
