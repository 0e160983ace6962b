// Petals and birds that drift across the title picture.
#ifndef SCREENS_TITLE_WEATHER_H
#define SCREENS_TITLE_WEATHER_H

void weather_start(void);

// Moves them on by this frame's steps and puts their sprites.
void weather_draw(void);

#endif
