// Lines of text, drawn at run time into tiles: two columns a tile, 60 across the screen. In the
// wide font, only a phrase's first character keeps to its column. Two spaces part phrases.
//
// A line owns one bitplane of a run of tiles, pixel rows 1 to 6, and leaves the rest as it finds
// it. On blank tiles, plane 0 gives colour 1 and plane 1 colour 2; over a filled plane 0, plane 1
// gives colour 3 on colour 1.
#ifndef UI_TEXT_H
#define UI_TEXT_H

#include <stdint.h>

#include "portable.h"

#define TEXT_COLUMNS 60
#define TEXT_PLANE_1 8u    // added to a line's address
#define TEXT_TILE_COST 10u // of vram_room
#define TEXT_ALL_TILES 30
#define TEXT_BATTERY "\177" // the fonts' last glyph

typedef struct TextLine {
    uint16_t address;
    uint8_t columns;
    uint8_t first_unsent; // equals `columns` when the tiles are up to date
    char characters[TEXT_COLUMNS];
} TextLine;

// A line of so many tiles needs only its first bytes.
#define TEXT_LINE_BYTES(tiles) (sizeof(TextLine) - TEXT_COLUMNS + 2 * (tiles))

// How many tiles hold a string in every font.
uint8_t text_tiles(const char *string);

// Gives a line `tiles` tiles from a VRAM address, blanks it, and puts the pen at its start.
void text_open(TextLine *line, uint16_t address, uint8_t tiles);

// Shows `tiles` consecutive tiles at a nametable address.
void text_place(uint16_t address, uint8_t first_tile, uint8_t tiles);

// Puts the pen on a line. The calls below write there, move it on, and stop at the line's end.
void text_at(TextLine *line, uint8_t column);
void text_char(char character);
void text_put(const char *string);             // in RAM or the caller's bank; 30 cycles a character
void text_put_capitalised(const char *string); // a name in small letters; not on UNROM
void text_pad(uint8_t column); // spaces up to a column; TEXT_COLUMNS clears the rest
void text_number(uint16_t number);

// Whether anything but figures has been changed since text_changes was cleared. Not on UNROM.
#define TEXT_WAS_REWORDED (text_changes & 0x70)
extern uint8_t text_changes;
IN_ZERO_PAGE("text_changes")

// Pads the pen's line so that the string lies in its middle.
void text_centre(const char *string);

// Queues changed tiles of the pen's line, up to a count and as far as vram_room allows, at 350
// cycles each. A wide tile counts as three, and TEXT_ALL_TILES as six of those. Returns whether
// any are still waiting. With the picture off, neither room nor width is a limit.
uint8_t text_send(uint8_t most_tiles);

// While this is 1, text_send gives up measuring a wide phrase at the deadline of nes/deadline.h.
extern uint8_t text_is_hurried;

// In Wide, after text_send(0) has found a tile waiting: whether text_send(1) would draw it. If not,
// that would measure its phrase, at up to 7,000 cycles, and queue nothing. Not on UNROM.
FAR_BEGIN(BANK_TEXT)
uint8_t text_is_measured(void);
FAR_END

// After text_send, with room kept for it: shows the pen's line at a nametable address if it is all
// sent, and blanks that place if not. So new words never stand beside old.
void text_reveal(uint16_t address, uint8_t blank_tile);

#endif
