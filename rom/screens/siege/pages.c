#include "screens/siege/pages.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "rules/siege/cells.h"
#include "screens/siege/bar.h"
#include "screens/siege/fortress.h"
#include "screens/siege/painter.h"
#include "screens/siege/particles.h"
#include "screens/siege/sheets.h"
#include "screens/siege/sprite_sheet.h"
#include "screens/siege/stage.h"
#include "ui/menu.h"

#define LINE_TILES 18
#define LINE_COLUMN 7
#define PANEL_LEFT 3 // in cells
#define PANEL_RIGHT 12
#define PANEL_BOTTOM 11
#define PAUSE_PANEL_TOP 4
#define VICTORY_PANEL_TOP 7
#define PANEL_TILES (2 * (PANEL_RIGHT - PANEL_LEFT + 1))
#define TILE_ROW_OF(cell_row) (STAGE_TOP / 8 + 2 * (cell_row))
#define LAST_PANEL_ROW (TILE_ROW_OF(PANEL_BOTTOM) + 1)

#define CHOICE_ROW 14
#define CURSOR_X 96
#define CHAMPION_X 120
#define CHAMPION_Y (STAGE_TOP + (VICTORY_PANEL_TOP - 1) * SIEGE_CELL_SIZE)

// Each line is a row of the screen, a bitplane and its words.
typedef struct {
    uint8_t row;
    uint8_t plane;
    char words[2 * LINE_TILES + 1];
} Line;

#define PAPER 0
#define OCHRE TEXT_PLANE_1

static const Line pause_lines[] = {
    {CHOICE_ROW, PAPER, "             RESUME"},
    {CHOICE_ROW + 2, PAPER, "             RESTART ROOM"},
    {CHOICE_ROW + 4, PAPER, "             QUIT"},
    {22, OCHRE, " A       JUMP. UP AND DOWN CLIMB"},
    {23, OCHRE, " B       DIG, BUILD OR LIGHT AHEAD"},
    {24, OCHRE, " HOLD B  AIM WITH THE PAD, LET GO"},
    {25, OCHRE, " SELECT  BLOCK, LADDER, KEG OR FUSE"},
};
static const Line victory_lines[] = {
    {20, PAPER, "      THE STOCKADE HAS FALLEN"},
    {22, OCHRE, "  ONE SAPPER AND ONE PICK HAVE SET"},
    {23, OCHRE, "      THE RIVER PROVINCE FREE."},
    {25, PAPER, "            PRESS START"},
};

extern const uint8_t siege_panel_tiles[];

static uint8_t choice;

// The panel's picture is three tiles square; its middle row and column are repeated.
static void frame_panel(uint8_t top_row) {
    static uint8_t row, tile;
    static uint16_t address;

    for (tile = 0; tile < FIRST_PAGE_TILE - FIRST_PANEL_TILE; ++tile) {
        vram_write((FIRST_PANEL_TILE + tile) * VRAM_TILE_BYTES,
                   siege_panel_tiles + tile * VRAM_TILE_BYTES, VRAM_TILE_BYTES);
    }
    for (row = top_row; row <= LAST_PANEL_ROW; ++row) {
        tile = FIRST_PANEL_TILE + (row == top_row ? 0 : row == LAST_PANEL_ROW ? 6 : 3);
        address = VRAM_AT(VRAM_NAMETABLE_0, 2 * PANEL_LEFT, row);
        vram_fill(address, tile + 2, PANEL_TILES);
        vram_fill(address, tile + 1, PANEL_TILES - 1);
        vram_fill(address, tile, 1);
    }
}

static void paint_panel(uint8_t top) {
    static uint8_t column;

    for (painter_cell = 0; painter_cell < SIEGE_CELLS; ++painter_cell) {
        column = SIEGE_COLUMN(painter_cell);
        if (column >= PANEL_LEFT && column <= PANEL_RIGHT &&
            painter_cell < SIEGE_CELL(0, PANEL_BOTTOM + 1) && SIEGE_ROW(painter_cell) >= top) {
            paint_plain(LOOK_BLANK); // for its palette
        } else {
            paint_backdrop();
        }
    }
    frame_panel(TILE_ROW_OF(top));
}

static void write_lines(const Line *line, uint8_t count) {
    static uint8_t tile;

    for (tile = FIRST_PAGE_TILE; count != 0; --count) {
        vram_fill(tile * VRAM_TILE_BYTES, 0, LINE_TILES * VRAM_TILE_BYTES);
        text_open(&bar_hint, tile * VRAM_TILE_BYTES + line->plane, LINE_TILES);
        text_put(line->words);
        text_send(LINE_TILES);
        text_place(VRAM_AT(VRAM_NAMETABLE_0, LINE_COLUMN, line->row), tile, LINE_TILES);
        tile += LINE_TILES;
        ++line;
    }
}

static void draw_pause_sprites(void) {
    stage_begin();
    bar_draw();
    sprite_x = CURSOR_X;
    sprite_y = CHOICE_ROW * 8 + choice * 16;
    sprite_flags = INK_WHITE;
    sprite_put(ICON_LEVEL_PICK);
}

void pages_show_pause(void) {
    fortress_load();
    bar_write_all();
    paint_panel(PAUSE_PANEL_TOP);
    write_lines(pause_lines, sizeof pause_lines / sizeof(Line));
    choice = PAUSE_RESUME;
    draw_pause_sprites();
    fade_in();
}

uint8_t pages_choose(void) {
    do {
        choice = menu_move(choice, PAUSE_CHOICES);
        draw_pause_sprites();
        frame_end();
        if (pad_pressed[0] & BUTTON_B) {
            sound_play(EFFECT_BACK);
            return PAUSE_RESUME;
        }
    } while (!(pad_pressed[0] & MENU_ACCEPT));
    sound_play(EFFECT_ACCEPT);
    return choice;
}

static void draw_champion(void) {
    stage_begin();
    sprite_x = CHAMPION_X;
    sprite_y = CHAMPION_Y;
    sprite_flags = INK_RED;
    sprite_put_block(frame_clock & 32 ? FIGURE_VICTORY : FIGURE_STAND);
}

void pages_show_victory(void) {
    fortress_load();
    paint_panel(VICTORY_PANEL_TOP);
    write_lines(victory_lines, sizeof victory_lines / sizeof(Line));
    particles_clear();
    draw_champion();
    fade_in();
}

void pages_celebrate(void) {
    do {
        draw_champion();
        if ((frame_clock & 15) == 0) {
            // Odd strides scatter the fireworks over the sky.
            particle_x = (particle_x + 83) % 224 + 16;
            particle_y = (particle_y + 37) % 64 + 16;
            particles_four(PARTICLE_SPARK);
        }
        particles_draw();
        frame_end();
    } while (!(pad_pressed[0] & MENU_ACCEPT));
    sound_play(EFFECT_ACCEPT);
}
