#include "screens/command/pages/fields.h"

#include "nes/vram.h"
#include "screens/command/pages/page.h"
#include "screens/command/words/bar.h"

#define LINE (bar_lines + 1)
#define TILES_A_FRAME 11

uint8_t fields_stale;
static void (*write_field)(uint8_t field);
static uint16_t addresses[FIELDS_LIMIT];
static uint8_t widths[FIELDS_LIMIT];
static uint8_t count, is_sending;

void fields_open(void (*write)(uint8_t field)) {
    write_field = write;
    count = fields_stale = is_sending = 0;
}

void fields_add(uint8_t column, uint8_t tiles) {
    page_reserve(LINE, column, tiles);
    --page_row;
    addresses[count] = LINE->address;
    widths[count] = tiles;
    fields_stale |= FIELD_BIT(count);
    ++count;
}

void fields_extend(uint8_t column, uint8_t tiles) {
    page_reserve(LINE, column, tiles);
    --page_row;
    widths[count - 1] += tiles;
}

static void write_first_stale(void) {
    static uint8_t field, bit;
    for (field = 0, bit = 1; !(uint8_t)(fields_stale & bit); bit <<= 1) {
        ++field;
    }
    fields_stale ^= bit;
    text_open(LINE, addresses[field], widths[field]);
    write_field(field);
}

uint8_t fields_draw_some(void) {
    if (!is_sending) {
        if (!fields_stale) {
            return 0;
        }
        write_first_stale();
    }
    text_at(LINE, 0);
    is_sending = text_send(TILES_A_FRAME);
    return 1;
}
