// Where things are in chr/sprites/siege.png.
#ifndef SCREENS_SIEGE_SPRITE_SHEET_H
#define SCREENS_SIEGE_SPRITE_SHEET_H

// The 16x16 figures, by their top left tile.
enum {
    FIGURE_STAND = 0x00,
    FIGURE_RUN = 0x02, // four frames
    FIGURE_JUMP = 0x0A,
    FIGURE_FALL = 0x0C,
    FIGURE_CLIMB = 0x0E,
    FIGURE_SWING_UP = 0x20,
    FIGURE_SWING_AHEAD = 0x22,
    FIGURE_SWING_DOWN = 0x24,
    FIGURE_CARRY = 0x26,
    FIGURE_HURT = 0x28,
    FIGURE_VICTORY = 0x2A,
    FIGURE_WIND_UP = 0x2C,
    FIGURE_GUARD = 0x40, // two frames
    FIGURE_BURST = 0x44,
    FIGURE_SMOKE = 0x46
};

// Its 8x8 icons.
enum {
    ICON_MATERIALS = 0x60,
    ICON_PIECES = 0x63,
    ICON_PICK = 0x67,
    ICON_FLAME,
    ICON_REFUSED,
    ICON_BRACKET,
    ICON_CHIP,
    ICON_DUST,
    ICON_SPECK,
    ICON_SPARK,
    ICON_POINTER,
    ICON_DIGITS,
    ICON_LEVEL_PICK = ICON_DIGITS + 10,
    ICON_PRIZE
};

// The pieces' names, by their first tile.
#define LABEL_TILES 3
#define PIECE_LABELS 0x48, 0x4B, 0x58, 0x5B

// Its palettes.
enum {
    INK_RED,
    INK_BLUE,
    INK_GOLD,
    INK_WHITE
};

#endif
