// Flags, and which defuser goes to which. A defuser is a worker.
#ifndef FRONTIER_FLAGS_H
#define FRONTIER_FLAGS_H

#include <stdint.h>

#define FLAGS FRONTIER.flags

// A free place, or MAX_FLAGS.
uint8_t free_flag(void);
// Flags the covered cell at the focus, for a thing of the ledger. There must be a free place.
void plant_flag(uint8_t thing);
// Forgets the flag at the focus, in the ledger too, and frees its defuser. It leaves the cell.
void drop_flag(void);
// Frees a flag's place and its defuser.
void release_flag(uint8_t flag);

// Moves the focus from a flag to the open cell beside it that is nearest the actor. Returns 0 if
// there is none.
uint8_t focus_beside_flag(void);

void flags_tick(void);

#endif
