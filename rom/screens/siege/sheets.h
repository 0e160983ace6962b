// Where things are in Siege's pictures, and how the background tiles are shared out.
#ifndef SCREENS_SIEGE_SHEETS_H
#define SCREENS_SIEGE_SHEETS_H

// A fortress's tiles come first, its backdrop's before the rest. The pause overwrites the rest.
#define FIRST_PANEL_TILE 62
#define FIRST_PAGE_TILE 71
#define FIRST_BAR_TILE 197
#define BLANK_TILE 255

// A sun is drawn in the text's palette. In rain and at night this cell of the backdrop replaces it.
#define CLEAR_SKY_CELL 0x2A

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
    LOOK_TRUNK, // timber that goes on upwards
    // These four furnish the back wall.
    LOOK_POST_HEAD,
    LOOK_POST,
    LOOK_ORNAMENTS,
    LOOK_BACK_WALL = 38,
    LOOK_EXIT = 44,
    LOOK_OPEN_EXIT,
    LOOK_BEAM,
    LOOK_SHADE,
    // From here on each look is followed by its indoor twin.
    LOOK_LADDER = 48,
    LOOK_SPIKES = 50,
    LOOK_KEG = 52,
    LOOK_FUSE = 54,
    LOOK_HANGING_FUSE = 56,
    LOOK_PRIZE = 58,
    LOOK_LANTERN = 60,
    LOOK_SNUFFED = 62,
    LOOK_FIRST_TWIN = LOOK_LADDER
};

// Its palettes. At night the four are levels of light instead, and the first is the brightest.
enum {
    GROUP_TEXT,
    GROUP_EARTH,
    GROUP_STONE,
    GROUP_SKY,
    GROUP_DARKNESS = GROUP_SKY
};

// The tiles of chr/sprites/siege_stage.png, which follow the figures'.
enum {
    FIRST_STAGE_ICON = 0xF0,
    ICON_SELECT = FIRST_STAGE_ICON, // three tiles of lettering
    ICON_RAIN = ICON_SELECT + 3,    // then two of its splash
    ICON_MEDAL = ICON_RAIN + 3,
    ICON_MEDAL_RIBBON, // these two are the left half of a large one
    ICON_MEDAL_DISC,
    ICON_PETAL,
    ICON_LEAF,
    ICON_FIREFLY
};

#endif
