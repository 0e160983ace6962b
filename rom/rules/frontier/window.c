#include "rules/frontier/window.h"

#include <string.h>

#include "rules/frontier/blast.h"
#include "rules/frontier/camp.h"
#include "rules/frontier/flags.h"
#include "rules/frontier/land/chunks.h"
#include "rules/frontier/land/ripple.h"
#include "rules/frontier/men.h"
#include "rules/frontier/monument.h"
#include "rules/frontier/slide.h"
#include "rules/frontier/things.h"

#define FAR_BAND (MAP_SIZE - CHUNK_SIZE)
#define IS_ACROSS (WINDOW.shift & 1)
#define IS_ONWARD (WINDOW.shift == SHIFT_RIGHT || WINDOW.shift == SHIFT_DOWN)
#define WORK_TIDY 100

static uint8_t turn, paces;

static void enter(uint8_t phase) {
    WINDOW.phase = phase;
    WINDOW.next = 0;
    FRONTIER.has_work = 1;
}

static void band_whole_window(void) {
    WINDOW.left = WINDOW.top = 0;
    WINDOW.across = WINDOW.down = MAP_SIZE;
}

static void choose_band(uint8_t first_cell) {
    band_whole_window();
    if (IS_ACROSS) {
        WINDOW.left = first_cell;
        WINDOW.across = CHUNK_SIZE;
    } else {
        WINDOW.top = first_cell;
        WINDOW.down = CHUNK_SIZE;
    }
}

void window_shift(uint8_t shift) {
    WINDOW.shift = shift;
    choose_band(IS_ONWARD ? 0 : FAR_BAND);
    enter(WINDOW_AUDITING);
}

static void put_flags_to_sleep(void) {
    for (turn = 0; turn < MAX_FLAGS; ++turn) {
        focus.x = FLAGS.x[turn];
        focus.y = FLAGS.y[turn];
        if (focus.x && focus_is_in_band()) {
            release_flag(turn);
        }
    }
}

// Units go last, as they do not keep still.
static void clear_band(void) {
    if (WINDOW.next == 0) {
        WINDOW.next = !save_a_chunk();
    } else if (WINDOW.next == 1) {
        if (!put_camp_to_sleep() && !put_building_to_sleep()) {
            ++WINDOW.next;
        }
    } else if (WINDOW.next == 2) {
        spend(WORK_TIDY / 2);
        put_flags_to_sleep();
        ++WINDOW.next;
    } else if (!put_units_to_sleep()) {
        enter(WINDOW_READY);
    }
}

// Every route, and all that is known of the grids and the gate.
static void forget_ways(void) {
    OUTDATE_GRIDS();
    command.flood.phase = FLOOD_IDLE;
    memset(command.fields.status, 0, FIELDS);
    memset(command.fields.goal_x, 0, FIELDS);
    COLONY.gate_phase = GATE_UNKNOWN;
    FLAGS.land_has_changed = 1;
}

static void move_origin(uint8_t *block, uint8_t *cell) {
    *cell = (uint8_t)(*cell + (IS_ONWARD ? CHUNK_SIZE : -CHUNK_SIZE));
    if (*cell >= MAP_SIZE) {
        *cell &= MAP_SIZE - 1;
        *block = (uint8_t)(*block + (IS_ONWARD ? 1 : -1));
    }
}

static void slide_flags(void) {
    for (turn = 0; turn < MAX_FLAGS; ++turn) {
        if (FLAGS.x[turn]) {
            (IS_ACROSS ? FLAGS.x : FLAGS.y)[turn] += paces;
        }
    }
}

// The new band is left with nonsense until it is loaded.
static void slide_by_chunk(uint8_t *values) {
    turn = IS_ACROSS ? WINDOW_SPAN : 1;
    if (IS_ONWARD) {
        memmove(values, values + turn, (uint8_t)(WINDOW_CHUNKS - turn));
    } else {
        memmove(values + turn, values, (uint8_t)(WINDOW_CHUNKS - turn));
    }
}

// A rally point that is left behind is given up.
static void slide_rally_points(void) {
    static uint8_t *cell;

    for (turn = 0; turn < BUILDINGS_PER_SIDE; ++turn) {
        if (command.buildings.rally_x[turn] != NO_RALLY && BUILDING_KIND(turn)) {
            cell = (IS_ACROSS ? command.buildings.rally_x : command.buildings.rally_y) + turn;
            *cell = (uint8_t)(*cell + (IS_ONWARD ? -CHUNK_SIZE : CHUNK_SIZE));
            if (*cell >= MAP_SIZE) {
                command.buildings.rally_x[turn] = NO_RALLY;
            }
        }
    }
}

// So is a road, if the window leaves its head.
static void slide_road(void) {
    focus.x = CAMP.road_x;
    focus.y = CAMP.road_y;
    if (focus_is_in_band()) {
        CAMP.road_x = 0;
    } else {
        *(IS_ACROSS ? &CAMP.road_x : &CAMP.road_y) += paces;
    }
}

// Everything that an order might touch moves now.
void window_slide(void) {
    slide_window();
    paces = IS_ONWARD ? (uint8_t)-CHUNK_PACES : CHUNK_PACES;
    slide_flags();
    if (CAMP.road_x) {
        slide_road();
    }
    CHUNKS.restless[FRONTIER.ripple.chunk] |= FRONTIER.ripple.rows;
    FRONTIER.ripple.rows = 0;
    slide_by_chunk(CHUNKS.restless);
    slide_by_chunk(CHUNKS.entry);
    slide_by_chunk(FRONTIER.biome);
    if (IS_ACROSS) {
        move_origin(&EXPEDITION.origin.block_x, &EXPEDITION.origin.x);
    } else {
        move_origin(&EXPEDITION.origin.block_y, &EXPEDITION.origin.y);
    }
    forget_ways();
    choose_band(IS_ONWARD ? FAR_BAND : 0);
    ++WINDOW.moves;
    enter(WINDOW_SLID);
}

static void slide_the_rest(void) {
    spend(WORK_TIDY / 2);
    slide_by_chunk(CHUNKS.feature);
    slide_rally_points();
    enter(WINDOW_LOADING);
}

// Whether the chunk at the focus is in the band, or beside it and so has new neighbours.
static uint8_t is_by_band(void) {
    return (uint8_t)(CELL_OF(focus.x) + CHUNK_SIZE - WINDOW.left) <= WINDOW.across + CHUNK_SIZE &&
           (uint8_t)(CELL_OF(focus.y) + CHUNK_SIZE - WINDOW.top) <= WINDOW.down + CHUNK_SIZE;
}

static void stir_round_band(void) {
    for (turn = 0; turn < WINDOW_CHUNKS; ++turn) {
        focus_on_chunk(turn);
        CHUNKS.restless[turn] |=
            CHUNKS.entry[turn] != CHUNK_SETTLED && is_by_band() ? UINT8_MAX : 0;
    }
}

static void load_band(void) {
    turn = WINDOW.next / LOADING_STEPS;
    if (turn == WINDOW_CHUNKS) {
        spend(WORK_TIDY);
        stir_round_band();
        forget_ways();
        enter(WINDOW_WAKING);
        return;
    }
    spend(WORK_SPOT);
    focus_on_chunk(turn);
    turn = WINDOW.next & (LOADING_STEPS - 1);
    if (focus_is_in_band()) {
        load_chunk(turn);
        ++WINDOW.next;
    } else {
        WINDOW.next += LOADING_STEPS;
    }
}

static void wake_band(void) {
    turn = WINDOW.next++;
    if (turn == 0) {
        wake_keep();
    } else if (turn == 1) {
        raise_monument(0);
    } else if ((uint8_t)(turn - 2) < LEDGER.things) {
        wake_thing(turn - 2);
    } else {
        OUTDATE_GRIDS();
        enter(WINDOW_STILL);
        aim_marker();
    }
}

uint8_t window_step(void) {
    switch (WINDOW.phase) {
    case WINDOW_AUDITING:
        if (WINDOW.next < LEDGER.things) {
            audit_thing(WINDOW.next++);
        } else {
            raise_monument(1); // or it would wake as an old find
            enter(WINDOW_CLEARING);
        }
        return 1;
    case WINDOW_CLEARING:
        clear_band();
        return 1;
    case WINDOW_SLID:
        slide_the_rest();
        return 1;
    case WINDOW_LOADING:
        load_band();
        return 1;
    case WINDOW_WAKING:
        wake_band();
        return 1;
    default:
        return 0;
    }
}

static void finish_ripple(void) {
    do {
        ripple_tick();
        while (FRONTIER.blast.x) {
            blast_step();
        }
    } while (ripple_step());
}

void window_settle_down(void) {
    while (WINDOW.phase != WINDOW_STILL) {
        if (!window_step()) {
            window_slide();
        }
    }
    finish_ripple();
    raise_monument(1);
    while (CAMP.phase == CAMP_FALLING) {
        camp_tick();
    }
    while (save_a_chunk()) {
    }
    for (turn = 0; turn < LEDGER.things; ++turn) {
        audit_thing(turn);
    }
}

void window_leave(void) {
    band_whole_window();
    for (enter(WINDOW_CLEARING); window_step();) {
    }
    for (turn = 0; turn < MAX_UNITS; ++turn) {
        if (command.pieces.kind[turn]) {
            send_to_reserve(turn);
        }
    }
    CAMP.road_x = 0;
}

void window_fill(void) {
    memset(command.level.cells, TERRAIN_COVERED, MAP_CELLS);
    memset(PLANE_ZEROS, 0, PLANE_BYTES_IN_ALL);
    FRONTIER.ripple.rows = 0;
    band_whole_window();
    for (enter(WINDOW_LOADING); window_step();) {
    }
    finish_ripple();
}
