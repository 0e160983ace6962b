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
    FIGURE_FLASH = 0x2E,
    GUARD_STRIDE = 0x40,
    GUARD_STAND = 0x42,
    FIGURE_FIRE = 0x44,
    FIGURE_SMOKE = 0x46,
    GUARD_LOOK = 0x4E,
    SNIPER_WAIT = 0x80,
    SNIPER_AIM = 0x82,
    SNIPER_KICK = 0x84,
    CANNON_REST = 0x86,
    CANNON_KICK = 0x88,
    ONI_STAND = 0x8A,
    ONI_STOMP = 0x8C,
    ONI_ROAR = 0x8E,
    ONI_SMASH = 0xA0,
    TENGU_UP = 0xA2,
    TENGU_DOWN = 0xA4,
    TENGU_REACH = 0xA6,
    HOUND_DOZE = 0xA8,
    HOUND_SIT = 0xAA,
    HOUND_LEAP = 0xAC,
    HOUND_LAND = 0xAE,
    GUARD_FELLED = 0xC0,
    SNIPER_FELLED = 0xC2,
    CANNON_FELLED = 0xC4,
    ONI_FELLED = 0xC6,
    TENGU_FELLED = 0xC8,
    HOUND_FELLED = 0xCA,
    FIGURE_WISPS = 0xCC,
    FIGURE_RIM = 0xCE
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
    ICON_PRIZE,
    ICON_TENGU_FACE,
    ICON_ALARM = 0xE0,
    ICON_SNORE,
    ICON_DASH,
    ICON_BULLET,
    ICON_SHELL,
    ICON_CLUB,
    ICON_LEVEL_CLUB,
    ICON_MUZZLE_FLASH,
    ICON_EMBER,
    ICON_WISP,
    ICON_GLINT,
    ICON_HANDLE,
    ICON_BARREL,
    ICON_SIGHTS,
    ICON_QUERY,
    ICON_SMALL_FLAME
};

// The pieces' names, by their first tile.
#define LABEL_TILES 3
#define PIECE_LABELS 0x48, 0x4B, 0x58, 0x5B

// Its palettes. Red dims while the sapper is in the dark, so no defender wears it.
enum {
    INK_RED,
    INK_BLUE,
    INK_GOLD,
    INK_WHITE
};

#endif
