// Shows siege.room as it will look in play, while the Workshop changes it. Not on UNROM.
#ifndef SCREENS_SIEGE_EASEL_H
#define SCREENS_SIEGE_EASEL_H

#include <stdint.h>

#include "portable.h"

#define EASEL_TRAY_PLACES 7

// A picture is a LOOK_ of sheets.h, or one of these.
enum {
    PICTURE_SKY = 0x80,
    PICTURE_SAPPER,
    PICTURE_DEFENDER = 0x90, // plus his kind
    PICTURE_MATERIAL = 0xA0, // plus the material
    PICTURE_OF_CELL = 0xC0   // plus its kind
};

typedef struct {
    uint8_t cursor; // a cell
    uint8_t pictures[EASEL_TRAY_PLACES];
    uint8_t count;        // of those
    uint8_t chosen;       // the one that is pointed at, and shown in the bar
    uint8_t is_tray_open; // over the room's top two rows
} Easel;

extern Easel easel;

FAR_BEGIN(BANK_SIEGE_SCREEN)

// With the picture off: loads the room's theme and sky, and paints all but the bar's words.
void easel_open(void);

// After a change to a cell, or to the goal.
void easel_touch(uint8_t cell);
// After a change to the tray's pictures, or its opening or closing.
void easel_touch_tray(void);

// Does the next long job that a change calls for, or returns 0. It leaves no time for sprites.
uint8_t easel_take_long_step(void);

void easel_draw_sprites(void);
// Paints for as long as there is time, and ends the frame.
void easel_end_frame(void);

FAR_END

#endif
