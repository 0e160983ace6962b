// Short animations on the map. Both views show them.
#ifndef COMMAND_EFFECTS_H
#define COMMAND_EFFECTS_H

#include <stdint.h>

// Each is the number of its first frame in effects.c.
typedef enum {
    SHOW_SHOT = 1, // runs on into SHOW_HIT
    SHOW_HIT = SHOW_SHOT + 3,
    SHOW_OWN_DEATH = SHOW_HIT + 3,
    SHOW_ENEMY_DEATH = SHOW_OWN_DEATH + 11,
    SHOW_BURST = SHOW_ENEMY_DEATH + 11,
    SHOW_SMOKE = SHOW_BURST + 7,
    SHOW_FIRE = SHOW_SMOKE + 6,
    SHOW_GO = SHOW_FIRE + 13,
    SHOW_WORK = SHOW_GO + 9,
    SHOW_ATTACK = SHOW_WORK + 7,
    SHOW_FRAMES = SHOW_ATTACK + 7
} Show;

// Starts one at paint_x, paint_y, in place of the oldest.
void effect_start(uint8_t show);

// Likewise, within `spread` paces each way, a power of two.
void effect_scatter(uint8_t show, uint8_t spread);

// A shot from there to a piece.
void effect_shoot(uint8_t target);

// The answer to the player's order, at the cursor. No battle crowds it out.
void effect_mark(uint8_t show);

// A second of blasts and smoke where a building stood.
void effect_collapse(uint8_t piece, uint8_t size);
void effect_collapse_again(void);

void effects_advance(void);
void effects_paint(void);

#endif
