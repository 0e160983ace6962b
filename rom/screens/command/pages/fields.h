// The lines of a page that change while it is shown. They take turns with one TextLine.
#ifndef COMMAND_FIELDS_H
#define COMMAND_FIELDS_H

#include <stdint.h>

#define FIELD_BIT(field) (1 << (field))

// A FIELD_BIT for each that is to be written again.
extern uint16_t fields_stale;

// `write` puts a field's words at the pen. Fields are numbered from 0 as they are added,
// up to twelve.
void fields_open(void (*write)(uint8_t number));
// With the picture off: one more, stale, in page_ink on page_row, which moves on by one tile.
void fields_add(uint8_t column, uint8_t tiles);

// Does a frame's worth of writing. Returns 0 if there was none to do.
uint8_t fields_draw_some(void);

#endif
