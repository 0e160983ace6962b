// The lines of a page that change while it is shown. They take turns with one TextLine.
#ifndef COMMAND_FIELDS_H
#define COMMAND_FIELDS_H

#include <stdint.h>

#define FIELDS_LIMIT 8
#define FIELD_BIT(field) (1 << (field))

// A FIELD_BIT for each that is to be written again.
extern uint8_t fields_stale;

// `write` puts a field's words at the pen. Fields are numbered from 0 as they are added.
void fields_open(void (*write)(uint8_t field));
// With the picture off: one more, stale, in page_ink on page_row, which moves on by one tile.
void fields_add(uint8_t column, uint8_t tiles);

// Lets the last one run on into another row.
void fields_extend(uint8_t column, uint8_t tiles);

// Does a frame's worth of writing. Returns 0 if there was none to do.
uint8_t fields_draw_some(void);

#endif
