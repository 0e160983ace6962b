#include "screens/workshop/map/settings.h"

#include "rules/command/scenario.h"
#include "rules/workshop/map/draft.h"
#include "screens/workshop/bench.h"
#include "screens/workshop/map/scene.h"
#include "ui/text.h"

#define SETTINGS map_draft.settings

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
    default:
        SETTINGS.options ^= MAP_STARTS_FIXED;
        scene_deal_starts();
    }
}

static void put_setting(uint8_t setting) {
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
        text_put("Enemy ");
        text_put(SKILLS[SETTINGS.skill]);
        break;
    default:
        text_put(SETTINGS.options & MAP_STARTS_FIXED ? "Starts fixed" : "Starts shuffled");
    }
}

void map_settings_put_all(void) {
    static uint8_t setting;
    for (setting = 0; setting < MAP_SETTINGS; ++setting) {
        text_char(setting == bench.thing ? '[' : ' ');
        put_setting(setting);
        text_char(setting == bench.thing ? ']' : ' ');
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
    default:
        text_put("Grows to 32, then shrinks as far as what is on it allows");
    }
}
