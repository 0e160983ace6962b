// Where each terrain and building is in chr/tiles/command.png.
#ifndef SCREENS_COMMAND_VIEW_LOOKS_H
#define SCREENS_COMMAND_VIEW_LOOKS_H

#include <stdint.h>

// A look is the place of a cell's top left tile in its page of the sheet: the land's eight rows of
// cells, or those of the buildings below them.
#define SHEET_WIDTH 16
#define PAGE_ROWS 8
#define LOOK(column, row) ((row) % PAGE_ROWS * 2 * SHEET_WIDTH + (column)*2)

#define UNSEEN_LOOK LOOK(0, 5)
#define STUMPS_LOOK LOOK(1, 6)
#define SHOOTS_LOOK LOOK(2, 6)
#define PLAN_LOOK LOOK(0, 11)
#define SCAFFOLDING_LOOK LOOK(1, 11)

// From here on, the tiles are chr/glow/mine.png with its veins at each stage.
#define FIRST_VEIN_TILE 224

#define INDIGO_PALETTE 1
#define VERMILION_PALETTE 2

// In the views' bank. A door's is two rows of tiles early.
extern const uint8_t terrain_looks[], building_looks[], door_looks[];
extern uint8_t terrain_palettes[];

// With the picture off: loads the world's tiles and palettes.
void looks_load(void);

// Moves the water on, if it is time and the queue has room.
void looks_animate(void);

#endif
