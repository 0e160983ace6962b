#include "screens/command/briefing/tape.h"

#include <string.h>

#include "nes/asset.h"
#include "nes/bands.h"
#include "nes/sound.h"
#include "nes/vram.h"
#include "rules/progress/options.h"
#include "screens/command/briefing/layout.h"
#include "screens/map_shelf/map_shelf.h"

// The window is a pixel short at each end. Glyphs keep off the edges of their tiles, so a row is
// hidden for the first stride of its entry, and there are two frames in which to send it.
// The wide font takes longer, and the tape waits for it there.
#define WINDOW_ROWS 9
#define STRIDE 2
#define TILES_IN_FIRST_FRAME 5

// A blank row follows each speech, so ten rows never hold more lines than this.
#define SLOTS 8
#define LINE_TILES (BRIEFING_COLUMNS / 2)
#define SLOTS_IN_BAR_TILES 6

// In chr/frames/briefing_tape.png.
#define TILE_PAPER TILE_TAPE_ART
#define TILE_LEFT_EDGE (TILE_TAPE_ART + 1)
#define TILE_RIGHT_EDGE (TILE_TAPE_ART + 2)
#define TILE_DARK (TILE_TAPE_ART + 3)
#define TILE_MARK (TILE_TAPE_ART + 4)
#define TILE_NAMES (TILE_TAPE_ART + 5)
#define NAME_TILES 5
#define TAPE_ART_TILES (5 + DRUMS * NAME_TILES)

#define MARK_COLUMN 2
#define NAME_COLUMN 3
#define WORDS_COLUMN 9
#define PAPER_PALETTE 0xFF // as an attribute byte
#define ATTRIBUTE_BYTES 64

extern const Asset briefing_tape_art, epilogue;

// clang-format off
static const uint8_t SLOT_TILES[SLOTS] = {
    0, LINE_TILES, 2 * LINE_TILES, 3 * LINE_TILES, 4 * LINE_TILES, 5 * LINE_TILES,
    256 - 2 * LINE_TILES, 256 - LINE_TILES,
};

#define SEVEN(tile) tile, tile, tile, tile, tile, tile, tile
static const uint8_t BLANK_ROW[SCREEN_COLUMNS] = {
    TILE_DARK, TILE_LEFT_EDGE,
    SEVEN(TILE_PAPER), SEVEN(TILE_PAPER), SEVEN(TILE_PAPER), SEVEN(TILE_PAPER),
    TILE_RIGHT_EDGE, TILE_DARK,
};
// clang-format on

uint16_t tape_wound;

static uint16_t source;
static Argument argument;
static uint8_t marked, wanted; // speeches
static uint8_t is_winding_back;
static uint8_t row_in_queue;

static void fetch(void *to, uint16_t offset, uint8_t size) {
    if (source == TAPE_EPILOGUE) {
        asset_copy(to, &epilogue, offset, size);
    } else {
        map_shelf_copy(to, source + offset, size);
    }
}

void tape_lay_paper(uint16_t address, uint8_t tiles) {
    for (; tiles; --tiles, address += VRAM_TILE_BYTES) {
        vram_fill(address, 0xFF, TEXT_PLANE_1);
        vram_fill(address + TEXT_PLANE_1, 0, TEXT_PLANE_1);
    }
}

static uint8_t first_row_of(uint8_t speech) {
    return argument.first_line[speech] + speech;
}

// The second nametable is a ring of the tape's rows.
static uint16_t row_address(uint8_t row) {
    while (row >= SCREEN_ROWS) {
        row -= SCREEN_ROWS;
    }
    return VRAM_AT(VRAM_NAMETABLE_1, 0, row);
}

static uint16_t slot_address(uint8_t slot) {
    return (slot < SLOTS_IN_BAR_TILES ? VRAM_BAR_TILES : VRAM_BACKGROUND_TILES) +
           SLOT_TILES[slot] * VRAM_TILE_BYTES;
}

// Into the row that is being printed.
static void put_run(uint8_t column, uint8_t first_tile, uint8_t count) {
    static uint8_t at, end, tile;
    at = row_in_queue + column;
    end = at + count;
    for (tile = first_tile; at != end; ++at, ++tile) {
        vram_queue[at] = tile;
    }
}

static void put_blank_row(uint8_t row) {
    row_in_queue = vram_packet(row_address(row), SCREEN_COLUMNS);
    memcpy(vram_queue + row_in_queue, BLANK_ROW, SCREEN_COLUMNS);
}

// Queues a row of the nametable, and leaves its words in TAPE_LINE to be sent.
static void print_row(uint8_t row) {
    static uint8_t speech, line, end;
    put_blank_row(row);
    for (line = row, speech = 0;; ++speech, --line) {
        end = (argument.first_line + 1)[speech];
        if (speech == argument.speeches || line == end) {
            return;
        }
        if (line < end) {
            break;
        }
    }
    if (line == argument.first_line[speech]) {
        put_run(MARK_COLUMN, speech == marked ? TILE_MARK : TILE_PAPER, 1);
        put_run(NAME_COLUMN, TILE_NAMES + argument.drum[speech] * NAME_TILES, NAME_TILES);
    }
    put_run(WORDS_COLUMN, SLOT_TILES[line % SLOTS], LINE_TILES);
    text_open(TAPE_LINE, slot_address(line % SLOTS) + TEXT_PLANE_1, LINE_TILES);
    fetch(EXCERPT, sizeof argument + line * BRIEFING_COLUMNS, BRIEFING_COLUMNS);
    EXCERPT[BRIEFING_COLUMNS] = '\0';
    text_put(EXCERPT);
}

static uint8_t send_words(uint8_t most_tiles) {
    text_at(TAPE_LINE, 0);
    return text_send(most_tiles);
}

static void load_art(void) {
    static uint8_t tile, at;
    for (tile = 0; tile < TAPE_ART_TILES; ++tile) {
        at = vram_packet((TILE_TAPE_ART + tile) * VRAM_TILE_BYTES, VRAM_TILE_BYTES);
        asset_copy(vram_queue + at, &briefing_tape_art, tile * VRAM_TILE_BYTES, VRAM_TILE_BYTES);
    }
}

void tape_open(uint16_t place) {
    static uint8_t index;
    source = place;
    fetch(&argument, 0, sizeof argument);
    tape_wound = marked = wanted = 0;
    load_art();
    vram_fill(VRAM_NAMETABLE_1 + VRAM_ATTRIBUTES, PAPER_PALETTE, ATTRIBUTE_BYTES);
    for (index = 0; index < SLOTS; ++index) {
        tape_lay_paper(slot_address(index), LINE_TILES);
    }
    for (index = 0; index < WINDOW_ROWS; ++index) {
        print_row(index);
        send_words(TEXT_ALL_TILES);
    }
}

uint8_t tape_is_still(void) {
    return tape_wound % 8 == 0;
}

uint8_t tape_is_at_end(void) {
    return wanted + 1 == argument.speeches;
}

void tape_go_on(void) {
    wanted += !tape_is_at_end();
}

void tape_go_back(void) {
    wanted -= wanted != 0;
}

uint8_t tape_speaker(void) {
    return argument.drum[marked];
}

// A row outside the window gets its mark when it enters.
static void put_mark(uint8_t top_row, uint8_t tile) {
    const uint8_t row = first_row_of(marked);
    if ((uint8_t)(row - top_row) < WINDOW_ROWS) {
        vram_queue[vram_packet(row_address(row) + MARK_COLUMN, 1)] = tile;
    }
}

// The tape stops with the argument's last line at the foot of the window.
static uint8_t resting_row(void) {
    const uint8_t rows = first_row_of(argument.speeches) - 1;
    if (rows < WINDOW_ROWS) {
        return 0;
    }
    return first_row_of(marked) < rows - WINDOW_ROWS ? first_row_of(marked) : rows - WINDOW_ROWS;
}

static void stride(void) {
    tape_wound += is_winding_back ? -STRIDE : STRIDE;
}

uint8_t tape_wind(void) {
    static uint8_t top_row;
    if (tape_wound % 8) {
        if (!send_words(LINE_TILES)) {
            stride();
        }
        return 0;
    }
    top_row = tape_wound / 8;
    if (marked != wanted) {
        put_mark(top_row, TILE_PAPER);
        marked = wanted;
        put_mark(top_row, TILE_MARK);
        return 1; // a new speaker leaves no time for a row
    }
    if (top_row != resting_row()) {
        is_winding_back = top_row > resting_row();
        print_row(is_winding_back ? top_row - 1 : top_row + WINDOW_ROWS);
        if (options.font != FONT_WIDE) {
            send_words(TILES_IN_FIRST_FRAME);
        }
        stride();
        sound_play(EFFECT_TAPE);
    }
    return 0;
}

void tape_add_band(void) {
    band_kind = BAND_BAR;
    band_x = 256;
    band_y = (tape_wound + 1) % (SCREEN_ROWS * 8);
    band_add(TAPE_TOP);
}
