#include "rules/frontier/land/ripple.h"

#include "rules/frontier/blast.h"
#include "rules/frontier/flags.h"
#include "rules/frontier/land/chunks.h"

#define RIPPLE FRONTIER.ripple
#define CHANGES_A_TICK 10
#define LIFTED (CELL_FLAGGED | CELL_OPENING)
#define WORK_LOOK 24
#define WORK_ROW 26
#define WORK_OPEN 70
#define WORK_CLAIM 140

static uint8_t at, chunk; // the byte of the planes, which others' work does not move
static uint8_t fresh, bits, across, cell;

// A row that is all opened has nothing to learn from its neighbours.
static void make_restless(uint8_t byte) {
    static uint8_t whose, row;

    row = byte;
    if (PLANE_OPENED[row] == UINT8_MAX) {
        return;
    }
    whose = CHUNK_OF(row);
    row &= CHUNK_SIZE - 1;
    row = plane_bits[row];
    row |= CHUNKS.restless[whose];
    CHUNKS.restless[whose] = row;
}

static void stir_column(uint8_t byte) {
    if (byte >= PLANE_BYTES_IN_ALL) {
        return;
    }
    make_restless(byte);
    if (byte & (MAP_SIZE - 1)) {
        make_restless(byte - 1);
    }
    if (++byte & (MAP_SIZE - 1)) {
        make_restless(byte);
    }
}

void ask_to_open(uint8_t how) {
    if (!(look_here() & CELL_OPENING)) {
        *here |= how | CELL_OPENING;
        ++RIPPLE.openings;
        make_restless(plane_at);
        FRONTIER.has_work = 1;
    }
}

static void focus_on_row(void) {
    focus.x = (uint8_t)((uint8_t)(at << 1) & (uint8_t)-CHUNK_PACES) | CELL_MIDDLE;
    focus.y = MIDDLE_OF(at);
}

// From the first of `bits` to the last.
static void report_run(uint8_t flag) {
    static uint8_t entry, run;

    run = (uint8_t)(at >> 2) & (MAP_SIZE - CHUNK_SIZE);
    for (; !(bits & 1); bits >>= 1) {
        ++run;
    }
    while (bits >>= 1) {
        run += CHANGE_ONE_MORE;
    }
    entry = command.changes.written & (CHANGED_CELL_RING - 1);
    ++command.changes.written;
    command.changes.x[entry] = run;
    run = (at & (MAP_SIZE - 1)) | flag;
    command.changes.y[entry] = run;
    if (RIPPLE.changes_left) {
        --RIPPLE.changes_left;
    }
}

static void add_asked(void) {
    for (across = 0; across < CHUNK_SIZE; ++across) {
        cell = here[across];
        if ((cell & (CELL_KIND_MASK | CELL_OPENING)) == (TERRAIN_COVERED | CELL_OPENING)) {
            fresh |= plane_bits[across];
        }
    }
}

// With the ledger full, what was asked for stays covered. Only that is told more than once.
static void refuse_row(void) {
    for (focus_on_row(), across = CHUNK_SIZE; across; --across, focus.x += PACES_PER_CELL) {
        if (look_here() & CELL_OPENING) {
            drop_flag();
            change_cell(TERRAIN_COVERED);
            --RIPPLE.openings;
            FRONTIER.is_full = 0;
        }
    }
    if (!FRONTIER.is_full) {
        FRONTIER.is_full = 1;
        report_here(FRONTIER_EVENT_FULL);
    }
}

// That is work enough, so the row waits for another turn.
static void claim_chunk(void) {
    spend(WORK_CLAIM);
    focus_on_chunk(chunk);
    spot_from_focus();
    cell = ledger_claim_chunk();
    CHUNKS.entry[chunk] = cell;
    if (cell == CHUNK_UNTOUCHED) {
        refuse_row();
    } else {
        RIPPLE.rows |= plane_bits[at & (CHUNK_SIZE - 1)];
    }
}

static void pay_bounty(void) {
    EXPEDITION.feats |= FEAT_DEFUSED;
    count_up(EXPEDITION.defused, 1);
    count_up(EXPEDITION.score, SCORE_DEFUSED);
    bill.side = 0;
    bill.gold = BOUNTY;
    bill.wood = command.sides.wood_low[0] < MOST_MINES_KEPT;
    credit_bill();
    report_here(FRONTIER_EVENT_DEFUSED);
}

// The cell at the focus, which was asked for. Returns 0 if it must wait for another's blast.
static uint8_t answer(uint8_t is_mined) {
    spend(WORK_OPEN);
    if (cell & CELL_SAPPED) {
        report_here(FRONTIER_EVENT_RIPPLE);
    } else if ((cell & LIFTED) == LIFTED) {
        if (is_mined) {
            pay_bounty();
        } else {
            pay_gold(BOUNTY);
            report_here(FRONTIER_EVENT_FALSE_FLAG);
        }
    } else if (!is_mined) {
        report_here(FRONTIER_EVENT_OPENED);
    } else if (FRONTIER.blast.x) {
        return 0;
    } else {
        pay_gold(BLAST_FINE);
        begin_blast(0);
    }
    --RIPPLE.openings;
    return 1;
}

static void open_row(void) {
    static uint8_t opened, is_ripple;
    static uint8_t *cells;

    spend(WORK_OPEN);
    cells = here;
    opened = is_ripple = 0;
    for (across = 0, bits = 1; bits; ++across, bits <<= 1, focus.x += PACES_PER_CELL) {
        if (!(uint8_t)(fresh & bits)) {
            continue;
        }
        cell = cells[across];
        if (cell & CELL_FLAGGED) {
            drop_flag();
        }
        if (!(cell & CELL_OPENING)) {
            is_ripple = focus.x;
        } else if (!answer(PLANE_MINES[at] & bits)) {
            fresh ^= bits;
            make_restless(at);
            continue;
        }
        ++opened;
    }
    if (!fresh) {
        return;
    }
    if (is_ripple && !RIPPLE.is_spreading) {
        RIPPLE.is_spreading = 1;
        focus.x = is_ripple;
        report_here(FRONTIER_EVENT_RIPPLE);
    }
    here = cells;
    plane_at = at;
    uncover(fresh);
    PLANE_OPENED[at] |= fresh;
    bits = fresh;
    report_run(CHANGE_DISCOVERY);
    count_up(EXPEDITION.cleared, opened);
    count_up(EXPEDITION.score, opened);
    CHUNKS.is_unsaved[chunk] = 1;
    FRONTIER.flags.land_has_changed = command.fields.walls_changed = 1;
}

// Nothing is known of the mines beyond the rim. Settled land makes no ripple, or it would grow
// every time that the window came back.
static uint8_t zeros_of_row(void) {
    cell = at & (MAP_SIZE - 1);
    if (CHUNKS.entry[chunk] >= DETAILED_CHUNKS || !cell || cell == MAP_SIZE - 1) {
        return 0;
    }
    bits = (uint8_t)~near_set(PLANE_MINES);
    bits &= PLANE_OPENED[at];
    if (at < PLANE_COLUMN) {
        bits &= 0xFE;
    } else if (at >= PLANE_BYTES_IN_ALL - PLANE_COLUMN) {
        bits &= 0x7F;
    }
    return bits;
}

static void renew_row(void) {
    spend(WORK_ROW);
    plane_at = at;
    bits = near_set(PLANE_OPENED);
    bits &= (uint8_t)~PLANE_WITHIN_REACH[at];
    if (bits) {
        PLANE_WITHIN_REACH[at] |= bits;
        report_run(CHANGE_SIGHT);
    }
    bits = zeros_of_row();
    bits &= (uint8_t)~PLANE_ZEROS[at];
    PLANE_ZEROS[at] |= bits;
    fresh |= bits;
    if (fresh) {
        spend(WORK_ROW);
        stir_column(at);
        if (fresh & 0x01) {
            stir_column(at - PLANE_COLUMN);
        }
        if (fresh & 0x80) {
            stir_column(at + PLANE_COLUMN);
        }
    }
}

static void look_at_row(void) {
    spend(WORK_LOOK);
    plane_at = at;
    fresh = 0;
    if (PLANE_OPENED[at] != UINT8_MAX) {
        if (!RIPPLE.openings && !near_set(PLANE_OPENED)) {
            return;
        }
        fresh = near_set(PLANE_ZEROS);
        fresh &= (uint8_t)~PLANE_OPENED[at];
        if (fresh || RIPPLE.openings) {
            focus_on_row();
            look_here();
            if (RIPPLE.openings) {
                add_asked();
            }
        }
        if (fresh) {
            if (CHUNKS.entry[chunk] == CHUNK_UNTOUCHED) {
                claim_chunk();
                fresh = 0;
            } else {
                open_row();
            }
        }
    }
    renew_row();
}

// A chunk's rows are taken a round at a time, so that a ripple spreads evenly.
static uint8_t take_next_chunk(void) {
    chunk = RIPPLE.chunk;
    do {
        chunk = (chunk + 1) & (WINDOW_CHUNKS - 1);
        if (CHUNKS.restless[chunk]) {
            RIPPLE.chunk = chunk;
            RIPPLE.rows = CHUNKS.restless[chunk];
            CHUNKS.restless[chunk] = 0;
            return 1;
        }
    } while (chunk != RIPPLE.chunk);
    return 0;
}

uint8_t ripple_step(void) {
    if (!RIPPLE.changes_left || (!RIPPLE.rows && !take_next_chunk())) {
        return 0;
    }
    chunk = RIPPLE.chunk;
    at = (uint8_t)(chunk << 3);
    for (bits = 1; !(uint8_t)(RIPPLE.rows & bits); bits <<= 1) {
        ++at;
    }
    RIPPLE.rows ^= bits;
    look_at_row();
    return 1;
}

void ripple_tick(void) {
    RIPPLE.changes_left = CHANGES_A_TICK;
    if (!(command.tick & 3)) {
        RIPPLE.is_spreading = 0;
    }
}
