// By night a cell's palette is SIEGE_BRIGHTEST minus its level of light. The backdrop is too far
// off to be lit, and keeps the darkest.
#ifndef SCREENS_SIEGE_DARKNESS_H
#define SCREENS_SIEGE_DARKNESS_H

#include <stdint.h>

// Notes whether a cell shows the backdrop, once its tiles are sure to be sent. Returns whether
// that has changed.
uint8_t darkness_note(uint8_t cell);

// Queues the palettes of the upper eight rows (0) or the rest (1): up to 36 bytes of vram_room and
// 3,100 cycles.
void darkness_queue_half(uint8_t half);

#endif
