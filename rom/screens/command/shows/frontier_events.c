#include "screens/command/shows/frontier_events.h"

#include "nes/sound.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/shows/effects.h"
#include "screens/command/sight.h"
#include "screens/frontier/remarks.h"

#define EVENTS (FRONTIER_EVENTS_END - FIRST_FRONTIER_EVENT)
#define COLLAPSE SHOW_FRAMES
#define SILENT 0xFF

typedef struct {
    uint8_t show, sound, notice;
} Answer;

// By FrontierEvent. One with no notice is heard only if it is seen.
static const Answer ANSWERS[EVENTS] = {{SHOW_LEAVES, EFFECT_OPEN, 0},
                                       {SHOW_NOTHING, EFFECT_RIPPLE, 0},
                                       {SHOW_GOLD, EFFECT_DEFUSED, 0},
                                       {SHOW_REFUSED, EFFECT_FALSE_FLAG, NOTICE_FALSE_FLAG},
                                       {COLLAPSE, EFFECT_MINE_BLAST, NOTICE_MINE_WENT_OFF},
                                       {COLLAPSE, EFFECT_MINE_BLAST, 0},
                                       {SHOW_PAPER, EFFECT_ARRIVAL, 0},
                                       {SHOW_REFUSED, SILENT, NOTICE_FLAG_CUT_OFF},
                                       {SHOW_KNOT, EFFECT_MONUMENT, NOTICE_MONUMENT},
                                       {SHOW_SMOKE, EFFECT_CAMP_FOUND, NOTICE_CAMP_FOUND},
                                       {SHOW_PAPER, EFFECT_CAMP_TAKEN, NOTICE_CAMP_TAKEN},
                                       {SHOW_PAPER, EFFECT_ALARM, NOTICE_RAID},
                                       {SHOW_NOTHING, EFFECT_REFUSE, REFUSAL_LAND_FULL}};

void frontier_event_show(uint8_t event) {
    const Answer *const answer = ANSWERS + (uint8_t)(event - FIRST_FRONTIER_EVENT);
    ++paint_x; // from the middle of a cell to that of its picture
    ++paint_y;
    if (event == FRONTIER_EVENT_CAMP_TAKEN) {
        player.stale |= STALE_BAR; // the old Keep, which may be picked, is now a tent
    }
    if (answer->notice && (player.mode == MODE_POINT ||
                           (player.mode == MODE_MENU && event == FRONTIER_EVENT_CAMP_TAKEN))) {
        player.notice = answer->notice;
        player.notice_steps = NEWS_STEPS;
        player.stale |= STALE_BUTTONS;
    }
    if (!answer->notice && event != FRONTIER_EVENT_DEFUSED && !views_watching()) {
        return;
    }
    if (answer->sound != SILENT) {
        sound_play(answer->sound);
    }
    if (answer->show == COLLAPSE) {
        effect_collapse(PACES_PER_CELL / 2);
    } else if (answer->show == SHOW_LEAVES) {
        effect_spray(SHOW_LEAVES);
    } else if (answer->show) {
        effect_start(answer->show);
    }
}

void frontier_music_tick(void) {
    static uint8_t was_at_war;
    if (was_at_war != (FRONTIER.camp.phase == CAMP_AT_WAR) && !command.outcome) {
        was_at_war ^= 1;
        music_play(was_at_war ? SONG_MARCH : SONG_FRONTIER);
    }
}
