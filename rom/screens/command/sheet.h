// Where things are in chr/sprites/command.png. Its top half is the units: see unit_looks.s.
#ifndef COMMAND_SHEET_H
#define COMMAND_SHEET_H

#define TILE_MOUND 0x00     // poses as a centipede's
#define TILE_SHIKIGAMI 0x08 // poses as a worker's
#define TILE_POSE 0x10      // from one to the next
#define TILE_POINTER 0x40   // and the second player's
#define TILE_CORNER 0x42
#define TILE_SITE_CORNER 0x43
#define TILE_GOLD 0x44
#define TILE_WOOD 0x45
#define TILE_FLAG 0x46 // two frames
#define TILE_DOT 0x48
#define TILE_RING 0x49
#define TILE_CROSS 0x4A
#define TILE_MOTE 0x4B
#define TILE_ARROW_LEFT 0x4C // half of its head, then of its tail, which is stored reflected
#define TILE_ARROW_UP 0x4E   // likewise
#define TILE_GAUGE 0x50      // and one more for each of eight pixels filled
#define TILE_SPARK 0x59      // two frames
#define TILE_FALLEN 0x5B     // two frames
#define TILE_SPIRIT 0x5D
#define TILE_SHELL 0x5E
#define TILE_SICK 0x5F
#define TILE_BLAST 0x60  // three frames
#define TILE_SMOKE 0x63  // three frames
#define TILE_FLAME 0x66  // two frames
#define TILE_BURST 0x68  // the top left quarter of four frames
#define TILE_HEALTH 0x6C // by quarters

// Once the match is over, the banner's letters take the place of these.
#define TILE_BANNER 0x70
#define TILE_CLOUD 0x70  // the top left quarter of three frames
#define TILE_SPORES 0x73 // and of two
#define TILE_KNOT 0x75   // two frames, as have the next two
#define TILE_WRECK 0x77
#define TILE_PAPER 0x79
#define TILE_FAINT_MOTE 0x7B
#define TILE_BOLT 0x7C  // and then struck through
#define TILE_CHIPS 0x7E // two frames

// Sprite palettes.
#define PAINT_BLUE 0 // each side's is its number
#define PAINT_RED 1
#define PAINT_SELECTED 2 // white and turquoise, for either side
#define PAINT_GREEN 3    // and white

#endif
