// What shows for as long as a state lasts: the shikigami, a miasma and a time knot.
#ifndef COMMAND_AMBIENCE_H
#define COMMAND_AMBIENCE_H

// Once a frame.
void ambience_update(void);

#endif
