// What the room editor's tabs hold: the pieces in the order of the rules' tables, then the
// settings.
#ifndef SCREENS_WORKSHOP_ROOM_TRAY_H
#define SCREENS_WORKSHOP_ROOM_TRAY_H

#include <stdint.h>

enum {
    TAB_GROUND,
    TAB_THINGS,
    TAB_FOES,
    TAB_ROOM,
    ROOM_TABS
};

enum {
    SETTING_GOAL,
    SETTING_THEME,
    SETTING_SKY,
    SETTING_CARRY // plus the material
};

// Tells the bench of the tabs.
void tray_fill(void);

// The chosen piece, as room_draft.h numbers it. Not at the settings.
uint8_t tray_piece(void);
void tray_choose_piece(uint8_t piece);

// Gives the chosen setting of siege.room its next value.
void tray_adjust(void);

// Tells the easel what the tab holds.
void tray_show(void);

#endif
