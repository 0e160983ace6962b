#include "screens/command/words/bar.h"

#include <string.h>

#include "nes/asset.h"
#include "nes/bands.h"
#include "nes/vram.h"
#include "rules/progress/options.h"
#include "screens/command/player.h"
#include "screens/command/view.h"
#include "screens/command/words/curtain.h"
#include "screens/command/words/figures.h"
#include "ui/text.h"

#define LINES BAR_LINES_IN_ALL
#define PLANE_BYTES 8
#define ATTRIBUTE_ROW_BYTES 8
#define BAR_ATTRIBUTES (VRAM_ATTRIBUTES + VIEW_BAR_ROW / 4 * ATTRIBUTE_ROW_BYTES)
#define NAMETABLE_BYTES (VRAM_NAMETABLE_1 - VRAM_NAMETABLE_0)
#define FIRST_PROMPT_ATTRIBUTE 3
#define END_BYTES ((BAR_BLANK_TILE - BAR_END_TILE) * VRAM_TILE_BYTES)

// What one call sends: so many narrow tiles, which is most changes whole, or two wide ones.
#define TILES_AT_ONCE 6
#define WIDE_EFFORT 4
#define ROOM_TO_SEND (TILES_AT_ONCE * TEXT_TILE_COST + VRAM_COST(ATTRIBUTE_ROW_BYTES))

extern const Asset bar_ends;

TextLine bar_lines[LINES];
uint8_t bars_unsent; // a bit for each line, then one for each bar's tints
uint8_t bars_need_measuring;

#define UNSENT_LINES 0x0F
#define UNSENT_TINTS(bar) (0x10 << (bar))

static TextLine *const LINE_AT[LINES] = {bar_lines, bar_lines + 1, bar_lines + 2, bar_lines + 3};
static const uint8_t LINE_BITS[LINES] = {0x01, 0x02, 0x04, 0x08};

static uint8_t tints[2][BAR_PARTS];
MATCH_RAM_BEGIN
static uint8_t next_prompt_tints[2]; // each waits for its words, so that the old do not take it
MATCH_RAM_END
static uint8_t number;  // of the line last written
static uint8_t sending; // a line is finished before the next is begun
static uint8_t reworded_lines, lines_with_stores;

#define SENDING_BAR ((uint8_t)(sending / 2))
#define IS_SENDING_PROMPT (sending & 1)

static void send_tints(uint8_t bar) {
    static uint8_t *attributes;
    attributes = vram_queue + vram_packet(bar ? VRAM_NAMETABLE_1 + BAR_ATTRIBUTES
                                              : VRAM_NAMETABLE_0 + BAR_ATTRIBUTES,
                                          ATTRIBUTE_ROW_BYTES);
    memset(attributes, tints[bar][PART_PROMPT], ATTRIBUTE_ROW_BYTES);
    memcpy(attributes, tints[bar], PART_PROMPT);
    attributes[FIRST_PROMPT_ATTRIBUTE - 1] = TINT_PLAIN;
}

static void send_new_tints(void) {
    if (bars_unsent & UNSENT_TINTS(0)) {
        send_tints(0);
    }
    if (bars_unsent & UNSENT_TINTS(1)) {
        send_tints(1);
    }
    bars_unsent &= UNSENT_LINES;
}

// A dark line above and below parts the bar from water.
static void ground_tiles(uint8_t first, uint8_t count, uint8_t row) {
    uint16_t address = VRAM_BAR_TILES + first * VRAM_TILE_BYTES + !row;
    for (; count; --count, address += VRAM_TILE_BYTES) {
        vram_fill(address, UINT8_MAX, PLANE_BYTES - 1);
    }
}

void bars_open(void) {
    uint8_t count, row;
    uint16_t address;
    vram_fill(VRAM_BAR_TILES, 0, (BAR_BLANK_TILE + 2) * VRAM_TILE_BYTES);
    for (count = 0; count < END_BYTES; count += VRAM_TILE_BYTES) {
        row = vram_packet(VRAM_BAR_TILES + BAR_END_TILE * VRAM_TILE_BYTES + count, VRAM_TILE_BYTES);
        asset_copy(vram_queue + row, &bar_ends, count, VRAM_TILE_BYTES);
    }
    for (count = 0; count < LINES; ++count) {
        row = count & 1;
        ground_tiles(count * TEXT_ALL_TILES, TEXT_ALL_TILES, row);
        ground_tiles(BAR_BLANK_TILE + row, 1, row);
        address = VRAM_AT(VRAM_NAMETABLE_0 + count / 2 * NAMETABLE_BYTES, 0, VIEW_BAR_ROW + row);
        text_place(address, BAR_END_TILE + row * 2, 1);
        text_place(address + 1, count * TEXT_ALL_TILES, TEXT_ALL_TILES);
        text_place(address + 1 + TEXT_ALL_TILES, BAR_END_TILE + 1 + row * 2, 1);
        text_open(bar_lines + count,
                  VRAM_BAR_TILES + TEXT_PLANE_1 + count * (TEXT_ALL_TILES * VRAM_TILE_BYTES),
                  TEXT_ALL_TILES);
    }
    memset(tints, TINT_PLAIN, sizeof tints);
    next_prompt_tints[0] = next_prompt_tints[1] = TINT_PLAIN;
    bars_unsent = UNSENT_LINES;
    lines_with_stores = curtain_end = bars_need_measuring = 0;
    vram_fill(VRAM_NAMETABLE_0 + BAR_ATTRIBUTES, TINT_PLAIN, ATTRIBUTE_ROW_BYTES);
    vram_fill(VRAM_NAMETABLE_1 + BAR_ATTRIBUTES, TINT_PLAIN, ATTRIBUTE_ROW_BYTES);
}

static uint8_t player_bar(void) {
    return seating == SEATS_ALONE || player.seat;
}

static void note_rewording(void) {
    if (TEXT_WAS_REWORDED) {
        reworded_lines |= LINE_BITS[number];
    }
    text_changes = 0;
}

void guide_at(uint8_t line, uint8_t column) {
    note_rewording();
    number = line;
    bars_unsent |= LINE_BITS[number];
    text_at(LINE_AT[number], column);
}

void bar_at(uint8_t line, uint8_t column) {
    guide_at(player_bar() ? line + 2 : line, column);
    lines_with_stores |= LINE_BITS[number];
}

void bars_rewrite(uint8_t line) {
    guide_at(line, 0);
}

void guide_hold(void) {
    bars_unsent &= ~LINE_BITS[number];
}

void bar_tint(uint8_t part, uint8_t tint) {
    static uint8_t *shown;
    if (part == PART_PROMPT) {
        next_prompt_tints[player_bar()] = tint;
        return;
    }
    shown = (player_bar() ? tints[1] : tints[0]) + part;
    if (*shown != tint) {
        *shown = tint;
        bars_unsent |= player_bar() ? UNSENT_TINTS(1) : UNSENT_TINTS(0);
    }
}

static uint8_t has_stores(void) {
    return lines_with_stores & LINE_BITS[sending];
}

// Whether the line's new words cannot all be sent at once. The stores are never covered.
static uint8_t needs_curtain(void) {
    return curtain_measure(has_stores() ? PROMPT_COLUMN : 0) > TILES_AT_ONCE || curtain_end ||
           options.font == FONT_WIDE;
}

static uint8_t send_figures_whole(uint8_t most_tiles) {
    return figures_send(has_stores() ? most_tiles | FIGURES_WITH_STORES : most_tiles);
}

// Returns whether more are waiting. Late in a frame there is no time to measure a wide phrase.
static uint8_t send_tiles(void) {
    if (options.font != FONT_WIDE) {
        return send_figures_whole(TILES_AT_ONCE);
    }
    if (band_line < VIEW_MIDDLE_LINE) {
        return send_figures_whole(WIDE_EFFORT);
    }
    if (!text_send(0)) {
        return 0;
    }
    bars_need_measuring = !text_is_measured();
    return bars_need_measuring || send_figures_whole(1);
}

static void send_prompt_tint(void) {
    if (IS_SENDING_PROMPT && tints[SENDING_BAR][PART_PROMPT] != next_prompt_tints[SENDING_BAR]) {
        tints[SENDING_BAR][PART_PROMPT] = next_prompt_tints[SENDING_BAR];
        send_tints(SENDING_BAR);
    }
}

static void send_line(void) {
    text_at(LINE_AT[sending], 0);
    if ((uint8_t)(reworded_lines & LINE_BITS[sending])) {
        if (needs_curtain()) {
            curtain_lower(sending);
            reworded_lines ^= LINE_BITS[sending];
            send_prompt_tint();
            return;
        }
        if (band_line >= VIEW_LATE_LINE) {
            return; // measuring has taken the time that the tiles would need
        }
        reworded_lines ^= LINE_BITS[sending];
    }
    send_prompt_tint();
    if (send_tiles()) {
        return;
    }
    if (curtain_end) {
        if (vram_room < VRAM_COST(TEXT_ALL_TILES)) {
            return;
        }
        curtain_lift(sending);
    }
    bars_unsent ^= LINE_BITS[sending];
    sending = (sending - 1) & (LINES - 1);
}

uint8_t bars_send(void) {
    if (bars_unsent > UNSENT_LINES && vram_room >= 2 * VRAM_COST(ATTRIBUTE_ROW_BYTES)) {
        send_new_tints();
        return bars_unsent;
    }
    if (!(bars_unsent & UNSENT_LINES) || vram_room < ROOM_TO_SEND) {
        return 0;
    }
    note_rewording();
    while (!(uint8_t)(bars_unsent & LINE_BITS[sending])) {
        sending = (sending - 1) & (LINES - 1);
    }
    bars_need_measuring = 0;
    send_line();
    return bars_unsent && !bars_need_measuring;
}

void bars_measure(void) {
    bars_need_measuring = 0;
    text_at(LINE_AT[sending], 0);
    if (text_send(0) && !text_is_measured()) {
        text_send(1);
    }
}

void bars_send_all(void) {
    send_new_tints();
    for (sending = 0; sending < LINES; ++sending) {
        send_prompt_tint();
        text_at(LINE_AT[sending], 0);
        text_send(TEXT_ALL_TILES);
    }
    bars_unsent = reworded_lines = text_changes = sending = 0;
}
