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

#endif
