// A mine going off, one victim at a time.
#ifndef FRONTIER_BLAST_H
#define FRONTIER_BLAST_H

#include <stdint.h>

// At the focus. No other may be under way.
void begin_blast(uint8_t is_laid);
void blast_step(void);

// Sets off any laid mine under some of the raiders.
void try_laid_mines(void);

#endif
