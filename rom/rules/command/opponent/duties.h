// What the opponent's buildings do. Each returns a DutyResult, and costs at most one look through
// the side's pieces and one order.
#ifndef COMMAND_OPPONENT_DUTIES_H
#define COMMAND_OPPONENT_DUTIES_H

#include "rules/command/opponent/staff.h"

// survey.c
uint8_t begin_survey(void);

// labour.c
uint8_t share_out_work(void);
uint8_t watch_site(void);
uint8_t let_bamboo_grow(void);
// A worker that can be spared, or NO_PIECE.
uint8_t spare_worker(void);

// plan.c
uint8_t choose_job(void);

// siting.c
uint8_t seek_site(void);
uint8_t place_site(void);
// The search for the next site will begin beside the Keep.
void restart_spiral(void);
// Counts a setback where the building stands, or stood.
void note_setback(uint8_t building);

// wiring.c
uint8_t wire_up(void);
uint8_t watch_tank(void);
// Whether cable could be laid from the cell at the focus to the Keep. Uses up the focus and the
// actor.
uint8_t can_wire_focus(void);

// recruit.c
uint8_t set_rally(void);
uint8_t recruit(void);

// waves.c
uint8_t defend(void);
uint8_t send_scouts(void);
uint8_t send_wave(void);
uint8_t send_wave_from_keep(void);
uint8_t press_on(void);

// ferry.c
uint8_t ferry(void);

// magic.c
uint8_t cast_spell(void);
uint8_t watch_knot(void);

// news.c: not a duty. It hears of everything that befalls the side, however slowly it thinks.
void read_news(void);

#endif
