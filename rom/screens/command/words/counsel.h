// A newcomer's next move towards the enemy's Keep, worked out from a whole census. Only for this
// folder.
#ifndef COMMAND_COUNSEL_H
#define COMMAND_COUNSEL_H

// Each returns its words, and may point the arrow.
const char *counsel_next_move(void);
// How to pick a worker, or to come by one.
const char *counsel_a_worker(void);
// How to bring power to census.unpowered.
const char *counsel_power(void);

#endif
