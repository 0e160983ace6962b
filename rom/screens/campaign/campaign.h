// The campaign's book-keeping: what has been won, and keeping it safe.
#ifndef SCREENS_CAMPAIGN_CAMPAIGN_H
#define SCREENS_CAMPAIGN_CAMPAIGN_H

#include <stdint.h>

#include "portable.h"
#include "rules/progress/password.h"

#define CAMPAIGN_NO_ROOM 0xFF

#ifdef BOARD_UNROM
#define CAMPAIGN_PASSWORD_KIND PASSWORD_COMPO_SIEGE
#else
#define CAMPAIGN_PASSWORD_KIND PASSWORD_FULL_SIEGE
#endif

// Why campaign_record_win stopped the play.
enum {
    NEWS_NONE,
    NEWS_FORTRESS_FELL,
    NEWS_ENDING
};

enum {
    STANDING_ROOMS_LEFT,
    STANDING_ALL_SOLVED,
    STANDING_ALL_MEDALS
};

extern uint8_t campaign_rooms; // on the shelf
extern uint8_t campaign_room;  // chosen on the map, or being played
extern uint8_t campaign_news;

FAR_BEGIN(BANK_CAMPAIGN)
// Saves the win, which may end two frames, and returns the room to slide into or
// CAMPAIGN_NO_ROOM.
uint8_t campaign_record_win(uint8_t room, uint8_t earned_medal);
uint8_t campaign_has_medal(uint8_t room);
uint8_t campaign_is_begun(void);

// Reads the saves, unless the shelf is packed. Must come before the first overlay_clear.
void campaign_load(void);
FAR_END

#ifdef BOARD_UNROM
#define campaign_save()
#define campaign_save_missions()
#define campaign_save_options()
#else
// Each save ends two frames.
void campaign_save(void);
void campaign_save_missions(void);
FAR_BEGIN(BANK_CAMPAIGN)
void campaign_save_options(void);

// One after the other, these save a win without ending a frame, or touching a match's variables.
void campaign_win_mission(uint8_t mission, uint16_t seconds);
void campaign_commit_mission(void);
FAR_END
#endif

uint8_t campaign_medals(void);
uint8_t campaign_rooms_solved(void);
uint8_t campaign_standing(void);
uint8_t campaign_theme(uint8_t room);
// Whether the room is the last of its fortress.
uint8_t campaign_is_set_piece(uint8_t room);
// Chooses the room after the furthest solved if it is open, or else the first that is unsolved.
void campaign_choose_next(void);

#endif
