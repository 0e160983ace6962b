#include "screens/campaign/panel.h"

#include "nes/asset.h"
#include "nes/frame.h"
#include "nes/palette.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "portable.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/campaign/sea.h"
#include "screens/campaign/sheet.h"
#include "ui/text.h"

FAVOUR_SIZE

// The pictures leave their last tiles for the lines they show.
#define LINE_TILES (PANEL_COLUMNS / 2)
#define FIRST_TILE(line) (256 - (PANEL_LINES - (line)) * LINE_TILES)
#define TOP_PLACE VRAM_AT(VRAM_NAMETABLE_0, PANEL_LEFT / 8, PANEL_TOP / 8)
#define TILES_A_FRAME 14 // which leave room to hide or show their line
#define FULL_FRAME_COST (TILES_A_FRAME * TEXT_TILE_COST + VRAM_COST(LINE_TILES))
#define ARROW_NOD 0x10 // a bit of the clock

typedef struct {
    Asset tiles, nametable, colours;
} Picture;

extern const Picture campaign_pictures[];
extern const Asset campaign_sprites;
extern const uint8_t campaign_sprite_colours[];

static TextLine top, middle, bottom;
static TextLine *const lines[PANEL_LINES] = {&top, &middle, &bottom};
static uint8_t first_line, blank_tile;
static uint8_t line; // the pen's

static void load_picture(uint8_t number) {
#ifdef BOARD_UNROM
    const Picture *picture = campaign_pictures; // the map is its only one
#else
    const Picture *picture = &campaign_pictures[number];
#endif
    asset_unpack(VRAM_BACKGROUND_TILES, &picture->tiles);
    asset_unpack(VRAM_NAMETABLE_0, &picture->nametable);
    asset_copy(palette, &picture->colours, 0, PALETTE_HALF);
    asset_unpack(VRAM_SPRITE_TILES, &campaign_sprites);
    palette_load(PALETTE_SPRITES, campaign_sprite_colours);
    sea_open(number);
    scroll_x = 0;
    scroll_y = 0;
    sprites_begin();
}

// Lines are two rows apart, and a pair of them lies in the panel's middle.
static uint16_t line_place(void) {
    return TOP_PLACE + VRAM_AT(0, 0, (uint8_t)(2 * line - first_line));
}

void panel_open(uint8_t picture, uint8_t top_line) {
    static uint16_t address;
    static uint8_t tile;

    load_picture(picture);
    vram_read(TOP_PLACE, &blank_tile, 1);
    first_line = top_line;
    tile = FIRST_TILE(LINE_MIDDLE);
    if (first_line == LINE_TOP) {
        tile = FIRST_TILE(LINE_TOP);
    }
    for (line = first_line; line < PANEL_LINES; ++line) {
        address = tile * VRAM_TILE_BYTES;
        vram_fill(address, 0, LINE_TILES * VRAM_TILE_BYTES);
        // The outer lines of three are in the accent colour.
        if (first_line == LINE_TOP && line != LINE_MIDDLE) {
            address += TEXT_PLANE_1;
        }
        text_open(lines[line], address, LINE_TILES);
        text_place(line_place(), tile, LINE_TILES);
        tile += LINE_TILES;
    }
}

// A frame has time for one line. Returns whether there was one to send.
static uint8_t send_a_line(uint8_t most_tiles) {
    for (line = first_line; line != PANEL_LINES; ++line) {
        panel_pen(line);
        if (text_send(0)) {
            text_send(most_tiles);
            return 1;
        }
    }
    return 0;
}

void panel_show(uint8_t page) {
    while (send_a_line(TEXT_ALL_TILES)) {
    }
    fade_in();
    campaign_page = page;
}

void panel_close(void) {
    campaign_page = PAGE_NONE;
    fade_out();
}

void panel_pen(uint8_t new_line) {
    line = new_line;
    text_at(lines[line], 0);
}

const char *panel_centre(const char *words) {
    static uint8_t length, at;

    for (length = 0; words[length] >= ' '; ++length) {
    }
    text_pad((uint8_t)(PANEL_COLUMNS - length) / 2);
    for (at = 0; at != length; ++at) {
        text_char(words[at]);
    }
    text_pad(PANEL_COLUMNS);
    return words + length;
}

void panel_put_share(uint8_t count) {
    text_number(count);
    text_put(" of ");
    text_number(campaign_rooms);
}

uint8_t panel_frame(uint8_t most_tiles) {
    sea_roll();
    send_a_line(most_tiles);
    frame_end();
    return line != PANEL_LINES;
}

void panel_reveal(void) {
    text_reveal(line_place(), blank_tile);
}

uint8_t panel_change_frame(void) {
    // A frame that has hidden another line has less room, and less time.
    if (send_a_line(vram_room < FULL_FRAME_COST ? TILES_A_FRAME / 2 : TILES_A_FRAME)) {
        panel_reveal();
    } else {
        sea_roll();
    }
    frame_end();
    return line != PANEL_LINES;
}

void panel_put_arrow(uint8_t y) {
    sprite_y = y;
    if (frame_clock & ARROW_NOD) {
        ++sprite_y;
    }
    sprite_put_front(TILE_ARROW);
}
