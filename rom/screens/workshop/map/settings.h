// The tab of settings.
#ifndef SCREENS_WORKSHOP_MAP_SETTINGS_H
#define SCREENS_WORKSHOP_MAP_SETTINGS_H

typedef enum {
    MAP_SETTING_WIDTH,
    MAP_SETTING_HEIGHT,
    MAP_SETTING_FOG,
    MAP_SETTING_ENEMY,
    MAP_SETTING_STARTS,
    MAP_SETTINGS
} MapSetting;

// Gives the chosen one its next value.
void map_settings_adjust(void);

// At the pen: them all, and what the chosen one means.
void map_settings_put_all(void);
void map_settings_put_meaning(void);

#endif
