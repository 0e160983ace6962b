#include "rules/frontier/common.h"

#define NEIGHBOUR(across, down) (NEIGHBOUR_BIAS + (across) + (down)*MAP_SIZE)

uint8_t *here;
uint8_t here_bit;

const uint8_t neighbour_offsets[DIRECTIONS] = {
    NEIGHBOUR(0, -1), NEIGHBOUR(1, 0),   NEIGHBOUR(0, 1), NEIGHBOUR(-1, 0),
    NEIGHBOUR(1, -1), NEIGHBOUR(-1, -1), NEIGHBOUR(1, 1), NEIGHBOUR(-1, 1)};

static uint8_t across, down;

uint8_t look_here(void) {
    across = CELL_OF(focus.x);
    down = CELL_OF(focus.y);
    here =
        command.level.cells + (uint8_t)(focus.y & CELL_CORNER_MASK) * (MAP_SIZE / PACES_PER_CELL);
    here += across;
    across &= CHUNK_SIZE - 1;
    here_bit = plane_bits[across];
    plane_at = (uint8_t)(focus.x & (uint8_t)-CHUNK_PACES) >> 1;
    plane_at |= down;
    return *here;
}

void change_ground(uint8_t ground) {
    change_cell((look_here() & CELL_FLOODED) | ground);
}

uint8_t focus_is_on_rim(void) {
    return (uint8_t)(focus.x + PACES_PER_CELL) < 2 * PACES_PER_CELL ||
           (uint8_t)(focus.y + PACES_PER_CELL) < 2 * PACES_PER_CELL;
}

static uint8_t is_in_band(uint8_t beyond) {
    across = CELL_OF((uint8_t)(focus.x + beyond));
    across -= WINDOW.left;
    down = CELL_OF((uint8_t)(focus.y + beyond));
    down -= WINDOW.top;
    return across < WINDOW.across && down < WINDOW.down;
}

uint8_t focus_is_in_band(void) {
    return is_in_band(0) || ((focus.x & IN_CELL_MASK) == BIG_MIDDLE && is_in_band(1));
}

uint8_t walk_to_focus(void) {
    across = actor.x < focus.x ? (uint8_t)(focus.x - actor.x) : (uint8_t)(actor.x - focus.x);
    down = actor.y < focus.y ? (uint8_t)(focus.y - actor.y) : (uint8_t)(actor.y - focus.y);
    across >>= 1;
    down >>= 1;
    return across + down;
}

void spot_from_focus(void) {
    spot.block_x = EXPEDITION.origin.block_x;
    spot.x = CELL_OF(focus.x);
    spot.x += EXPEDITION.origin.x;
    if (spot.x >= MAP_SIZE) {
        spot.x -= MAP_SIZE;
        ++spot.block_x;
    }
    spot.block_y = EXPEDITION.origin.block_y;
    spot.y = CELL_OF(focus.y);
    spot.y += EXPEDITION.origin.y;
    if (spot.y >= MAP_SIZE) {
        spot.y -= MAP_SIZE;
        ++spot.block_y;
    }
}

// Takes blocks in `across` and cells in `down`, both from the origin, and gives paces. Outside the
// window it gives the first pace or the last, which are the middle of no cell.
static uint8_t paces_along(void) {
    if (across > 1) {
        return across & 0x80 ? 0 : UINT8_MAX;
    }
    if (across) {
        down += MAP_SIZE;
    }
    if (down >= MAP_SIZE) {
        return across ? UINT8_MAX : 0;
    }
    return MIDDLE_OF(down);
}

uint8_t focus_on_spot(void) {
    across = spot.block_x;
    across -= EXPEDITION.origin.block_x;
    down = spot.x;
    down -= EXPEDITION.origin.x;
    focus.x = paces_along();
    across = spot.block_y;
    across -= EXPEDITION.origin.block_y;
    down = spot.y;
    down -= EXPEDITION.origin.y;
    focus.y = paces_along();
    if ((focus.x & IN_CELL_MASK) == CELL_MIDDLE && (focus.y & IN_CELL_MASK) == CELL_MIDDLE) {
        return 1;
    }
    focus.x = (focus.x & CELL_CORNER_MASK) | CELL_MIDDLE;
    focus.y = (focus.y & CELL_CORNER_MASK) | CELL_MIDDLE;
    return 0;
}

void spend(uint8_t work) {
    across = work;
    slice_work += across;
    if (slice_work < across || slice_work > 2 * SLICE_BUDGET) {
        slice_work = 2 * SLICE_BUDGET;
    }
}

void report_here(uint8_t event) {
    actor.piece = focus.x;
    report(event, focus.y);
}

static void make_out_bill(uint8_t gold) {
    bill.side = 0;
    bill.gold = gold;
    bill.wood = 0;
}

void earn_gold(uint8_t amount) {
    make_out_bill(amount);
    credit_bill();
}

void pay_gold(uint8_t amount) {
    make_out_bill(amount);
    pay_bill();
}

void count_up(uint8_t *count, uint16_t amount) {
    for (across = 0; amount && across < COUNT_DIGITS; ++across) {
        amount += count[across];
        for (down = 0; amount >= COUNT_BASE; amount -= COUNT_BASE) {
            ++down;
        }
        count[across] = (uint8_t)amount;
        amount = down;
    }
    for (across = 0; amount && across < COUNT_DIGITS; ++across) {
        count[across] = COUNT_BASE - 1;
    }
}
