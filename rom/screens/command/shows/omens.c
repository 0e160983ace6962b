#include "screens/command/shows/omens.h"

#include "nes/sound.h"
#include "rules/command/sun/sun.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/shows/effects.h"
#include "screens/command/sight.h"

#define UNCOUNTED 0xFF
#define BOTH_SIDES NO_SIDE
#define MARK_ASIDE 1 // pace from the middle: between the cursor and the corners of its frame

ZERO_PAGE_BEGIN
static uint8_t is_dark;
static uint8_t slot;                  // one is looked at in each frame, so each mark blinks
static uint8_t lacking;               // so far, among this side's
static uint8_t lacked[COMMAND_SIDES]; // at the last count
ZERO_PAGE_END

void omens_forget_lack(void) {
    lacked[0] = lacked[1] = UNCOUNTED;
}

void omens_open(void) {
    is_dark = command.sun.hour >= HOUR_DUSK;
    slot = lacking = 0;
    omens_forget_lack();
}

static void tell_player(Player *whom, uint8_t side, uint8_t notice) {
    if (whom->side != (side ^ 1) && whom->mode == MODE_POINT && whom->notice != NOTICE_ALARM) {
        whom->notice = notice;
        whom->notice_steps = NEWS_STEPS;
        whom->stale |= STALE_BUTTONS | STALE_METER;
    }
}

static void tell(uint8_t side, uint8_t notice, uint8_t sound) {
    if (side != 1 || seating == SEATS_VERSUS) {
        tell_player(&player, side, notice);
        tell_player(&other_player, side, notice);
        sound_play(sound);
    }
}

void omen_surge(uint8_t side) {
    paint_x = POWER.surge_x;
    paint_y = POWER.surge_y;
    if (views_in_sight()) {
        effect_collapse(PACES_PER_CELL / 2);
        sound_play(EFFECT_SURGE);
    }
    tell(side, NOTICE_SURGE, EFFECT_SURGE);
}

void omen_flare(uint8_t phase) {
    // By FlarePhase.
    static const uint8_t NOTICES[] = {NOTICE_FLARE_OVER, NOTICE_FLARE_COMING, NOTICE_FLARE};
    static const uint8_t SOUNDS[] = {EFFECT_POWER_ON, EFFECT_FLARE_WARNING, EFFECT_FLARE};
    tell(BOTH_SIDES, NOTICES[phase], SOUNDS[phase]);
}

static void watch_sky(void) {
    if (is_dark == (command.sun.hour >= HOUR_DUSK)) {
        return;
    }
    is_dark ^= 1;
    if (is_dark) {
        tell(BOTH_SIDES, NOTICE_DUSK, EFFECT_NIGHTFALL);
    } else {
        tell(BOTH_SIDES, NOTICE_DAWN, EFFECT_DAWN);
    }
}

static void mark_lack(void) {
    ++lacking;
    paint_x = (command.pieces.x + MAX_UNITS)[slot] - MARK_ASIDE;
    paint_y = (command.pieces.y + MAX_UNITS)[slot] - MARK_ASIDE;
    if (!command.outcome && views_watching()) {
        effect_start(SHOW_NO_POWER);
    }
}

// A flare speaks for itself, and good news does not interrupt other news.
static void compare_lack(uint8_t side) {
    if (lacking != lacked[side] && lacked[side] != UNCOUNTED && !IS_FLARING && !command.outcome) {
        if (lacking > lacked[side]) {
            tell(side, NOTICE_POWER_LOST, EFFECT_POWER_OFF);
        } else if (!player.notice_steps) {
            tell(side, NOTICE_POWER_ON, EFFECT_POWER_ON);
        }
    }
    lacked[side] = IS_FLARING ? UNCOUNTED : lacking;
    lacking = 0;
}

void omens_update(void) {
    slot = SLOT_OF(slot + 1);
    if ((uint8_t)(slot & ~SECOND_SIDE_BIT) < BUILDINGS_PER_SIDE) {
        if (LACKS_POWER(slot) && BUILDING_KIND(slot)) {
            mark_lack();
        }
    } else if ((uint8_t)(slot & ~SECOND_SIDE_BIT) == BUILDINGS_PER_SIDE) {
        compare_lack(SIDE_OF(slot));
        watch_sky();
    }
}
