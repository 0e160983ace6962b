#include "ui/text.h"

#include <string.h>

// In text_pen.s.
extern TextLine *text_line;
IN_ZERO_PAGE("text_line")
void text_leave_line(void);

#define UNSENT 0x80u

void text_open(TextLine *line, uint16_t address, uint8_t tiles) {
    text_leave_line();
    line->address = address;
    line->columns = tiles * 2;
    line->first_unsent = 0;
    memset(line->characters, ' ' | UNSENT, line->columns);
    text_at(line, 0);
}

void text_centre(const char *string) {
    const uint8_t length = strlen(string);
    text_at(text_line, 0);
    if (length < text_line->columns) {
        text_pad((uint8_t)(text_line->columns - length) / 2);
    }
    text_put(string);
    text_pad(TEXT_COLUMNS);
}

#ifndef BOARD_UNROM
void text_put_capitalised(const char *string) {
    text_char(*string & ~('a' - 'A'));
    text_put(string + 1);
}
#endif
