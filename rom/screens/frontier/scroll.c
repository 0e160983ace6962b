#include "screens/frontier/scroll.h"

#include "rules/frontier/frontier.h"
#include "rules/frontier/planes.h"

FAR_BEGIN(BANK_COMMAND_SCREEN)
#include "screens/command/view.h"
FAR_END

#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/shows/effects.h"
#include "screens/command/words/arrow.h"
#include "screens/frontier/tutor.h"

#define WINDOW FRONTIER.window
#define IS_ACROSS (WINDOW.shift & 1)
#define IS_ONWARD (WINDOW.shift == SHIFT_RIGHT || WINDOW.shift == SHIFT_DOWN)

// Pixels. A move is asked for with this much of the window left ahead of the view, which leaves a
// little more than that behind it afterwards.
#define WINDOW_PIXELS (MAP_SIZE * PACES_PER_CELL * PIXELS_PER_PACE)
#define AHEAD_ACROSS 56
#define AHEAD_DOWN 80
#define BAND_AND_RIM ((CHUNK_SIZE + 1) * PACES_PER_CELL * PIXELS_PER_PACE)

#define CELL_CENTRE (PACES_PER_CELL / 2)
#define BESIDE_KEEP (2 * PACES_PER_CELL)

static uint8_t moves_followed, is_band_due;

void scroll_seat(void) {
    const uint8_t keep = command.sides.keep[0];
    player.x = player.y = MAP_SIZE / 2 * PACES_PER_CELL;
    if (keep != NO_PIECE && !(FRONTIER.expedition.feats & (FEAT_OPENED | FEAT_FLAGGED))) {
        player.x = command.pieces.x[keep] + BESIDE_KEEP;
        player.y = command.pieces.y[keep] + PACES_PER_CELL;
    }
    player.x = (player.x & ~(PACES_PER_CELL - 1)) | CELL_CENTRE;
    player.y = (player.y & ~(PACES_PER_CELL - 1)) | CELL_CENTRE;
}

void scroll_open(void) {
    moves_followed = WINDOW.moves;
    is_band_due = 0;
    tutor_open();
}

// A place that the window has left stops at its rim.
static void move(uint8_t *place) {
    if (IS_ONWARD) {
        *place = *place < CHUNK_PACES + PACES_PER_CELL ? PACES_PER_CELL + CELL_CENTRE
                                                       : *place - CHUNK_PACES;
    } else {
        *place = *place > UINT8_MAX - CHUNK_PACES - PACES_PER_CELL
                     ? UINT8_MAX - PACES_PER_CELL - CELL_CENTRE + 1
                     : *place + CHUNK_PACES;
    }
}

static void move_marks(void) {
    static uint8_t mark, paces, place;
    paces = IS_ONWARD ? -CHUNK_PACES : CHUNK_PACES;
    mark = MARKS;
    if (IS_ACROSS) {
        while (mark) {
            place = mark_x[--mark];
            place += paces;
            mark_x[mark] = place;
        }
    } else {
        while (mark) {
            place = mark_y[--mark];
            place += paces;
            mark_y[mark] = place;
        }
    }
}

static void move_player(void) {
    moves_followed = WINDOW.moves;
    move(IS_ACROSS ? &player.camera_x : &player.camera_y);
    move(IS_ACROSS ? &player.x : &player.y);
    if (player.anchor_x != NO_ANCHOR) {
        move(IS_ACROSS ? &player.anchor_x : &player.anchor_y);
    }
    move(IS_ACROSS ? &arrow_x : &arrow_y);
    move(IS_ACROSS ? &collapse_x : &collapse_y);
    move_marks();
    player.hover = NO_PIECE;
    player.stale |= STALE_COUNT | STALE_SITE;
    tutor_forget_hint();
}

void scroll_follow(void) {
    if (moves_followed != WINDOW.moves) {
        move_player();
        view_shift(WINDOW.shift);
        is_band_due = 1;
    } else if (is_band_due && (WINDOW.phase == WINDOW_WAKING || WINDOW.phase < WINDOW_SLID)) {
        is_band_due = 0;
        view_redraw_band(WINDOW.shift);
    }
}

static void give(uint8_t kind, uint8_t what) {
    command_order.kind = kind;
    command_order.side = command_order.unit_count = 0;
    command_order.what = what;
    command_give_order();
}

// The camera may have turned back since the move was asked for.
static void keep_off_band(void) {
    static int16_t *wanted, limit;
    wanted = IS_ACROSS ? view_wanted_x : view_wanted_y;
    limit = BAND_AND_RIM;
    if (!IS_ONWARD) {
        limit = WINDOW_PIXELS - BAND_AND_RIM - (IS_ACROSS ? VIEW_WIDTH : view_height);
    }
    if (IS_ONWARD ? *wanted < limit : *wanted > limit) {
        *wanted = limit;
    }
}

void scroll_lead(void) {
    if (WINDOW.phase != WINDOW_STILL) {
        if (WINDOW.phase <= WINDOW_READY) {
            keep_off_band();
        }
    } else if (is_band_due || command.outcome) {
        return;
    } else if (view_x[0] <= AHEAD_ACROSS) {
        give(ORDER_SHIFT, SHIFT_LEFT);
    } else if (view_x[0] >= WINDOW_PIXELS - VIEW_WIDTH - AHEAD_ACROSS) {
        give(ORDER_SHIFT, SHIFT_RIGHT);
    } else if (view_y[0] <= AHEAD_DOWN) {
        give(ORDER_SHIFT, SHIFT_UP);
    } else if (view_y[0] + view_height >= WINDOW_PIXELS - AHEAD_DOWN) {
        give(ORDER_SHIFT, SHIFT_DOWN);
    }
}

void scroll_slide(void) {
    give(ORDER_SLIDE, 0);
}

void scroll_rest(void) {
    give(ORDER_SAVE, 0);
    if (moves_followed != WINDOW.moves) {
        move_player();
    }
}
