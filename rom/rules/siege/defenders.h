// The fortress's defenders.
#ifndef RULES_SIEGE_DEFENDERS_H
#define RULES_SIEGE_DEFENDERS_H

#include <stdint.h>

void siege_place_defenders(void);
void siege_move_defenders(void);
uint8_t siege_defender_overlaps_site(void);
// Fells every defender whose middle is in the site, or in the 3x3 cells round it.
// The first returns whether there was one.
uint8_t siege_crush_defenders(void);
void siege_blast_defenders(void);
// The pick has struck the site.
void siege_rouse_hounds(void);

#endif
