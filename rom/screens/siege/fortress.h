// The look of the fortress that the room belongs to: tiles, backdrop and colours.
#ifndef SCREENS_SIEGE_FORTRESS_H
#define SCREENS_SIEGE_FORTRESS_H

// Loads every tile and colour for siege.room and blanks both nametables. Only with the picture off.
void fortress_load(void);

// Moves the water and the shaking masonry, if the VRAM queue has room.
void fortress_animate(void);

#endif
