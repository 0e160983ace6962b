// The expedition as a whole: its founding, its start, and what is saved of it.
#ifndef FRONTIER_EXPEDITION_H
#define FRONTIER_EXPEDITION_H

#include <stdint.h>

// Brings one part of the ledger's Expedition up to date.
void expedition_note(uint8_t part);
// The Keep has fallen.
void expedition_lose(void);

// ORDER_SAVE and ORDER_TRAVEL.
void expedition_save(void);
void expedition_travel(void);

#endif
