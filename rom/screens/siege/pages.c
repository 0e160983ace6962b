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
#include "screens/siege/stage.h"
#include "ui/menu.h"

#define LINE_TILES 18
#define LINE_COLUMN 7
#define PANEL_LEFT 3 // in cells
#define PANEL_RIGHT 12
#define PANEL_BOTTOM 11
#define PAUSE_PANEL_TOP 5
#define VICTORY_PANEL_TOP 8

#define CHOICE_ROW 15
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
    {22, OCHRE, "A       JUMP     UP, DOWN  CLIMB"},
    {23, OCHRE, "B       DIG, BUILD OR LIGHT AHEAD"},
    {24, OCHRE, "HOLD B  AIM WITH THE PAD, LET GO"},
    {25, OCHRE, "SELECT  BLOCK, LADDER, KEG OR FUSE"},
};
static const Line victory_lines[] = {
    {21, PAPER, "      THE STOCKADE HAS FALLEN"},
    {23, OCHRE, "  ONE SAPPER AND ONE PICK HAVE SET"},
    {24, OCHRE, "      THE RIVER PROVINCE FREE."},
    {26, PAPER, "            PRESS START"},
};

static uint8_t choice;

static void paint_panel(uint8_t top) {
    static uint8_t column, row;

    for (painter_cell = 0; painter_cell < SIEGE_CELLS; ++painter_cell) {
        column = SIEGE_COLUMN(painter_cell);
        row = SIEGE_ROW(painter_cell);
        if (row >= top && row <= PANEL_BOTTOM && column >= PANEL_LEFT && column <= PANEL_RIGHT) {
            paint_plain(LOOK_BLANK);
        } else {
            paint_backdrop();
        }
    }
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
