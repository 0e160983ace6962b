// Where things are in chr/sprites/campaign.png.
#ifndef SCREENS_CAMPAIGN_SHEET_H
#define SCREENS_CAMPAIGN_SHEET_H

// Blocks of 16x16 pixels. Each of the first three is followed by its second frame.
#define BLOCK_NEXT_FRAME 2
#define BLOCK_SAPPER 0
#define BLOCK_REGENTS_BANNER 4
#define BLOCK_WHITE_FLAG 8
#define BLOCK_CHEERING 12
#define BLOCK_FIRE 14

#define TILE_LETTERS 32 // the password's alphabet
#define TILE_MARKERS 48 // one for each state of a room
#define TILE_ARROW 52   // points up

enum {
    TINT_RED,
    TINT_INDIGO,
    TINT_GOLD,
    TINT_GREY
};

#endif
