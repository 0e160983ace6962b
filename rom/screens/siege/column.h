// Queues what a column of the sketch needs, with the edges of its two neighbours: all of it or
// none.
#ifndef SCREENS_SIEGE_COLUMN_H
#define SCREENS_SIEGE_COLUMN_H

#include <stdint.h>

// Rows above this are left alone.
extern uint8_t column_first_row;

// Paints sketch_column and clears its needs. If the deadline passes or the queue fills, it takes
// back what it has queued and returns 0, unless it must go on whatever that costs.
uint8_t column_paint(uint8_t must_finish);

// Queues painter_tiles and painter_group at painter_cell. Only with the picture off.
void column_put_cell(void);

#endif
