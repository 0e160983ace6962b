#include "screens/command/pages/fields.h"

#include "nes/vram.h"
#include "screens/command/pages/page.h"
#include "screens/command/words/bar.h"

#define TILES_A_FRAME 11

typedef struct {
    uint16_t address, place; // of its tiles, and in the nametable
    uint8_t tiles;
} Field;

// The bars are not shown, so their lines are free. One has room for twelve fields.
#define LINE (bar_lines + 1)
#define FIELDS ((Field *)(bar_lines + 2))

uint16_t fields_stale;
static void (*write_field)(uint8_t number);
static Field *field;
static uint8_t count, is_sending;

void fields_open(void (*write)(uint8_t number)) {
    write_field = write;
    fields_stale = count = is_sending = 0;
}

void fields_add(uint8_t column, uint8_t tiles) {
    field = FIELDS + count;
    field->place = VRAM_AT(VRAM_NAMETABLE_0, column, page_row);
    page_reserve(LINE, column, tiles);
    --page_row;
    field->address = LINE->address;
    field->tiles = tiles;
    fields_stale |= FIELD_BIT(count);
    ++count;
}

static void write_first_stale(void) {
    static uint8_t number;
    for (number = 0; !(fields_stale & FIELD_BIT(number)); ++number) {
    }
    fields_stale ^= FIELD_BIT(number);
    field = FIELDS + number;
    text_open(LINE, field->address, field->tiles);
    write_field(number);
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
    text_reveal(field->place, PAGE_BLANK_TILE);
    return 1;
}
