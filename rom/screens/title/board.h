// The panel of the title's picture: a few lines of text, a caption under them, and a pointer.
#ifndef SCREENS_TITLE_BOARD_H
#define SCREENS_TITLE_BOARD_H

#include <stdint.h>

#define BOARD_FIRST_ROW 22

// In tiles: where the next words go, or what the pointer stands before.
extern uint8_t board_column, board_row;
// The first tile that no words have taken.
extern uint8_t board_next_tile;

// With the picture off: empties the panel.
void board_clear(void);

// Shows words in so many tiles, or in as many as the widest font needs.
void board_print_in(uint8_t tiles, const char *words);
void board_print(const char *words);

// Sends the caption, and draws the sprites.
void board_draw(const char *caption);

#endif
