// The first side's men. Those whom the window leaves behind wait in reserve, and come back by a
// tent or the Keep; or, when there is work for them, by the gate.
#ifndef FRONTIER_MEN_H
#define FRONTIER_MEN_H

#include <stdint.h>

// Takes a unit off the map without a death. A raider is then gone for good.
void withdraw(uint8_t unit);
// Likewise, but it may come back.
void send_to_reserve(uint8_t unit);
// These do so for some of those in `box`, or in or at the edge of the band, and return whether any
// are left.
uint8_t send_box_to_reserve(uint8_t most);
uint8_t put_units_to_sleep(void);
// And this for one who is found where nobody can stand.
void rescue(uint8_t unit);

// Sends a unit to fight its way to the focus.
void advance(uint8_t unit);
// Puts the focus on a free cell beside a building. Returns 0 if there is none.
uint8_t focus_on_exit(uint8_t building);

// Fills Expedition.men, with those in training.
void count_men(void);
// Adds a building's queue to such an array.
void count_queue(uint8_t slot, uint8_t *men);
uint8_t count_soldiers(void);
// Soldiers may not take the last defusers' places.
uint8_t has_room_for(uint8_t kind);
// Adds one to the reserve, if there is room.
void enlist(uint8_t kind);
// Once a beat.
void tents_turn(void);
void bring_in_a_man(void);

// Works towards COLONY.gate_x and gate_y, if they are needed.
void seek_gate(void);

#endif
