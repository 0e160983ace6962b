// The player's preferences. All zero is the default.
#ifndef RULES_PROGRESS_OPTIONS_H
#define RULES_PROGRESS_OPTIONS_H

#include <stdint.h>

enum {
    FONT_HOUSE,
    FONT_LOWER_CASE,
    FONT_WIDE,
    FONTS
};

enum {
    CURSOR_NORMAL,
    CURSOR_FAST,
    CURSOR_SLOW,
    CURSOR_SPEEDS
};

// The body of a saved record, so no member may move.
typedef struct {
    uint8_t font;
    uint8_t music_is_off;
    uint8_t effects_are_off;
    uint8_t shake_is_off;
    uint8_t cursor_speed;
} Options;

extern Options options;

// The members by number.
enum {
    OPTION_FONT,
    OPTION_MUSIC,
    OPTION_EFFECTS,
    OPTION_SHAKE,
    OPTION_CURSOR,
    OPTION_COUNT
};
#define OPTION_VALUES ((uint8_t *)&options)
#define OPTION_CHOICES(option) ((option) == OPTION_FONT || (option) == OPTION_CURSOR ? 3 : 2)

// Fills `options` from their record. Whatever is missing or out of range is the default.
void options_load(void);

#endif
