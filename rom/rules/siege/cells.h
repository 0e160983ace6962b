// The grid of a Siege room and the one table of what its cells can hold.
#ifndef RULES_SIEGE_CELLS_H
#define RULES_SIEGE_CELLS_H

#include <stdint.h>

#define SIEGE_COLUMNS 16
#define SIEGE_ROWS 13
#define SIEGE_CELLS 208
#define SIEGE_CELL_SIZE 16

// A cell's number is row * 16 + column. Numbers from SIEGE_CELLS up are the bedrock all round.
#define SIEGE_OUTSIDE 0xFFu
#define SIEGE_CELL(column, row) ((uint8_t)((row) << 4 | (column)))
#define SIEGE_COLUMN(cell) ((uint8_t)((cell)&0x0F))
#define SIEGE_ROW(cell) ((uint8_t)((cell) >> 4))
// The cell's top left pixel.
#define SIEGE_CELL_X(cell) ((uint8_t)((cell) << 4))
#define SIEGE_CELL_Y(cell) ((uint8_t)((cell)&0xF0))

// A byte of the grid is a kind, under a countdown that only lit and shaking kinds use.
#define SIEGE_KIND_MASK 0x1F
#define SIEGE_KIND(contents) ((uint8_t)((contents)&SIEGE_KIND_MASK))

#define CELL_IS_SOLID 0x01      // stops figures
#define CELL_IS_FOOTING 0x02    // can be stood on and built against
#define CELL_IS_SUPPORT 0x04    // holds masonry up
#define CELL_IS_DIGGABLE 0x08   // yields to the pick
#define CELL_IS_BLASTPROOF 0x10 // survives a keg
#define CELL_IS_CRUSHABLE 0x20  // falling masonry goes through it
#define CELL_IS_DEADLY 0x40     // kills a figure whose middle is in it
#define CELL_IS_RESTLESS 0x80   // can fall, burn or lose its support

#define CELL_IS_LOOSE (CELL_IS_SOLID | CELL_IS_FOOTING | CELL_IS_RESTLESS)
#define CELL_IS_FIRM (CELL_IS_SOLID | CELL_IS_FOOTING | CELL_IS_SUPPORT)
#define CELL_IS_SOFT (CELL_IS_FIRM | CELL_IS_DIGGABLE)

enum {
    MATERIAL_EARTH,
    MATERIAL_WOOD,
    MATERIAL_POWDER,
    SIEGE_MATERIALS,
    MATERIAL_NONE = SIEGE_MATERIALS
};

// Kind, letter in level text (0: it only arises in play), name, what digging it gives, flags.
// Whoever expands the table defines CELL_ROW first: cc65 cannot pass a macro to a macro.
// clang-format off
#define SIEGE_CELL_TABLE \
    CELL_ROW(CELL_AIR,          '.', "air",             MATERIAL_NONE,   CELL_IS_CRUSHABLE) \
    CELL_ROW(CELL_BEDROCK,      '#', "bedrock",         MATERIAL_NONE,   CELL_IS_FIRM | CELL_IS_BLASTPROOF) \
    CELL_ROW(CELL_EARTH,        '%', "earth",           MATERIAL_EARTH,  CELL_IS_SOFT) \
    CELL_ROW(CELL_TIMBER,       'T', "timber",          MATERIAL_WOOD,   CELL_IS_SOFT) \
    CELL_ROW(CELL_MASONRY,      '=', "masonry",         MATERIAL_NONE,   CELL_IS_FIRM | CELL_IS_RESTLESS) \
    CELL_ROW(CELL_LADDER,       'H', "ladder",          MATERIAL_NONE,   CELL_IS_FOOTING | CELL_IS_DIGGABLE | CELL_IS_CRUSHABLE) \
    CELL_ROW(CELL_SPIKES,       '^', "spikes",          MATERIAL_NONE,   CELL_IS_DEADLY | CELL_IS_BLASTPROOF) \
    CELL_ROW(CELL_WATER,        '~', "water",           MATERIAL_NONE,   CELL_IS_DEADLY | CELL_IS_BLASTPROOF) \
    CELL_ROW(CELL_EXIT,         'E', "exit",            MATERIAL_NONE,   CELL_IS_BLASTPROOF) \
    CELL_ROW(CELL_PRIZE,        '$', "prize",           MATERIAL_NONE,   CELL_IS_BLASTPROOF | CELL_IS_RESTLESS) \
    CELL_ROW(CELL_TARGET,       'X', "target",          MATERIAL_NONE,   CELL_IS_FIRM | CELL_IS_CRUSHABLE) \
    CELL_ROW(CELL_POWDER,       'K', "powder",          MATERIAL_POWDER, CELL_IS_SOFT) \
    CELL_ROW(CELL_RUBBLE,       '&', "rubble",          MATERIAL_EARTH,  CELL_IS_SOFT) \
    CELL_ROW(CELL_LANTERN,      '*', "lantern",         MATERIAL_NONE,   CELL_IS_DIGGABLE | CELL_IS_CRUSHABLE) \
    CELL_ROW(CELL_BLOCK,        0,   "block",           MATERIAL_NONE,   CELL_IS_SOFT) \
    CELL_ROW(CELL_KEG,          0,   "keg",             MATERIAL_NONE,   CELL_IS_FIRM | CELL_IS_RESTLESS) \
    CELL_ROW(CELL_LIT_KEG,      0,   "lit keg",         MATERIAL_NONE,   CELL_IS_FIRM | CELL_IS_RESTLESS) \
    CELL_ROW(CELL_FUSE,         0,   "fuse",            MATERIAL_NONE,   CELL_IS_CRUSHABLE) \
    CELL_ROW(CELL_LIT_FUSE,     0,   "lit fuse",        MATERIAL_NONE,   CELL_IS_CRUSHABLE | CELL_IS_RESTLESS) \
    CELL_ROW(CELL_SHAKING,      0,   "shaking masonry", MATERIAL_NONE,   CELL_IS_LOOSE) \
    CELL_ROW(CELL_FALLING,      0,   "falling masonry", MATERIAL_NONE,   CELL_IS_LOOSE) \
    CELL_ROW(CELL_BURIED_EXIT,  0,   "buried exit",     MATERIAL_EARTH,  CELL_IS_SOFT) \
    CELL_ROW(CELL_BURIED_PRIZE, 0,   "buried prize",    MATERIAL_EARTH,  CELL_IS_SOFT) \
    CELL_ROW(CELL_FORD,         0,   "block in water",  MATERIAL_NONE,   CELL_IS_SOFT) \
    CELL_ROW(CELL_SNUFFED,      0,   "snuffed lantern", MATERIAL_NONE,   CELL_IS_CRUSHABLE)

#define CELL_ROW(kind, letter, name, material, flags) kind,
enum { SIEGE_CELL_TABLE SIEGE_CELL_KINDS };
#undef CELL_ROW
// clang-format on

// What a kind does to light. The 6502 shifts these out from the top.
#define CELL_PASSES_LIGHT 0x80
#define CELL_GIVES_LIGHT 0x40

// All by kind. The flags can be read from every bank.
extern const uint8_t siege_cell_flags[SIEGE_CELL_KINDS];
extern const uint8_t siege_cell_material[SIEGE_CELL_KINDS];
extern const uint8_t siege_cell_optics[SIEGE_CELL_KINDS];

#endif
