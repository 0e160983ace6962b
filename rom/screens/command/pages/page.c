#include "screens/command/pages/page.h"

#include <string.h>

#include "nes/asset.h"
#include "nes/frame.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "screens/command/pages/pavilion.h"
#include "screens/command/words/bar.h"

#define MIDDLE_COLUMN 16
#define BORDER_COLUMN 30
#define ROW_PITCH 2
#define WIDEST_LINE 28 // tiles
#define SECONDS_PER_MINUTE 60

// The bars are not shown, so their lines are free.
#define PRINTED_LINE bar_lines
#define MAP_WORDS ((char *)(bar_lines + BAR_LINES_IN_ALL - 1))

extern const Asset chart_sprites, command_sprites, command_sprite_colours;

// Each has indigo for its ground.
static const uint8_t COLOURS[PALETTE_HALF] = {
    0x01, 0x30, 0x28, 0x0F, // text: white, ochre and black
    0x01, 0x29, 0x0A, 0x21, // the chart's ground, thickets and water
    0x01, 0x0F, 0x0F, 0x0F, // for a page's own use
    0x01, 0x37, 0x16, 0x0F, // the pavilion's paper, vermilion and black
};

uint8_t page_row, page_ink, page_next_tile;

static void open_line(TextLine *line, uint8_t tiles) {
    text_open(line, VRAM_BACKGROUND_TILES + page_next_tile * VRAM_TILE_BYTES + page_ink, tiles);
}

static void place_line(uint8_t column, uint8_t tiles) {
    text_place(VRAM_AT(VRAM_NAMETABLE_0, column, page_row), page_next_tile, tiles);
    page_next_tile += tiles;
    page_row += ROW_PITCH;
}

void page_reserve(TextLine *line, uint8_t column, uint8_t tiles) {
    open_line(line, tiles);
    place_line(column, tiles);
}

// A map need have neither name nor hint, and a line cannot be without tiles.
void page_print(uint8_t column, const char *string) {
    const uint8_t tiles = *string ? text_tiles(string) : 1, room = BORDER_COLUMN - column;
    page_reserve(PRINTED_LINE, column, tiles < room ? tiles : room);
    text_put(string);
    text_send(TEXT_ALL_TILES);
}

void page_print_centred(const char *string) {
    page_print(MIDDLE_COLUMN - (uint8_t)(strlen(string) + 2) / 4, string);
}

void page_begin_line(void) {
    open_line(PRINTED_LINE, WIDEST_LINE);
}

// Sends the line that was begun, and makes a string of it.
static uint8_t finish_line(void) {
    uint8_t length = 2 * WIDEST_LINE;
    text_send(TEXT_ALL_TILES);
    while (PRINTED_LINE->characters[length - 1] == ' ') {
        --length;
    }
    PRINTED_LINE->characters[length] = '\0';
    return length;
}

void page_centre_line(void) {
    const uint8_t length = finish_line();
    place_line(MIDDLE_COLUMN - (uint8_t)(length + 2) / 4, text_tiles(PRINTED_LINE->characters));
}

void page_end_line(uint8_t column) {
    finish_line();
    place_line(column, text_tiles(PRINTED_LINE->characters));
}

void page_put_time(uint16_t seconds) {
    text_number(seconds / SECONDS_PER_MINUTE);
    seconds %= SECONDS_PER_MINUTE;
    text_put(seconds < 10 ? ":0" : ":");
    text_number(seconds);
}

const char *page_map_name(void) {
    map_copy_name(MAP_WORDS);
    return MAP_WORDS;
}

const char *page_map_hint(void) {
    map_copy_hint(MAP_WORDS);
    return MAP_WORDS;
}

void page_open(void) {
    vram_fill(VRAM_BACKGROUND_TILES, 0, VRAM_SPRITE_TILES - VRAM_BACKGROUND_TILES);
    asset_unpack(VRAM_SPRITE_TILES, &chart_sprites);
    asset_copy(palette + PALETTE_SPRITES, &command_sprite_colours, 0, PALETTE_HALF);
    palette_load(PALETTE_BACKGROUND, COLOURS);
    scroll_x = scroll_y = 0;
    sprites_begin();
    page_next_tile = pavilion_draw();
}

void page_colour_chart(void) {
    memcpy(palette + CHART_COLOURS, COLOURS + CHART_COLOURS, 4);
    palette_changed = 1;
}

void page_add_battle_sprites(void) {
    asset_unpack(VRAM_SPRITE_TILES + PAGE_BATTLE_TILES * VRAM_TILE_BYTES, &command_sprites);
}

uint8_t page_close(uint8_t is_accepted) {
    sound_play(is_accepted ? EFFECT_ACCEPT : EFFECT_BACK);
    fade_out_quickly();
    return is_accepted;
}
