#include "screens/command/pages/fields.h"

#include <string.h>

#include "nes/vram.h"
#include "screens/command/pages/page.h"
#include "screens/command/words/bar.h"

#define TILES_AFTER_WRITING 12 // in the same frame
#define TILES_A_FRAME 29       // the most that text_send takes at its word

typedef struct {
    uint16_t address, place; // of its tiles, and in the nametable
    uint8_t tiles;
} Field;

// The bars are not shown, so their lines are free. One has room for twelve fields.
#define LINE (bar_lines + 1)
#define FIELDS ((Field *)(bar_lines + 2))

static uint16_t stale; // a FIELD_BIT for each that is not yet shown
static void (*write_field)(uint8_t number);
static Field *field;
static uint8_t count, number, is_sending;

void fields_open(void (*write)(uint8_t number)) {
    write_field = write;
    stale = count = is_sending = 0;
}

void fields_add(uint8_t column, uint8_t tiles) {
    field = FIELDS + count;
    field->place = VRAM_AT(VRAM_NAMETABLE_0, column, page_row);
    page_reserve(LINE, column, tiles);
    --page_row;
    field->address = LINE->address;
    field->tiles = tiles;
    stale |= FIELD_BIT(count);
    ++count;
}

void fields_change(uint16_t fields) {
    stale |= fields;
    is_sending = 0;
    for (field = FIELDS; fields; fields >>= 1, ++field) {
        if (fields & 1) {
            const uint8_t at = vram_packet(field->place, field->tiles);
            memset(vram_queue + at, PAGE_BLANK_TILE, field->tiles);
        }
    }
}

static void write_first_stale(void) {
    for (number = 0; !(stale & FIELD_BIT(number)); ++number) {
    }
    field = FIELDS + number;
    text_open(LINE, field->address, field->tiles);
    write_field(number);
}

uint8_t fields_draw_some(void) {
    static uint8_t most_tiles;
    if (!stale) {
        return 0;
    }
    most_tiles = TILES_A_FRAME;
    if (!is_sending) {
        write_first_stale();
        is_sending = 1;
        most_tiles = TILES_AFTER_WRITING;
    }
    text_at(LINE, 0);
    // A field whose last tiles fill the queue is shown by the next call.
    if (!text_send(0) || (!text_send(most_tiles) && vram_room >= VRAM_COST(field->tiles))) {
        text_reveal(field->place, PAGE_BLANK_TILE);
        stale ^= FIELD_BIT(number);
        is_sending = 0;
    }
    return 1;
}
