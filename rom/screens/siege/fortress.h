// The look and song of the fortress that the room belongs to.
#ifndef SCREENS_SIEGE_FORTRESS_H
#define SCREENS_SIEGE_FORTRESS_H

#include <stdint.h>

#define FORTRESS_TONES 3 // a palette without its black

extern const uint8_t siege_sprite_colours[];

// Each only with the picture off. The first is needed once; the second loads the background's
// tiles for siege.room, and blanks its nametable.
void fortress_load_sprites(void);
void fortress_load(void);

// Its colours by day, and the tones that its sky takes in rain.
const uint8_t *fortress_colours(void);
const uint8_t *fortress_overcast(void);

uint8_t fortress_song(void);

// Moves the water, the flames and the shaking masonry, if the frame has room.
void fortress_animate(void);

#endif
