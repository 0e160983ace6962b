#include "screens/command/words/bar.h"

#include <string.h>

#include "nes/asset.h"
#include "nes/bands.h"
#include "nes/vram.h"
#include "screens/command/player.h"
#include "screens/command/view.h"
#include "ui/text.h"

#define LINES BAR_LINES_IN_ALL
#define PLANE_BYTES 8
#define FIRST_END_TILE (LINES * TEXT_ALL_TILES) // left and right, for each row of a bar
#define END_TILES 4
#define ATTRIBUTE_ROW_BYTES 8
#define BAR_ATTRIBUTES (VRAM_ATTRIBUTES + VIEW_BAR_ROW / 4 * ATTRIBUTE_ROW_BYTES)
#define NAMETABLE_BYTES (VRAM_NAMETABLE_1 - VRAM_NAMETABLE_0)
#define FIRST_PROMPT_ATTRIBUTE 3

extern const Asset bar_ends;

TextLine bar_lines[LINES];
uint8_t bars_unsent; // a bit for each line, then one for each bar's tints

#define UNSENT_TINTS(bar) (0x10 << (bar))

static TextLine *const LINE_AT[LINES] = {bar_lines, bar_lines + 1, bar_lines + 2, bar_lines + 3};
static const uint8_t LINE_BITS[LINES] = {0x01, 0x02, 0x04, 0x08};

static uint8_t tints[2][BAR_PARTS];
static uint8_t number;

static void send_tints(uint8_t bar) {
    static uint8_t *attributes;
    if (vram_room < VRAM_COST(ATTRIBUTE_ROW_BYTES)) {
        return;
    }
    bars_unsent ^= UNSENT_TINTS(bar);
    attributes = vram_queue + vram_packet(bar ? VRAM_NAMETABLE_1 + BAR_ATTRIBUTES
                                              : VRAM_NAMETABLE_0 + BAR_ATTRIBUTES,
                                          ATTRIBUTE_ROW_BYTES);
    memset(attributes, tints[bar][PART_PROMPT], ATTRIBUTE_ROW_BYTES);
    memcpy(attributes, tints[bar], PART_PROMPT);
    attributes[FIRST_PROMPT_ATTRIBUTE - 1] = TINT_PLAIN;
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
    }
    memset(tints, TINT_PLAIN, sizeof tints);
    bars_unsent = UNSENT_TINTS(0) - 1;
    vram_fill(VRAM_NAMETABLE_0 + BAR_ATTRIBUTES, TINT_PLAIN, ATTRIBUTE_ROW_BYTES);
    vram_fill(VRAM_NAMETABLE_1 + BAR_ATTRIBUTES, TINT_PLAIN, ATTRIBUTE_ROW_BYTES);
}

static uint8_t player_bar(void) {
    return seating == SEATS_ALONE || player.seat;
}

static void put_pen(uint8_t column) {
    bars_unsent |= LINE_BITS[number];
    text_at(LINE_AT[number], column);
}

void bar_at(uint8_t line, uint8_t column) {
    number = player_bar() ? line + 2 : line;
    put_pen(column);
}

void guide_at(uint8_t line, uint8_t column) {
    number = line;
    put_pen(column);
}

void guide_hold(void) {
    bars_unsent &= ~LINE_BITS[number];
}

void bar_tint(uint8_t part, uint8_t tint) {
    static uint8_t *shown;
    number = player_bar();
    shown = (number ? tints[1] : tints[0]) + part;
    if (*shown != tint) {
        *shown = tint;
        bars_unsent |= UNSENT_TINTS(number);
    }
}

// A line is finished before the next is begun, so that only one is ever half written.
void bars_send(uint8_t most_tiles) {
    static uint8_t sending;
    if (bars_unsent & UNSENT_TINTS(0)) {
        send_tints(0);
    }
    if (bars_unsent & UNSENT_TINTS(1)) {
        send_tints(1);
    }
    if (!(bars_unsent & (UNSENT_TINTS(0) - 1))) {
        return;
    }
    while (!(uint8_t)(bars_unsent & LINE_BITS[sending])) {
        sending = (sending - 1) & (LINES - 1);
    }
    text_at(LINE_AT[sending], 0);
    if (!text_send(most_tiles)) {
        bars_unsent ^= LINE_BITS[sending];
        sending = (sending - 1) & (LINES - 1);
    }
}
