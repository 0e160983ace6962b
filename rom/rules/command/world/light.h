// The light of occupied mines, as it is for a side that has them in sight.
#ifndef COMMAND_WORLD_LIGHT_H
#define COMMAND_WORLD_LIGHT_H

void tune_lights(void);
void light_mines(void);

#endif
