// The enemy's camp, and the tug of war that lasts from when it is uncovered until a Keep falls.
#ifndef FRONTIER_CAMP_H
#define FRONTIER_CAMP_H

#include <stdint.h>

#define CAMP FRONTIER.camp

// Once a tick, while the window is still: wakes it, leads its raiders, or hands it over.
void camp_tick(void);
// Once a beat: both Keeps raise their next soldiers.
void camp_turn(void);

// Takes a little more of it off the band. Returns 0 if nothing is left there.
uint8_t put_camp_to_sleep(void);

// If no camp has been met in time, its sappers open one more cell on the way to the Keep. They
// wait while the window is over land where the first side has nobody.
void cut_road(void);

#endif
