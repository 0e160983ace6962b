// The whole map on a page, four pixels to a cell.
#ifndef COMMAND_CHART_H
#define COMMAND_CHART_H

#include <stdint.h>

#define CHART_ROWS 16  // of tiles, and as many columns
#define CHART_COLUMN 2 // where it lies on the page
#define CHART_ROW 6
#define PANEL_COLUMN 19 // the text beside it
#define CHART_PACES_PER_PIXEL 2

// The pixel at the top left of the map. One that is smaller than the chart lies in its middle.
extern uint8_t chart_left, chart_top;

// With the picture off: takes the tiles that any chart needs.
void chart_open(void);

// Queues a row of the chart, from command.level: all of it, or as much as the player has seen.
void chart_draw_row(uint8_t row, uint8_t is_fogged);

// Sets sprite_x and sprite_y to the tile of the chart that holds paint_x and paint_y.
void chart_locate(void);

#endif
