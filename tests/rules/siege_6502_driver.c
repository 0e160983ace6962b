// Runs in sim65: plays seeded rooms with the cartridge's own rules and writes out every state.
#include <unistd.h>

#include "rules/siege_chance.h"
#include "rules/siege_undo.h"

int main(void) {
    uint16_t seed, step;

    for (seed = 1; seed <= COMPARED_ROOMS; ++seed) {
        start_random_room(seed);
        journal_begin(COMPARED_STASH_ROWS);
        for (step = 0; step < COMPARED_STEPS && siege.phase <= PHASE_PLAYING; ++step) {
            siege_step(random_pad());
            (void)UNDO_BY_CHANCE();
            write(STDOUT_FILENO, &siege, sizeof siege);
        }
    }
    return 0;
}
