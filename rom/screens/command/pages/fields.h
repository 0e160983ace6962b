// The lines of a page that change while it is shown. They take turns with one TextLine.
#ifndef COMMAND_FIELDS_H
#define COMMAND_FIELDS_H

#include <stdint.h>

#define FIELD_BIT(field) (1 << (field))

// `write` puts a field's words at the pen. Fields are numbered from 0 as they are added,
// up to twelve.
void fields_open(void (*write)(uint8_t number));
// With the picture off: one more, unwritten, in page_ink on page_row, which moves on by a tile.
void fields_add(uint8_t column, uint8_t tiles);

// Hides these FIELD_BITs together. They come back one by one, in order, with their new words.
void fields_change(uint16_t fields);

// Does a frame's worth of writing. Returns 0 if there was none to do.
uint8_t fields_draw_some(void);

#endif
