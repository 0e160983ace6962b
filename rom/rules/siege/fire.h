// Fuses, kegs and blasts. All but siege_spread_blast work at siege_site.
#ifndef RULES_SIEGE_FIRE_H
#define RULES_SIEGE_FIRE_H

#include <stdint.h>

// Lights a keg, with this countdown, or a fuse. Does nothing to any other cell.
void siege_light(uint8_t keg_countdown);
void siege_burn_out_fuse(void);
// Kills at once, and leaves the cells to siege_spread_blast, which clears a row at each call.
void siege_explode(void);
void siege_spread_blast(void);
uint8_t siege_blast_reaches(uint8_t cell);

#endif
