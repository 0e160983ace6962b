// A framed page of text. All but page_row are for when the picture is off.
#ifndef COMMAND_PAGE_H
#define COMMAND_PAGE_H

#include <stdint.h>

#include "screens/map_shelf/map_shelf.h"
#include "ui/text.h"

#define INK_PLAIN 0
#define INK_BRIGHT TEXT_PLANE_1

// In chr/sprites/command_chart.png. Tiles 1-15 have a marker in each quarter whose bit is set.
#define CHART_TILE_MINE 0x10
#define CHART_TILE_KEEP 0x11
#define CHART_TILE_CURSOR 0x12 // two frames
#define CHART_TILE_FLAG 0x14
#define CHART_TILE_ARROW 0x15
#define CHART_TILE_MONUMENT 0x16
#define CHART_TILE_CORNER 0x17
#define CHART_TILE_UP 0x18

#define PAGE_BATTLE_TILES 0x80 // where page_add_battle_sprites puts those of sheet.h
#define PAGE_KEYS_ROW 26
#define PAGE_BLANK_TILE 4 // of chr/pictures/command_page.png

// Where the next line goes, its colour, and the first tile that nothing has taken.
extern uint8_t page_row, page_ink, page_next_tile;

// Frontier's pages use these too.
FAR_BEGIN(BANK_COMMAND_PAGES)

// Clears VRAM, loads the pages' sprites and colours, and draws the pavilion.
void page_open(void);
// With the picture on: sounds the answer, fades out, and returns it.
uint8_t page_close(uint8_t is_accepted);

// Each line moves page_row on. Columns are tiles. This one is empty, to be written later.
void page_reserve(TextLine *line, uint8_t column, uint8_t tiles);
// A line of what is written at the pen between these two.
void page_begin_line(void);
void page_centre_line(void);

FAR_END

// The chart's four entries of the palette. page_open colours them too.
#define CHART_COLOURS 4
void page_colour_chart(void);

// After any heading_draw, as they take the place of the last headings.
void page_add_battle_sprites(void);

// Like page_centre_line, but from a column.
void page_end_line(uint8_t column);

void page_print(uint8_t column, const char *string);
void page_print_centred(const char *string);

// Writes minutes and seconds at the pen.
void page_put_time(uint16_t seconds);

// The name of page_map, and its hint. Each call spoils the other's answer.
const char *page_map_name(void);
const char *page_map_hint(void);

#endif
