// How each view shows the mines: the light at the door, the veins, and the motes.
#ifndef COMMAND_MINE_LIGHT_H
#define COMMAND_MINE_LIGHT_H

// Before the views are drawn.
void mine_light_open(void);

// For each tick of the rules.
void mine_light_tick(void);

// Once a frame: brings the next mine up to date.
void mine_light_update(void);

#endif
