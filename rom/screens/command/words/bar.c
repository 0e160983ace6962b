#include "screens/command/words/bar.h"

#include <string.h>

#include "nes/asset.h"
#include "nes/bands.h"
#include "nes/vram.h"
#include "screens/command/player.h"
#include "screens/command/view.h"
#include "ui/text.h"

#define LINES 4
#define PLANE_BYTES 8
#define FIRST_END_TILE (LINES * TEXT_ALL_TILES) // left and right, for each row of a bar
#define END_TILES 4
#define ATTRIBUTE_ROW_BYTES 8
#define BAR_ATTRIBUTES (VRAM_ATTRIBUTES + VIEW_BAR_ROW / 4 * ATTRIBUTE_ROW_BYTES)
#define NAMETABLE_BYTES (VRAM_NAMETABLE_1 - VRAM_NAMETABLE_0)
#define ALL_INDIGO 0x55
#define ALL_VERMILION 0xAA

extern const Asset bar_ends;

TextLine bar_lines[LINES];
static uint8_t tints[2];

static void tint(uint8_t bar, uint8_t attributes) {
    tints[bar] = attributes;
    memset(vram_queue + vram_packet(bar ? VRAM_NAMETABLE_1 + BAR_ATTRIBUTES
                                        : VRAM_NAMETABLE_0 + BAR_ATTRIBUTES,
                                    ATTRIBUTE_ROW_BYTES),
           attributes, ATTRIBUTE_ROW_BYTES);
}

void bars_open(void) {
    static uint8_t count, row;
    static uint16_t address;
    address = VRAM_BAR_TILES;
    for (count = 0; count < FIRST_END_TILE; ++count) {
        vram_fill(address, UINT8_MAX, PLANE_BYTES);
        vram_fill(address + PLANE_BYTES, 0, PLANE_BYTES);
        // A dark line above and below parts the bar from water.
        vram_fill(address + (count / TEXT_ALL_TILES & 1 ? PLANE_BYTES - 1 : 0), 0, 1);
        address += VRAM_TILE_BYTES;
    }
    for (count = 0; count < END_TILES * VRAM_TILE_BYTES; count += VRAM_TILE_BYTES) {
        asset_copy(vram_queue + vram_packet(address + count, VRAM_TILE_BYTES), &bar_ends, count,
                   VRAM_TILE_BYTES);
    }
    for (count = 0; count < LINES; ++count) {
        row = count & 1;
        address = VRAM_AT(VRAM_NAMETABLE_0 + count / 2 * NAMETABLE_BYTES, 0, VIEW_BAR_ROW + row);
        text_place(address, FIRST_END_TILE + row * 2, 1);
        text_place(address + 1, count * TEXT_ALL_TILES, TEXT_ALL_TILES);
        text_place(address + 1 + TEXT_ALL_TILES, FIRST_END_TILE + 1 + row * 2, 1);
        text_open(bar_lines + count,
                  VRAM_BAR_TILES + TEXT_PLANE_1 + count * (TEXT_ALL_TILES * VRAM_TILE_BYTES),
                  TEXT_ALL_TILES);
        tint(count / 2, ALL_INDIGO);
    }
}

void bar_at_stores(uint8_t column) {
    text_at(player_count == 1 ? &bar_lines[0] : &bar_lines[1], column);
}

void bar_at_advice(void) {
    text_at(player_count == 1 ? &bar_lines[1] : &bar_lines[3], 0);
}

void bar_at_buttons(void) {
    text_at(player_count == 1 || player.seat ? &bar_lines[2] : &bar_lines[0], 0);
}

void bar_at_detail(void) {
    text_at(&bar_lines[3], 0);
}

static void keep_tint(void) {
    static uint8_t bar, wanted;
    bar = player_count == 1 ? 1 : player.seat;
    wanted = player.refusal_steps ? ALL_VERMILION : ALL_INDIGO;
    if (wanted != tints[bar] && vram_room >= VRAM_COST(ATTRIBUTE_ROW_BYTES)) {
        tint(bar, wanted);
    }
}

uint8_t bar_send(uint8_t most_tiles) {
    keep_tint();
    if (bar_lines[2].first_unsent != TEXT_COLUMNS) {
        text_at(&bar_lines[2], 0);
    } else if (bar_lines[0].first_unsent != TEXT_COLUMNS) {
        text_at(&bar_lines[0], 0);
    } else if (bar_lines[3].first_unsent != TEXT_COLUMNS) {
        text_at(&bar_lines[3], 0);
    } else if (bar_lines[1].first_unsent != TEXT_COLUMNS) {
        text_at(&bar_lines[1], 0);
    } else {
        return 0;
    }
    text_send(most_tiles);
    return 1;
}
