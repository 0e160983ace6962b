// Where the room is on screen: which nametable holds it, and how far it has slid or shaken.
#ifndef SCREENS_SIEGE_STAGE_H
#define SCREENS_SIEGE_STAGE_H

#include <stdint.h>

#define STAGE_TOP 32 // lines of status bar above the room

extern uint8_t stage_page;  // 0 or 1, the room's nametable
extern uint8_t stage_x;     // the room's left edge on screen: 0 except during a slide
extern uint8_t stage_y;     // its top edge
extern uint8_t stage_shake; // frames of shaking still to come, even if the options hide it

// Shows nametable 0, at rest.
void stage_reset(void);

// Makes the nametable that is out of sight the room's.
void stage_turn_page(void);

// Brings the room in from the right, 256 pixels in all.
void stage_slide(uint8_t pixels);

// Starts a frame's sprites and sets its shake.
void stage_begin(void);

// The VRAM address of the room's nametable.
uint16_t stage_nametable(void);

#endif
