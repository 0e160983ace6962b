#include "rules/command/flood.h"

#include "rules/command/map.h"
#include "rules/command/opponent/opponent.h"
#include "rules/command/wall.h"

#define SURVEY_KEPT_SLICES (TICKS_PER_UNIT_TURN * SLICES_PER_TICK)
#define WAVES_PAST_ASKER 5 // enough to cover the rest of its group
#define WORK_SEED 24
#define WORK_WATCH 6

static uint8_t field_number;

static void begin(void) {
    command.flood.phase = FLOOD_WIPING;
    command.flood.progress = 0;
    command.flood.waves_left = 0;
}

void start_field(uint8_t field, uint8_t asker) {
    command.flood.asker = asker;
    field_number = field;
    command.flood.field = field_number;
    command.flood.from_x = focus.x;
    command.flood.from_y = focus.y;
    command.fields.goal_x[field_number] = focus.x;
    command.fields.goal_y[field_number] = focus.y;
    command.fields.status[field_number] = FIELD_FRESH;
    begin();
}

void start_survey(void) {
    command.flood.asker = NO_PIECE;
    command.flood.field = FLOOD_SURVEY;
    command.flood.from_x = actor.x & CELL_CORNER_MASK;
    command.flood.from_y = actor.y & CELL_CORNER_MASK;
    command.flood.wanted_x = CELL_OF(focus.x);
    command.flood.wanted_y = CELL_OF(focus.y);
    command.flood.nearest_gap = UINT8_MAX;
    command.flood.bar_gap = NO_BAR;
    command.flood.side = SIDE_OF(actor.piece);
    begin();
}

static void seed_focus(void) {
    static uint8_t cell;

    cell = CELL_OF(focus.x);
    FLOOD_RING_X[command.flood.tail] = cell;
    cell = CELL_OF(focus.y);
    FLOOD_RING_Y[command.flood.tail] = cell;
    ++command.flood.tail;
}

// A wave must be of one colour, so a big building starts as two waves of two cells.
static void seed(void) {
    focus.x = command.flood.from_x;
    focus.y = command.flood.from_y;
    *cell_address() |= CELL_FLOODED;
    command.flood.head = 0;
    command.flood.tail = 0;
    command.flood.wave_end = 1;
    command.flood.distance = CELL_OF(focus.x ^ focus.y) & 1;
    seed_focus();
    if ((focus.x & IN_CELL_MASK) == BIG_MIDDLE) {
        ++command.flood.wave_end;
        ++focus.x;
        ++focus.y;
        seed_focus();
        --focus.x;
        seed_focus();
        ++focus.x;
        --focus.y;
        seed_focus();
    }
    command.flood.phase = FLOOD_SPREADING;
}

static void finish(void) {
    if (command.flood.field == FLOOD_SURVEY) {
        command.flood.phase = FLOOD_SCOUTING;
        command.flood.from_x = 0;
        command.flood.progress = 0;
    } else {
        command.flood.phase = FLOOD_IDLE;
        command.fields.status[command.flood.field] |=
            command.flood.head == command.flood.tail ? FIELD_READY : FIELD_READY | FIELD_PARTIAL;
    }
}

static void watch_for_asker(void) {
    slice_work += WORK_WATCH;
    focus_on(command.flood.asker);
    if (cell_at_focus() & CELL_FLOODED) {
        command.flood.asker = NO_PIECE;
        command.flood.waves_left = WAVES_PAST_ASKER;
    }
}

void flood_continue(void) {
    if (command.flood.phase == FLOOD_SPREADING) {
        if (command.flood.asker != NO_PIECE && slice_work < SLICE_BUDGET / 2) {
            watch_for_asker();
        }
        if (!(command.flood.seeks & SEEK_RESOURCE)) {
            if (flood_spread()) {
                finish();
            }
        } else if (opponent_look()) {
            flood_spread();
        }
    } else if (command.flood.phase == FLOOD_WIPING) {
        if (flood_wipe() && slice_work < SLICE_BUDGET - WORK_SEED) {
            seed();
        }
    } else if (command.flood.phase == FLOOD_SCOUTING) {
        if (scout_for_bar()) {
            command.flood.phase = FLOOD_SURVEYED;
            command.flood.progress = SURVEY_KEPT_SLICES;
            if (command.flood.seeks) {
                opponent_read_survey();
            }
        }
    } else if (!--command.flood.progress) {
        command.flood.phase = FLOOD_IDLE;
    }
}

#ifndef __CC65__ // twins in flood.s

_Static_assert(sizeof command.level.placements >= 2 * FLOOD_RING, "the ring must fit");

static uint8_t *field_bits(void) {
    return &command.fields.room.bits[command.flood.field * FIELD_BYTES];
}

uint8_t flood_wipe(void) {
    for (uint8_t *row = &command.flood.progress; *row < MAP_SIZE; ++*row) {
        if (slice_work > SLICE_BUDGET - WORK_WIPE_ROW) {
            return 0;
        }
        slice_work += WORK_WIPE_ROW;
        for (int x = 0; x < MAP_SIZE; ++x) {
            command.level.cells[*row * MAP_SIZE + x] &= (uint8_t)~CELL_FLOODED;
        }
        for (int i = 0; i < FIELD_ROWS_PER_BIT && command.flood.field != FLOOD_SURVEY; ++i) {
            field_bits()[*row * FIELD_ROWS_PER_BIT + i] = 0;
        }
    }
    return 1;
}

static void spread_to(int x, int y) {
    if (x < 0 || x >= MAP_SIZE || y < 0 || y >= MAP_SIZE) {
        return;
    }
    uint8_t *cell = &command.level.cells[y * MAP_SIZE + x];
    if (!(*cell & (CELL_KIND_MASK | CELL_FLOODED))) {
        *cell |= CELL_FLOODED;
        FLOOD_RING_X[command.flood.tail] = (uint8_t)x;
        FLOOD_RING_Y[command.flood.tail] = (uint8_t)y;
        command.flood.tail = (command.flood.tail + 1) & (FLOOD_RING - 1);
    }
}

static int difference(int a, int b) {
    return a > b ? a - b : b - a;
}

static void record(uint8_t x, uint8_t y) {
    CommandFlood *flood = &command.flood;

    if (flood->field == FLOOD_SURVEY) {
        const int gap = difference(x, flood->wanted_x) + difference(y, flood->wanted_y);
        if (gap < flood->nearest_gap) {
            flood->nearest_gap = (uint8_t)gap;
            flood->nearest_x = x;
            flood->nearest_y = y;
        }
    } else if (flood->distance & DISTANCE_HIGH_BIT) {
        field_bits()[FIELD_BYTE(x, y)] |= (uint8_t)FIELD_MASK(y);
    }
}

uint8_t flood_spread(void) {
    CommandFlood *flood = &command.flood;

    while (flood->head != flood->tail) {
        if (slice_work > SLICE_BUDGET - WORK_FLOOD_CELL) {
            return 0;
        }
        slice_work += WORK_FLOOD_CELL;
        if (flood->head == flood->wave_end) {
            // Stopping within a wave could leave a loop that seems to lead ever downhill.
            if (flood->waves_left && !--flood->waves_left) {
                return 1;
            }
            flood->wave_end = flood->tail;
            ++flood->distance;
        }
        const uint8_t x = FLOOD_RING_X[flood->head], y = FLOOD_RING_Y[flood->head];
        flood->head = (flood->head + 1) & (FLOOD_RING - 1);
        record(x, y);
        // Only a maze drawn for the purpose has a front this wide; it loses a branch.
        if (((flood->tail - flood->head) & (FLOOD_RING - 1)) < FLOOD_RING_FULL) {
            spread_to(x, y - 1);
            spread_to(x - 1, y);
            spread_to(x + 1, y);
            spread_to(x, y + 1);
        }
    }
    return 1;
}

#endif
