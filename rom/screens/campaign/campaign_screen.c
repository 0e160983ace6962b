#include "screens/campaign/campaign_screen.h"

#include "nes/overlay.h"
#include "rules/progress/progress.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/map.h"
#include "screens/campaign/password_entry.h"
#include "screens/campaign/story.h"
#include "screens/siege/siege_screen.h"

LASTING_RAM_BEGIN
uint8_t campaign_page;
LASTING_RAM_END

static void play_rooms(void) {
    campaign_news = NEWS_NONE;
    overlay_clear();
    siege_play(campaign_room);
    overlay_clear();
}

static uint8_t is_fortress_untouched(void) {
    static uint8_t room;

    for (room = 0; room < campaign_rooms; ++room) {
        if (progress_is_solved(room) && campaign_theme(room) == campaign_theme(campaign_room)) {
            return 0;
        }
    }
    return 1;
}

static void besiege(void) {
    if (is_fortress_untouched()) {
        story_arrival();
    }
    play_rooms();
    if (campaign_news == NEWS_NONE) {
        return;
    }
    if (campaign_is_set_piece(campaign_room)) {
        story_fall();
    }
    if (campaign_news == NEWS_ENDING) {
        story_ending();
    }
    campaign_choose_next();
}

static void play_from_map(void) {
    while (map_choose()) {
        besiege();
    }
}

void campaign_screen(void) {
    campaign_choose_next();
    if (campaign_rooms_solved() == 0 && !progress_is_unlocked) {
        besiege();
    }
    play_from_map();
}

uint8_t campaign_from_password(void) {
    if (!password_entry()) {
        return 0;
    }
    if (password_mission) {
        return password_mission;
    }
    campaign_choose_next();
    play_from_map();
    return 0;
}

void campaign_play_packed(void) {
    if (campaign_room == campaign_rooms) {
        overlay_clear();
        story_plain_victory();
        campaign_room = 0;
    } else {
        play_rooms();
        ++campaign_room; // whether it was won or given up
    }
}
