// Where each terrain and building is in chr/tiles/command.png.
#ifndef SCREENS_COMMAND_VIEW_LOOKS_H
#define SCREENS_COMMAND_VIEW_LOOKS_H

// With the picture off: loads the world's tiles and palettes.
void looks_load(void);

// Moves the water on, if it is time and the queue has room.
void looks_animate(void);

#endif
