// The sprites that show what a player is doing: cursor, corners, rally flag and guiding arrow.
#ifndef COMMAND_POINTER_H
#define COMMAND_POINTER_H

void pointer_paint(void);

#endif
