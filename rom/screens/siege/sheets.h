// Where things are in Siege's pictures, and how the background tiles are shared out.
#ifndef SCREENS_SIEGE_SHEETS_H
#define SCREENS_SIEGE_SHEETS_H

// A fortress's tiles come first, its backdrop's before the rest. Pages overwrite the rest.
#define FIRST_PANEL_TILE 62
#define FIRST_PAGE_TILE 71
#define FIRST_BAR_TILE 197
#define BLANK_TILE 255

// The 16x16 looks under a fortress's backdrop, numbered along the rows.
enum {
    // Joined looks are six wide: alone, in a row, in a column, inner corners, and two insides.
    LOOK_TURF = 0,
    LOOK_EARTH = 6,
    LOOK_WAVES = 12,
    LOOK_WATER,
    LOOK_BLOCK,
    LOOK_RUBBLE,
    LOOK_BEDROCK = 16,
    LOOK_MASONRY = 22,
    LOOK_POWDER = 28,
    LOOK_CRACKED,
    LOOK_TARGET,
    LOOK_BLANK,
    LOOK_TIMBER = 32,
    LOOK_BACK_WALL = 38,
    LOOK_EXIT = 44,
    LOOK_OPEN_EXIT,
    LOOK_BEAM,
    // From here on each look is followed by its indoor twin.
    LOOK_LADDER = 48,
    LOOK_SPIKES = 50,
    LOOK_KEG = 52,
    LOOK_FUSE = 54,
    LOOK_HANGING_FUSE = 56,
    LOOK_PRIZE = 58,
    LOOK_LANTERN = 60,
    LOOK_FIRST_TWIN = LOOK_LADDER
};

// The 16x16 figures of chr/sprites/siege.png, by their top left tile.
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
