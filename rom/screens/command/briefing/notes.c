#include "screens/command/briefing/notes.h"

#include "nes/vram.h"
#include "screens/command/briefing/layout.h"
#include "screens/command/briefing/tape.h"
#include "screens/command/words/objective.h"
#include "screens/map_shelf/map_shelf.h"

#define HEADING_TILES 26
#define TASK_TILES OBJECTIVE_COLUMNS
#define WARD_TILES (OBJECTIVE_COLUMNS / 2)
#define LABEL_TILES 4
#define PROMPT_TILES 23

#define TILE_HEADING TILE_NOTES
#define TILE_TASK (TILE_HEADING + HEADING_TILES)
#define TILE_WARD (TILE_TASK + TASK_TILES)
#define TILE_LABEL (TILE_WARD + WARD_TILES)
#define TILE_PROMPT (TILE_LABEL + LABEL_TILES)
#if TILE_PROMPT + PROMPT_TILES > 128
#error "the notes take more tiles than their band has"
#endif

#define LABEL_COLUMN 2
#define SLIP_COLUMN 7
#define PASSWORD_COLUMN 33 // in letters
#define PROMPT_TILES_A_FRAME 4

enum {
    SLIP_TOP = TILE_SLIP,
    SLIP_LEFT,
    SLIP_PAPER,
    SLIP_RIGHT,
    SLIP_BOTTOM
};

#define CELL(column, row) VRAM_AT(VRAM_NAMETABLE_0, column, row)
#define TILE_ADDRESS(tile) (VRAM_SPRITE_TILES + (tile)*VRAM_TILE_BYTES)

static void open_across(uint8_t row, uint8_t first_tile, uint8_t tiles) {
    vram_fill(CELL(0, row), TILE_BLANK, SCREEN_COLUMNS);
    text_open(NOTE_LINE, TILE_ADDRESS(first_tile), tiles);
    text_place(CELL((SCREEN_COLUMNS - tiles) / 2, row), first_tile, tiles);
}

static void draw_slip(void) {
    vram_fill(CELL(0, ORDERS_ROW - 1), TILE_BLANK, 4 * SCREEN_COLUMNS);
    vram_fill(CELL(SLIP_COLUMN, ORDERS_ROW - 1), SLIP_TOP, TASK_TILES);
    vram_fill(CELL(SLIP_COLUMN, ORDERS_ROW + 2), SLIP_BOTTOM, TASK_TILES);
    text_open(NOTE_LINE, TILE_ADDRESS(TILE_LABEL), LABEL_TILES);
    text_place(CELL(LABEL_COLUMN, ORDERS_ROW), TILE_LABEL, LABEL_TILES);
    text_put("Orders");
}

// Sends the line before, and puts the pen on this one.
static void open_order(uint8_t row, uint8_t first_tile, uint8_t tiles) {
    text_send(TEXT_ALL_TILES);
    vram_fill(CELL(SLIP_COLUMN - 1, row), SLIP_LEFT, 1);
    vram_fill(CELL(SLIP_COLUMN, row), SLIP_PAPER, TASK_TILES);
    vram_fill(CELL(SLIP_COLUMN + TASK_TILES, row), SLIP_RIGHT, 1);
    tape_lay_paper(TILE_ADDRESS(first_tile), tiles);
    text_open(NOTE_LINE, TILE_ADDRESS(first_tile) + TEXT_PLANE_1, tiles);
    text_place(CELL(SLIP_COLUMN, row), first_tile, tiles);
}

static void print_heading(void) {
    open_across(HEADING_ROW, TILE_HEADING, HEADING_TILES);
    map_copy_name(EXCERPT);
    if (match_mission) {
        text_put("Mission ");
        text_number(match_mission);
        text_put(": ");
        text_put(EXCERPT);
        text_pad(PASSWORD_COLUMN);
        text_put("Password ");
        mission_put_password(match_mission);
    } else {
        text_centre(EXCERPT);
    }
    text_send(TEXT_ALL_TILES);
}

void notes_print_mission(void) {
    print_heading();
    draw_slip();
    open_order(ORDERS_ROW, TILE_TASK, TASK_TILES);
    objective_open();
    objective_write_orders();
    open_order(ORDERS_ROW + 1, TILE_WARD, WARD_TILES);
    if (command.scenario.ward) {
        objective_write_ward();
    } else {
        text_put("Do not lose your keep");
    }
    text_send(TEXT_ALL_TILES);
}

void notes_print_peace(void) {
    open_across(HEADING_ROW, TILE_HEADING, HEADING_TILES);
    text_centre("The war is over");
    text_send(TEXT_ALL_TILES);
    draw_slip();
    open_order(ORDERS_ROW, TILE_TASK, TASK_TILES);
    text_put("Stand down");
    open_order(ORDERS_ROW + 1, TILE_WARD, WARD_TILES);
    text_put("Go home");
    text_send(TEXT_ALL_TILES);
}

void notes_open_prompt(const char *words) {
    open_across(PROMPT_ROW, TILE_PROMPT, PROMPT_TILES);
    text_centre(words);
    text_send(TEXT_ALL_TILES);
}

void notes_prompt(const char *words) {
    text_at(NOTE_LINE, 0);
    text_centre(words);
    if (text_send(0)) {
        text_send(PROMPT_TILES_A_FRAME);
        text_reveal(CELL((SCREEN_COLUMNS - PROMPT_TILES) / 2, PROMPT_ROW), TILE_BLANK);
    }
}
