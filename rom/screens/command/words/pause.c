#include "screens/command/words/pause.h"

#include <string.h>

#include "nes/asset.h"
#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "rules/command/level.h"
#include "screens/command/sheet.h"
#include "screens/command/words/bar.h"
#include "ui/menu.h"

#define NAMETABLE_BYTES (VRAM_NAMETABLE_1 - VRAM_NAMETABLE_0)
#define KEY_COLUMN 4 // in tiles
#define USE_COLUMN 15
#define CHOICE_COLUMN 14
#define MIDDLE_COLUMN 16
#define HEADING_ROW 3
#define CONTROLS_ROW 10
#define CHOICES_ROW 23
#define ROW_PITCH 2

// chr/frames/command_page.png is the page in little: its corners, sides and middle.
#define BORDER_SIZE 5 // tiles each way
#define BORDER_MIDDLE 2
#define BORDER_TILES (BORDER_SIZE * BORDER_SIZE)
#define PAGE_COLUMNS 32
#define PAGE_ROWS 30

// The map's name, then its hint.
#define MAP_WORDS ((char *)(bar_lines + 1))

#define PLAIN 0
#define BRIGHT TEXT_PLANE_1

typedef enum {
    CHOICE_RESUME,
    CHOICE_QUIT,
    CHOICES
} Choice;

extern const Asset page_border;

uint8_t command_paused;

// Indigo, paper white, ochre and black.
static const uint8_t COLOURS[PALETTE_HALF] = {0x02, 0x30, 0x28, 0x0F};

static const char *const CONTROLS[] = {
    "A",
    "Pick. Twice: all of a kind",
    "Hold A",
    "Drag a box",
    "B",
    "Order. Twice: do not fight",
    "Select",
    "Build or train",
    "Select+Left/Right",
    "Idle worker/Army",
    "Select+Down/Up",
    "Home/Enemy",
};

static uint8_t next_tile;
static uint8_t row, ink;

static void print(uint8_t column, const char *string) {
    static uint8_t tiles;
    tiles = (uint8_t)(strlen(string) + 1) / 2;
    text_open(bar_lines, VRAM_BACKGROUND_TILES + next_tile * VRAM_TILE_BYTES + ink, tiles);
    text_put(string);
    text_send(tiles);
    text_place(VRAM_AT(VRAM_NAMETABLE_0, column, row), next_tile, tiles);
    next_tile += tiles;
}

static void print_centred(const char *string) {
    print(MIDDLE_COLUMN - (uint8_t)(strlen(string) + 2) / 4, string);
    row += ROW_PITCH;
}

// The border's row for the page's.
static uint8_t border_row(void) {
    if (row < BORDER_MIDDLE) {
        return row;
    }
    return row < PAGE_ROWS - BORDER_MIDDLE ? BORDER_MIDDLE : row - (PAGE_ROWS - BORDER_SIZE);
}

static void draw_border(void) {
    static uint8_t first, column, at;
    for (next_tile = 0; next_tile < BORDER_TILES; ++next_tile) {
        at = vram_packet(VRAM_BACKGROUND_TILES + next_tile * VRAM_TILE_BYTES, VRAM_TILE_BYTES);
        asset_copy(vram_queue + at, &page_border, next_tile * VRAM_TILE_BYTES, VRAM_TILE_BYTES);
    }
    for (row = 0; row < PAGE_ROWS; ++row) {
        first = border_row() * BORDER_SIZE;
        vram_fill(VRAM_AT(VRAM_NAMETABLE_0, 0, row), first + BORDER_MIDDLE, PAGE_COLUMNS);
        for (column = 0; column < BORDER_MIDDLE; ++column) {
            vram_fill(VRAM_AT(VRAM_NAMETABLE_0, column, row), first + column, 1);
            vram_fill(VRAM_AT(VRAM_NAMETABLE_0, PAGE_COLUMNS - 1 - column, row),
                      first + BORDER_SIZE - 1 - column, 1);
        }
    }
}

static void draw_page(void) {
    static uint8_t line;
    vram_fill(VRAM_BACKGROUND_TILES, 0, VRAM_SPRITE_TILES - VRAM_BACKGROUND_TILES);
    vram_fill(VRAM_NAMETABLE_0, 0, NAMETABLE_BYTES);
    palette_load(PALETTE_BACKGROUND, COLOURS);
    draw_border();
    row = HEADING_ROW;
    ink = BRIGHT;
    asset_copy(MAP_WORDS, command_maps, sizeof(CommandLevel), MAP_NAME_LIMIT + MAP_HINT_LIMIT + 2);
    print_centred(MAP_WORDS);
    ink = PLAIN;
    print_centred("Destroy the enemy keep, and do not lose your own.");
    print_centred(MAP_WORDS + strlen(MAP_WORDS) + 1);
    row = CONTROLS_ROW;
    for (line = 0; line < sizeof CONTROLS / sizeof CONTROLS[0]; line += 2) {
        ink = BRIGHT;
        print(KEY_COLUMN, CONTROLS[line]);
        ink = PLAIN;
        print(USE_COLUMN, CONTROLS[line + 1]);
        row += ROW_PITCH;
    }
    row = CHOICES_ROW;
    print(CHOICE_COLUMN, "Resume");
    row += ROW_PITCH;
    print(CHOICE_COLUMN, "Quit to title");
}

static void point_at(uint8_t choice) {
    sprites_begin();
    sprite_x = CHOICE_COLUMN * 8 - 12;
    sprite_y = CHOICES_ROW * 8 + choice * (ROW_PITCH * 8);
    sprite_flags = PAINT_RED;
    sprite_put_front(TILE_ARROW_RIGHT);
}

uint8_t pause_page(void) {
    static uint8_t choice;
    choice = CHOICE_RESUME;
    draw_page();
    scroll_x = scroll_y = 0;
    point_at(choice);
    fade_in();
    command_paused = 1;
    while (!(pad_pressed[0] & (MENU_ACCEPT | BUTTON_B)) && !(pad_pressed[1] & BUTTON_START)) {
        choice = menu_move(choice, CHOICES);
        point_at(choice);
        frame_end();
    }
    if (!(pad_pressed[0] & MENU_ACCEPT)) {
        choice = CHOICE_RESUME;
    }
    command_paused = 0;
    sound_play(EFFECT_ACCEPT);
    fade_out();
    return choice == CHOICE_QUIT;
}
