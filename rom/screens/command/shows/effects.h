// Short animations on the map. A view shows one only while its side has the place in sight.
#ifndef COMMAND_EFFECTS_H
#define COMMAND_EFFECTS_H

#include <stdint.h>

#include "portable.h"

// Each is the number of its first frame in effects.c.
typedef enum {
    SHOW_NOTHING,
    SHOW_SHOT, // runs on into SHOW_HIT
    SHOW_HIT = SHOW_SHOT + 3,
    SHOW_SHELL = SHOW_HIT + 3,
    SHOW_DEATH = SHOW_SHELL + 7, // and the same in the second side's colours
    SHOW_SECOND_DEATH = SHOW_DEATH + 11,
    SHOW_WRECK = SHOW_SECOND_DEATH + 11,
    SHOW_BURST = SHOW_WRECK + 12,
    SHOW_SMOKE = SHOW_BURST + 7,
    SHOW_FIRE = SHOW_SMOKE + 6,
    SHOW_MOTE = SHOW_FIRE + 13,
    SHOW_CLOUD = SHOW_MOTE + 9,
    SHOW_SPORES = SHOW_CLOUD + 9,
    SHOW_KNOT = SHOW_SPORES + 7,
    SHOW_PAPER = SHOW_KNOT + 7,
    SHOW_GO = SHOW_PAPER + 5,
    SHOW_WORK = SHOW_GO + 9,
    SHOW_ATTACK = SHOW_WORK + 7,
    SHOW_REFUSED = SHOW_ATTACK + 7,
    SHOW_NO_POWER = SHOW_REFUSED + 5,
    SHOW_LEAVES = SHOW_NO_POWER + 11,
    SHOW_SPARKS = SHOW_LEAVES + 7,
    SHOW_GOLD = SHOW_SPARKS + 4,
    SHOW_WOOD = SHOW_GOLD + 8,
    SHOW_DUST = SHOW_WOOD + 8,
    SHOW_FRAMES = SHOW_DUST + 8
} Show;

// Starts one at paint_x, paint_y, in place of the oldest.
void effect_start(uint8_t show);

// Likewise, within `spread` paces each way, a power of two.
void effect_scatter(uint8_t show, uint8_t spread);

// Likewise, for a Show that is a top left quarter: it and its three reflections.
void effect_puff(uint8_t show, uint8_t spread);

// A SHOW_SHOT or SHOW_SHELL from there to effect_target, a piece.
extern uint8_t effect_target;
void effect_shoot(uint8_t show);

// Four of a Show, mirrored about there, that fly apart at each frame that FLIES.
void effect_spray(uint8_t show);

// Chips, blasts and dust about there, as far as `spread`, for a second.
// Shakes the views that see it.
void effect_collapse(uint8_t spread);
void effect_collapse_again(void);

// Puff after puff about there, so that no battle crowds it out. It stops with the match.
void effect_billow(uint8_t show);

// The collapse or billow under way: the steps that it has left, and its middle.
extern uint8_t collapse_steps, collapse_x, collapse_y;

void effects_advance(void);

FAR_BEGIN(BANK_COMMAND_SHOWS)

// Shows player.mark at the cursor, to that player alone. No battle crowds it out.
void effect_answer(void);

void effects_clear(void);

FAR_END

#endif
