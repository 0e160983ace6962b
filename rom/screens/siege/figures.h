// The sprites that show the state: sapper, tool, marker and defenders.
#ifndef SCREENS_SIEGE_FIGURES_H
#define SCREENS_SIEGE_FIGURES_H

void figures_draw(void);

#endif
