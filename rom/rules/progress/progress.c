#include "rules/progress/progress.h"

#include "portable.h"

LASTING_RAM_BEGIN
Progress progress;
uint8_t progress_is_unlocked;
static uint8_t place, mask; // of a room in a set
static uint8_t count;
LASTING_RAM_END

static void find(uint8_t room) {
    static const uint8_t masks[] = {0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80};
    place = room >> 3;
    mask = masks[(uint8_t)(room & 7)];
}

void progress_win(uint8_t room, uint8_t earned_medal) {
    find(room);
    progress.solved[place] = progress.solved[place] | mask;
    if (earned_medal) {
        progress.medals[place] = progress.medals[place] | mask;
    }
}

uint8_t progress_is_solved(uint8_t room) {
    if (room >= PROGRESS_ROOM_LIMIT) {
        return 0;
    }
    find(room);
    return progress.solved[place] & mask;
}

uint8_t progress_state(uint8_t room) {
    if (progress_is_solved(room)) {
        return progress.medals[place] & mask ? ROOM_MEDALLED : ROOM_SOLVED;
    }
    for (count = PROGRESS_OPEN_ROOMS; room != 0 && !progress_is_unlocked;) {
        if (!progress_is_solved(--room) && --count == 0) {
            return ROOM_SHUT;
        }
    }
    return ROOM_OPEN;
}

uint8_t progress_count(const uint8_t *set) {
    count = 0;
    for (place = 0; place < PROGRESS_SET_SIZE; ++place) {
        for (mask = set[place]; mask != 0; mask >>= 1) {
            if (mask & 1) {
                ++count;
            }
        }
    }
    return count;
}
