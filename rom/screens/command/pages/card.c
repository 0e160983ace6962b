#include "screens/command/pages/card.h"

#include <string.h>

#include "nes/asset.h"
#include "nes/palette.h"
#include "nes/vram.h"
#include "screens/command/pages/heading.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/pavilion.h"

#define PLACES 2
#define LEFT_PALETTE 2 // the right card has the one before, as no chart shares its page
#define PALETTE_COLOURS 4
#define HALF_ROW_BYTES 4 // of attributes

extern const Asset page_cards[CARDS];

static const uint8_t COLOURS[2][PALETTE_COLOURS - 1] = {{0x12, 0x02, 0x0F}, {0x37, 0x16, 0x0F}};
static const uint8_t ATTRIBUTES[PLACES][HALF_ROW_BYTES] = {{PAVILION_LEFT, 0xAA, 0xAA, 0x22},
                                                           {0x44, 0x55, 0x55, PAVILION_RIGHT}};

void card_draw(uint8_t card, uint8_t place) {
    static uint8_t row;
    heading_draw_rod(VRAM_AT(VRAM_NAMETABLE_0, CARD_COLUMN(place) - 1, CARD_ROW - 1));
    heading_draw_rod(VRAM_AT(VRAM_NAMETABLE_0, CARD_COLUMN(place) - 1, CARD_ROW + CARD_ROWS));
    asset_unpack(VRAM_BACKGROUND_TILES + page_next_tile * VRAM_TILE_BYTES, page_cards + card);
    for (row = CARD_ROW; row < CARD_ROW + CARD_ROWS; ++row) {
        text_place(VRAM_AT(VRAM_NAMETABLE_0, CARD_COLUMN(place), row), page_next_tile,
                   CARD_COLUMNS);
        page_next_tile += CARD_COLUMNS;
    }
    for (row = CARD_ROW / 4; row < (CARD_ROW + CARD_ROWS) / 4; ++row) {
        vram_write(VRAM_NAMETABLE_0 + VRAM_ATTRIBUTES + (2 * row + place) * HALF_ROW_BYTES,
                   ATTRIBUTES[place], HALF_ROW_BYTES);
    }
}

void card_light(uint8_t place, uint8_t is_lit) {
    memcpy(palette + (LEFT_PALETTE - place) * PALETTE_COLOURS + 1, COLOURS[is_lit],
           sizeof COLOURS[0]);
    palette_changed = 1;
}
