// The defender whose turn it is, and the behaviours that share him.
#ifndef RULES_SIEGE_DEFENDER_H
#define RULES_SIEGE_DEFENDER_H

#include "rules/siege/sapper.h"

// A copy of his entries in the state's arrays, with which cc65 is slow. Scratch, not state.
typedef struct {
    uint8_t kind;
    uint8_t x;
    uint8_t y;
    uint8_t cell;
    uint8_t facing;
    uint8_t doing;
    uint8_t timer;
    uint8_t mark_x;
} Defender;

extern Defender defender;
IN_ZERO_PAGE("defender")

#define BEGIN_DOING(what, turns) (defender.doing = (what), defender.timer = (turns))

// defenders.c
void defender_report(uint8_t event);
// The cell that his next pixel forward is in, or SIEGE_OUTSIDE.
uint8_t defender_cell_ahead(void);
void defender_advance(uint8_t pixels);
// Whether the sapper is lit and in this cell's row, with nothing solid from there to him.
uint8_t defender_sees_from(uint8_t cell);

// Each takes one turn. Only the tengu's is called without footing.
void defender_patrol(void);  // patrols.c: guard
void defender_fly(void);     //            tengu
void defender_snipe(void);   // gunners.c: sniper
void defender_bombard(void); //           cannon
void defender_stalk(void);   // hunters.c: oni
void defender_hunt(void);    //            hound

#endif
