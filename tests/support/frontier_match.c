#include "support/frontier_match.h"

#include <string.h>

#include "rules/frontier/land/chunks.h"

#define POISON 0xA5
#define LAND_SIZE (256 * MAP_SIZE)
#define MARGIN 6

int frontier_events_seen[FRONTIER_EVENTS_END - FIRST_FRONTIER_EVENT];

static uint8_t events_read;

void resume_expedition(void) {
    memset(&command, POISON, sizeof command);
    assert_int_equal(ledger_open(), LEDGER_SOUND);
    assert_int_equal(LEDGER.expedition.status, EXPEDITION_LIVE);
    record(JOURNAL_FRONTIER, &ledger, sizeof ledger);
    frontier_start();
    events_read = command.events.written;
    select_kind(US, UNIT_KINDS);
}

void begin_expedition(unsigned seed) {
    memset(&ledger, 0, sizeof ledger);
    memset(frontier_events_seen, 0, sizeof frontier_events_seen);
    ticks_run = 0;
    seed_picks(seed);
    frontier_found(seed);
    resume_expedition();
}

static void spot_on_chunk(int x, int y) {
    spot = (WorldCell){x / MAP_SIZE, y / MAP_SIZE, x % MAP_SIZE & -CHUNK_SIZE,
                       y % MAP_SIZE & -CHUNK_SIZE};
}

static bool has_cell(const uint8_t *rows, int x, int y) {
    return rows[y % CHUNK_SIZE] >> x % CHUNK_SIZE & 1;
}

bool is_mined(int x, int y) {
    spot_on_chunk(x, y);
    sow_chunk();
    return has_cell(chunk_rows, x, y);
}

Terrain terrain_under(int x, int y) {
    is_mined(x, y);
    return has_cell(feature_shapes + (sowing.feature & ~CELL_TERRAIN_MASK), x, y)
               ? sowing.feature & CELL_TERRAIN_MASK
               : TERRAIN_GRASS;
}

Biome biome_at(int x, int y) {
    is_mined(x, y);
    return sowing.biome;
}

bool is_saved_as_opened(int x, int y) {
    spot_on_chunk(x, y);
    ledger_find_chunk();
    return has_cell(chunk_rows, x, y);
}

int window_left(void) {
    return EXPEDITION.origin.block_x * MAP_SIZE + EXPEDITION.origin.x;
}

int window_top(void) {
    return EXPEDITION.origin.block_y * MAP_SIZE + EXPEDITION.origin.y;
}

static bool in_plane(const uint8_t *plane, int x, int y) {
    return x >= 0 && x < MAP_SIZE && y >= 0 && y < MAP_SIZE &&
           (plane[FOG_BYTE(0, x, y)] & FOG_MASK(x));
}

static bool is_restless(void) {
    static const uint8_t CALM[WINDOW_CHUNKS];
    return FRONTIER.ripple.rows || memcmp(CHUNKS.restless, CALM, sizeof CALM) != 0;
}

static void check_cell(int x, int y, bool is_calm) {
    const uint8_t cell = cell_at(x, y);
    const int land_x = (window_left() + x) % LAND_SIZE, land_y = (window_top() + y) % LAND_SIZE;
    bool is_near = false;

    assert_int_equal(IS_COVERED(cell), !in_plane(PLANE_OPENED, x, y));
    if (!IS_COVERED(cell) && !(cell & CELL_IS_BUILDING)) {
        assert_int_equal(cell & CELL_TERRAIN_MASK, terrain_under(land_x, land_y));
    }
    assert_int_equal(in_plane(PLANE_MINES, x, y), is_mined(land_x, land_y));
    for (int around = 0; around < 9; around++) {
        is_near |= in_plane(PLANE_OPENED, x + around % 3 - 1, y + around / 3 - 1);
    }
    // The rim may remember land that the window has left.
    if (is_calm && x && y && x < MAP_SIZE - 1 && y < MAP_SIZE - 1) {
        assert_int_equal(in_plane(PLANE_WITHIN_REACH, x, y), is_near);
    }
}

static void check_flags(void) {
    bool is_sent[MAX_UNITS] = {false};

    for (int flag = 0; flag < MAX_FLAGS; flag++) {
        const int x = FRONTIER.flags.x[flag], unit = FRONTIER.flags.defuser[flag];
        if (x) {
            const uint8_t cell = cell_at(CELL_OF(x), CELL_OF(FRONTIER.flags.y[flag]));
            assert_true(IS_COVERED(cell) && (cell & CELL_FLAGGED));
            assert_int_equal(THING_KIND(FRONTIER.flags.thing[flag]), THING_FLAG);
            if (unit < MAX_UNITS) {
                assert_false(is_sent[unit]);
                is_sent[unit] = true;
            }
        }
    }
    for (int unit = 0; unit < MAX_UNITS; unit++) {
        assert_true(is_sent[unit] || !command.pieces.kind[unit] ||
                    command.units.job[unit] != JOB_DEFUSE);
    }
}

static void check_counts(void) {
    int men = count_units(US, ALL_KINDS);

    assert_int_equal(command.live_units, men + count_units(THEM, ALL_KINDS));
    assert_int_equal(command.sides.population[THEM], count_units(THEM, ALL_KINDS));
    for (int kind = 0; kind < FRONTIER_UNIT_KINDS; kind++) {
        men += FRONTIER.colony.reserve[kind];
    }
    for (int slot = 0; slot < BUILDINGS_PER_SIDE; slot++) {
        for (int queue = command.buildings.queue[slot]; queue; queue >>= QUEUE_ENTRY_BITS) {
            men++;
        }
    }
    assert_int_equal(command.sides.population[US], men);
    assert_true(men <= UNITS_PER_SIDE);
}

// The cells take turns, a few in each tick.
static void check_tick(void) {
    if (command.outcome != COMMAND_PLAYING) {
        return;
    }
    check_flags();
    check_counts();
    if (WINDOW.phase == WINDOW_STILL) {
        for (int turn = 0; turn < 8; turn++) {
            const int cell = (ticks_run * 8 + turn) * 37 % MAP_CELLS;
            check_cell(cell % MAP_SIZE, cell / MAP_SIZE, !is_restless());
        }
    }
}

void run_frontier(int ticks) {
    for (int slices = ticks * SLICES_PER_TICK; slices; slices--) {
        command_slice();
        record(JOURNAL_SLICE, "", 0);
        for (; events_read != command.events.written; events_read++) {
            const int kind = command.events.kind[events_read % COMMAND_EVENT_RING];
            if (kind >= FIRST_FRONTIER_EVENT) {
                FRONTIER_EVENTS_SEEN(kind)++;
            }
        }
        if (command.slice == 0) {
            ticks_run++;
            check_tick();
            record(JOURNAL_STATE, &command, sizeof command);
            record(JOURNAL_LEDGER, &ledger, sizeof ledger);
        }
    }
}

void let_land_settle(void) {
    FRONTIER_UNTIL(command.outcome || (WINDOW.phase == WINDOW_STILL && !is_restless() &&
                                       !FRONTIER.ripple.openings && !FRONTIER.blast.x),
                   10 * SECONDS);
}

int kind_on_land(int x, int y) {
    const int piece = piece_at(x - window_left(), y - window_top());
    return piece == NO_PIECE ? BUILDING_NONE : command.pieces.kind[piece];
}

uint8_t cell_of_land(int x, int y) {
    assert_in_range(x - window_left(), 0, MAP_SIZE - 1);
    assert_in_range(y - window_top(), 0, MAP_SIZE - 1);
    return cell_at(x - window_left(), y - window_top());
}

bool is_covered(int x, int y) {
    return IS_COVERED(cell_of_land(x, y));
}

int order_on_land(int kind, int x, int y) {
    return order_at(kind, x - window_left(), y - window_top());
}

int place_on_land(BuildingKind kind, int x, int y) {
    select_kind(US, UNIT_KINDS);
    return order_place(kind, x - window_left(), y - window_top());
}

static int order_shift(Shift shift) {
    command_order.kind = ORDER_SHIFT;
    command_order.what = shift;
    return give_order();
}

void shift_window(Shift shift) {
    FRONTIER_UNTIL(order_shift(shift) == ORDER_ACCEPTED, 5 * SECONDS);
    FRONTIER_UNTIL(WINDOW.phase == WINDOW_READY, 2 * SECONDS);
    assert_accepted(order_at((OrderKind)ORDER_SLIDE, 0, 0));
    FRONTIER_UNTIL(WINDOW.phase == WINDOW_STILL, 2 * SECONDS);
}

void look_at(int x, int y) {
    while (x - window_left() < MARGIN || x - window_left() >= MAP_SIZE - MARGIN) {
        shift_window(x - window_left() < MARGIN ? SHIFT_LEFT : SHIFT_RIGHT);
    }
    while (y - window_top() < MARGIN || y - window_top() >= MAP_SIZE - MARGIN) {
        shift_window(y - window_top() < MARGIN ? SHIFT_UP : SHIFT_DOWN);
    }
}

void travel_to(int x, int y) {
    command_order.what = x / MAP_SIZE;
    command_order.piece = y / MAP_SIZE;
    assert_accepted(order_at((OrderKind)ORDER_TRAVEL, x % MAP_SIZE, y % MAP_SIZE));
    events_read = command.events.written;
}

void save_expedition(void) {
    assert_accepted(order_at((OrderKind)ORDER_SAVE, 0, 0));
}

int count_of(const uint8_t digits[COUNT_DIGITS]) {
    return (digits[2] * COUNT_BASE + digits[1]) * COUNT_BASE + digits[0];
}

int gold_in_store(void) {
    return (int16_t)COMMAND_GOLD(US);
}
