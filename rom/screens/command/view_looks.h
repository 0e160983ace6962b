// Where each terrain and building is in chr/tiles/command.png.
#ifndef SCREENS_COMMAND_VIEW_LOOKS_H
#define SCREENS_COMMAND_VIEW_LOOKS_H

#include <stdint.h>

// A look is the place of a cell's top left tile in its page of the sheet: the land's eight rows of
// cells, or those of the buildings below them.
#define SHEET_WIDTH 16
#define PAGE_ROWS 8
#define LOOK(column, row) ((row) % PAGE_ROWS * 2 * SHEET_WIDTH + (column)*2)
#define BUILDING_PAGE (PAGE_ROWS * 2 * SHEET_WIDTH)

#define BARE_LOOK LOOK(0, 0)
#define ROCK_LOOK LOOK(0, 1)
#define WATER_LOOK LOOK(0, 2)
#define BAMBOO_LOOK LOOK(0, 3)
#define VENT_LOOK LOOK(0, 4)
#define CABLE_LOOK LOOK(1, 4)
#define MORE_GRASS_LOOK LOOK(2, 4) // to the end of its row; the first row is all grass too
#define WALL_LOOK LOOK(0, 5)
#define UNSEEN_LOOK LOOK(0, 6)
#define STUMPS_LOOK LOOK(0, 7)
#define SHOOTS_LOOK LOOK(1, 7)
#define DARK_DOOR_LOOK LOOK(0, 8)
#define PLAN_LOOK LOOK(6, 10)
#define SCAFFOLDING_LOOK LOOK(7, 10)

// By BuildingKind, as far as the lamp.
#define BUILDING_LOOKS                                                                             \
    {                                                                                              \
        0, LOOK(0, 10), LOOK(6, 9), LOOK(2, 10), LOOK(0, 12), 0, LOOK(4, 10), LOOK(2, 9),          \
            LOOK(7, 9), LOOK(3, 9), LOOK(4, 9), LOOK(1, 12), LOOK(2, 12), LOOK(3, 12),             \
            LOOK(4, 12), LOOK(5, 12), LOOK(5, 9)                                                   \
    }

// Frontier has nothing from here to the Keep's row, and loads chr/tiles/frontier.png in its place.
#define FIRST_FRONTIER_LOOK WALL_LOOK

// The sheet's tiles are followed by one row of chr/frames/command_shadows.png,
#define SHADOW_TILES 14
#define FIRST_SHADOW_TILE (FIRST_VEIN_TILE - SHADOW_TILES)
// and by chr/glow/mine.png with its veins dull and then bright, or in Frontier the monument.
#define CREST_TILES 8
#define FIRST_VEIN_TILE (256 - 2 * CREST_TILES)
#define FIRST_MONUMENT_TILE FIRST_VEIN_TILE

// How long a shadow each thing casts.
typedef enum {
    HEIGHT_FLAT,
    HEIGHT_LOW,
    HEIGHT_TALL
} Height;

#define LAND_PALETTE 0
#define INDIGO_PALETTE 1
#define VERMILION_PALETTE 2

// In the views' bank. A door's is two rows of tiles early.
extern const uint8_t terrain_looks[], building_looks[], door_looks[];
extern uint8_t terrain_palettes[];

// With the picture off: loads the world's tiles and palettes.
void looks_load(void);

// Moves water, grass, flags or steam on by a tile, if it is time and the queue has room.
void looks_animate(void);

#endif
