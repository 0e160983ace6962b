// Spells that are under way. Each tick deals with a share of the pieces.
#ifndef COMMAND_WORLD_SPELLS_H
#define COMMAND_WORLD_SPELLS_H

void miasma_tick(void);
void plague_tick(void);
void knot_tick(void);

#endif
