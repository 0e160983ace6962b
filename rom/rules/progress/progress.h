// How far the player has come through Siege's rooms, which are numbered from 0.
#ifndef RULES_PROGRESS_PROGRESS_H
#define RULES_PROGRESS_PROGRESS_H

#include <stdint.h>

#define PROGRESS_ROOM_LIMIT 40
#define PROGRESS_SET_SIZE (PROGRESS_ROOM_LIMIT / 8)
// The first three unsolved rooms are open, so two may be left behind.
#define PROGRESS_OPEN_ROOMS 3

enum {
    ROOM_SHUT,
    ROOM_OPEN,
    ROOM_SOLVED,
    ROOM_MEDALLED
};

// Two sets of rooms: room n is bit n % 8 of byte n / 8. Saved as it stands (docs/saves.md).
typedef struct {
    uint8_t solved[PROGRESS_SET_SIZE];
    uint8_t medals[PROGRESS_SET_SIZE];
} Progress;

extern Progress progress;

// By the master password, every room and mission is open until reset. It is never saved.
extern uint8_t progress_is_unlocked;

// A medal, once earned, is kept.
void progress_win(uint8_t room, uint8_t earned_medal);

// Rooms past the limit are never solved.
uint8_t progress_is_solved(uint8_t room);
uint8_t progress_state(uint8_t room);

// How many rooms are in one of the two sets.
uint8_t progress_count(const uint8_t *set);

#endif
