#include "screens/workshop/map/settings.h"

#include "rules/command/scenario.h"
#include "rules/workshop/map/draft.h"
#include "screens/workshop/bench.h"
#include "screens/workshop/map/scene.h"
#include "ui/text.h"

#define SETTINGS map_draft.settings
#define PLACEMENTS map_draft.tallies[TALLY_PLACEMENTS]

// The cursor goes to the edge that moves.
static void adjust_width(void) {
    SETTINGS.width = SETTINGS.width == MAP_SIZE ? scene_least_width() : SETTINGS.width + 1;
    bench.columns = SETTINGS.width;
    bench.x = bench.columns - 1;
    scene_resize();
}

static void adjust_height(void) {
    SETTINGS.height = SETTINGS.height == MAP_SIZE ? scene_least_height() : SETTINGS.height + 1;
    bench.rows = SETTINGS.height;
    bench.y = bench.rows - 1;
    scene_resize();
}

// Through the hours, and then off. A map that has no placement to spare can only begin at dawn.
static void adjust_sun(void) {
    if (!(SETTINGS.options & MAP_SUN)) {
        SETTINGS.options |= MAP_SUN;
        return;
    }
    if (DRAFT_HOUR) {
        --PLACEMENTS;
    }
    if (PLACEMENTS < MAP_MAX_PLACEMENTS) {
        SETTINGS.options += 1 << DRAFT_HOUR_SHIFT;
    }
    if (DRAFT_HOUR) {
        ++PLACEMENTS;
    } else {
        SETTINGS.options ^= MAP_SUN;
    }
}

static void adjust_hazard(uint8_t hazard) {
    SETTINGS.options ^= hazard;
    SETTINGS.options |= MAP_POWER;
}

void map_settings_adjust(void) {
    switch (bench.thing) {
    case MAP_SETTING_WIDTH:
        adjust_width();
        break;
    case MAP_SETTING_HEIGHT:
        adjust_height();
        break;
    case MAP_SETTING_FOG:
        SETTINGS.options ^= MAP_NO_FOG;
        break;
    case MAP_SETTING_ENEMY:
        SETTINGS.skill = (SETTINGS.skill + 1) % SKILL_OWN;
        break;
    case MAP_SETTING_SUN:
        adjust_sun();
        break;
    case MAP_SETTING_POWER:
        SETTINGS.options ^= MAP_POWER;
        SETTINGS.options &= ~(MAP_SURGES | MAP_FLARES);
        break;
    case MAP_SETTING_SURGES:
        adjust_hazard(MAP_SURGES);
        break;
    case MAP_SETTING_FLARES:
        adjust_hazard(MAP_FLARES);
        break;
    default:
        SETTINGS.options ^= MAP_STARTS_FIXED;
        scene_deal_starts();
    }
}

static void put_switch(const char *name, uint8_t option) {
    text_put(name);
    text_put(SETTINGS.options & option ? " on" : " off");
}

static void put_setting(uint8_t setting) {
    static const char *const SUNS[1 + DRAFT_HOURS] = {"off", "at dawn", "at noon", "at dusk",
                                                      "at night"};
    static const char *const SKILLS[SKILL_OWN] = {"practice", "easy", "normal", "hard"};
    switch (setting) {
    case MAP_SETTING_WIDTH:
        text_number(SETTINGS.width);
        text_put(" wide");
        break;
    case MAP_SETTING_HEIGHT:
        text_number(SETTINGS.height);
        text_put(" high");
        break;
    case MAP_SETTING_FOG:
        text_put(SETTINGS.options & MAP_NO_FOG ? "Fog off" : "Fog on");
        break;
    case MAP_SETTING_ENEMY:
        text_put("Red ");
        text_put(SKILLS[SETTINGS.skill]);
        break;
    case MAP_SETTING_SUN:
        text_put("Sun ");
        text_put(SUNS[SETTINGS.options & MAP_SUN ? 1 + DRAFT_HOUR : 0]);
        break;
    case MAP_SETTING_POWER:
        put_switch("Power", MAP_POWER);
        break;
    case MAP_SETTING_SURGES:
        put_switch("Surges", MAP_SURGES);
        break;
    case MAP_SETTING_FLARES:
        put_switch("Flares", MAP_FLARES);
        break;
    default:
        text_put(SETTINGS.options & MAP_STARTS_FIXED ? "Starts fixed" : "Starts random");
    }
}

void map_settings_put_all(void) {
    static uint8_t setting, end;
    setting = 0;
    end = MAP_SETTING_SUN;
    if (bench.thing >= MAP_SETTING_SUN) {
        setting = MAP_SETTING_SUN;
        end = MAP_SETTINGS;
        text_char('<');
    }
    for (; setting < end; ++setting) {
        text_char(setting == bench.thing ? '[' : ' ');
        put_setting(setting);
        text_char(setting == bench.thing ? ']' : ' ');
        if (end == MAP_SETTINGS) {
            text_char(' ');
        }
    }
    if (end == MAP_SETTING_SUN) {
        text_char('>');
    }
}

void map_settings_put_meaning(void) {
    switch (bench.thing) {
    case MAP_SETTING_FOG:
        text_put(SETTINGS.options & MAP_NO_FOG ? "Both sides see the whole map"
                                               : "Each side sees only what is near its own");
        break;
    case MAP_SETTING_ENEMY:
        text_put(SETTINGS.skill == SKILL_IDLE ? "Red only stands guard"
                                              : "How well the computer plays Red");
        break;
    case MAP_SETTING_STARTS:
        text_put(SETTINGS.options & MAP_STARTS_FIXED
                     ? "Blue has the highest start, and Red the next"
                     : "The starts are dealt by chance for each match");
        break;
    case MAP_SETTING_SUN:
        text_put(SETTINGS.options & MAP_SUN
                     ? "A day lasts four minutes, and sight is short by night"
                     : "It is always day");
        break;
    case MAP_SETTING_POWER:
        text_put(SETTINGS.options & MAP_POWER
                     ? "Each side must build power for its turrets and tanks"
                     : "Turrets and tanks need no power");
        break;
    case MAP_SETTING_SURGES:
        text_put("With power: a charged grid may blow up a cable");
        break;
    case MAP_SETTING_FLARES:
        text_put("With power: now and then the sun stops every machine");
        break;
    default:
        text_put("A adds to the size. After 32 comes the least that fits");
    }
}
