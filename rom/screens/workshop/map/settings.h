// The tab of settings.
#ifndef SCREENS_WORKSHOP_MAP_SETTINGS_H
#define SCREENS_WORKSHOP_MAP_SETTINGS_H

typedef enum {
    MAP_SETTING_WIDTH,
    MAP_SETTING_HEIGHT,
    MAP_SETTING_FOG,
    MAP_SETTING_ENEMY,
    MAP_SETTING_STARTS,
    // The second page.
    MAP_SETTING_SUN,
    MAP_SETTING_POWER,
    MAP_SETTING_SURGES,
    MAP_SETTING_FLARES,
    MAP_SETTINGS
} MapSetting;

// Gives the chosen one its next value.
void map_settings_adjust(void);

// At the pen: all on the chosen one's page, and what it means.
void map_settings_put_all(void);
void map_settings_put_meaning(void);

#endif
