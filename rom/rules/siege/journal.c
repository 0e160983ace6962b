#include "rules/siege/journal.h"

#include <stddef.h>
#include <string.h>

#include "buttons.h"
#include "rules/siege/gather.h"
#include "rules/siege/light.h"
#include "rules/siege/stash.h"

// What an entry begins with, as offsets from the first of them. A room keeps only as much of the
// list as it has defenders for.
#define AT(member) (offsetof(SiegeState, member) - offsetof(SiegeRoom, carry))
#define IN_ROOM(member) (offsetof(SiegeRoom, member) - offsetof(SiegeRoom, carry))
#define BYTES_FOR_A_DEFENDER 7
// clang-format off
#define DEFENDER(n) \
    IN_ROOM(defender_cell) + n, IN_ROOM(defender_facing) + n, AT(defender_x) + n, \
    AT(defender_y) + n, AT(defender_doing) + n, AT(defender_timer) + n, AT(defender_mark_x) + n
static const uint8_t saved[] = {
    MATERIAL_EARTH, MATERIAL_WOOD, MATERIAL_POWDER,
    AT(actions), AT(exit_open), AT(prizes_left), AT(prizes_held), AT(targets_left), AT(fuse_laid),
    AT(x), AT(y), AT(facing), AT(pose), AT(stride), AT(stance), AT(arc), AT(grace), AT(jump_wish),
    AT(held), AT(piece), AT(aim), AT(aim_linger), AT(mark), AT(work), AT(swing),
    AT(defender_turn), AT(stirred), AT(undermined), AT(sweep_tests), AT(sweep_cell), AT(sweep_rest),
    AT(sweep_heard), AT(blast_cell), AT(blast_rows), AT(flash_cell), AT(flash_steps),
    DEFENDER(0), DEFENDER(1), DEFENDER(2), DEFENDER(3), DEFENDER(4), DEFENDER(5)};
// clang-format on

// Everything is written in pairs of bytes, so that no pair straddles two rows.
#define PAIR 2
typedef char SavedIsWholePairs[1 - sizeof saved % PAIR * 2];
#define PLACE_IN_ROW ((uint8_t)((uint8_t)stash_at & (STASH_ROW - 1)))

static uint16_t capacity;
static uint16_t kept;   // bytes behind stash_at that have not been overwritten
static uint16_t newest; // the length of the last entry, or 0 when there is none
static uint8_t saved_count;
static uint8_t noted[SIEGE_PLANE_BYTES]; // cells that the last entry is known to have

// While an entry is read back: where it began, and the length of the one before, which it holds.
static uint16_t entry_start;
static uint16_t previous;
static uint8_t has_previous;

ZERO_PAGE_BEGIN
static uint8_t next, value;
ZERO_PAGE_END

static void forget_noted(void) {
    memset(noted, 0, sizeof noted);
}

// True if the site was not noted before.
static uint8_t note_site(void) {
    siege_locate(siege_site);
    value = noted[siege_plane_byte];
    if (value & siege_plane_bit)
        return 0;
    value |= siege_plane_bit;
    noted[siege_plane_byte] = value;
    return 1;
}

void journal_begin(uint8_t rows) {
    capacity = rows * STASH_ROW;
    stash_at = kept = newest = 0;
    saved_count = sizeof saved;
    for (next = siege.room.defender_count; next != SIEGE_DEFENDER_LIMIT; ++next)
        saved_count -= BYTES_FOR_A_DEFENDER;
    if (saved_count & 1)
        ++saved_count;
}

static void move_on(void) {
    stash_at += gather_length;
    if (!PLACE_IN_ROW && stash_at == capacity)
        stash_at = 0;
}

// Points `gather_to` at the place for the next `gather_length` of them.
static void append(void) {
    gather_to = stash_open(gather_length);
    move_on();
    kept += gather_length;
    newest += gather_length;
}

static void append_pair(void) {
    gather_length = PAIR;
    append();
    *gather_to = next;
    ++gather_to;
    *gather_to = value;
}

// Between calls of this, `kept` may run a little past the capacity.
static void forget_overwritten(void) {
    if (kept > capacity)
        kept = capacity;
    if (newest > kept)
        newest = 0;
}

void journal_note_action(void) {
    if (!capacity)
        return;
    forget_overwritten();
    next = (uint8_t)newest;
    value = (uint8_t)(newest >> 8);
    newest = 0;
    append_pair();
    for (next = 0; next != saved_count; next += gather_length) {
        gather_length = (uint8_t)(STASH_ROW - PLACE_IN_ROW);
        value = saved_count - next;
        if (gather_length > value)
            gather_length = value;
        append();
        siege_gather(saved + next);
    }
    forget_noted();
}

void journal_note_site(void) {
    if (!newest || !note_site())
        return;
    next = siege_site;
    value = siege.room.cells[siege_site];
    append_pair();
}

uint8_t journal_open_last(void) {
    siege.held = siege.held & (uint8_t)~BUTTON_SELECT;
    forget_overwritten();
    if (!newest)
        return 0;
    kept -= newest;
    if (stash_at < newest)
        stash_at += capacity;
    entry_start = stash_at -= newest;
    has_previous = next = 0;
    forget_noted();
    return 1;
}

static void restore_saved_byte(void) {
    GATHERED_FROM[saved[next]] = value;
    ++next;
}

static void restore_pair(void) {
    static uint8_t second;

    value = gather_to[0];
    second = gather_to[1];
    if (!has_previous) {
        has_previous = 1;
        previous = (uint16_t)(second << 8 | value);
    } else if (next != saved_count) {
        restore_saved_byte();
        value = second;
        restore_saved_byte();
    } else {
        // A cell is there twice if it changed again after an undo. The first is the older.
        siege_site = value;
        if (note_site())
            siege.room.cells[siege_site] = second;
    }
}

uint8_t journal_rewind(void) {
    gather_to = stash_fetch();
    gather_length = PAIR;
    do {
        restore_pair();
        gather_to += PAIR;
        move_on();
        newest -= PAIR;
    } while (newest && PLACE_IN_ROW);
    if (newest)
        return 1;

    forget_noted();
    stash_at = entry_start;
    newest = previous;
    siege.phase = PHASE_WAITING;
    siege.death = DEATH_NONE;
    siege.held = 0;
    return 0;
}
