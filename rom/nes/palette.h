// Colours, and fades between screens.
#ifndef NES_PALETTE_H
#define NES_PALETTE_H

#include <stdint.h>

#define PALETTE_BACKGROUND 0
#define PALETTE_SPRITES 16
#define PALETTE_HALF 16
#define PALETTE_BRIGHT 4

// The background's sixteen colours, then the sprites'. Entry 0 is the backdrop.
extern uint8_t palette[2 * PALETTE_HALF];

// 0 is black, PALETTE_BRIGHT the colours as given.
extern uint8_t palette_brightness;

// Set after changing either. The colours go out with the first frame that has 36 bytes of room.
extern uint8_t palette_changed;

// Copies sixteen colours to PALETTE_BACKGROUND or PALETTE_SPRITES.
void palette_load(uint8_t half, const uint8_t *colours);

// Switches the picture on and brightens it. Sprites stay as they were last drawn.
void fade_in(void);

// Darkens the picture and switches it off.
void fade_out(void);

// The same in two thirds of the time.
void fade_in_quickly(void);
void fade_out_quickly(void);

#endif
