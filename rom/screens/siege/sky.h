// What the room's sky does to the picture: rain, and the colours and light of night.
#ifndef SCREENS_SIEGE_SKY_H
#define SCREENS_SIEGE_SKY_H

// Sets the palette from the fortress's colours and the sky.
void sky_load_colours(void);

// Draws the rain or what the wind carries, and at night tints the sapper and flickers the light.
// Once a frame, after other sprites.
void sky_draw(void);

// At night, queues the attributes of every cell. It takes half a frame's VRAM.
void sky_paint_light(void);

// Does that if the light has changed, or has been forgotten.
void sky_follow_light(void);
void sky_forget_light(void);

#endif
