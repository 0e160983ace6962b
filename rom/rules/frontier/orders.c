// Frontier's own orders, and what it asks of Command's.
#include "rules/frontier/camp.h"
#include "rules/frontier/expedition.h"
#include "rules/frontier/flags.h"
#include "rules/frontier/land/chunks.h"
#include "rules/frontier/land/ripple.h"
#include "rules/frontier/men.h"
#include "rules/frontier/things.h"
#include "rules/frontier/window.h"

#include <string.h>

#define KIND_MASK(kind) (1ul << (kind))
#define BUILDABLE                                                                                  \
    (KIND_MASK(BUILDING_BARRACKS) | KIND_MASK(BUILDING_TURRET) | KIND_MASK(BUILDING_ARSENAL) |     \
     KIND_MASK(BUILDING_BANNER) | KIND_MASK(BUILDING_GARDEN) | KIND_MASK(BUILDING_MIRROR) |        \
     KIND_MASK(BUILDING_STEAM_PLANT) | KIND_MASK(BUILDING_BATTERY) | KIND_MASK(BUILDING_CABLE) |   \
     KIND_MASK(BUILDING_TENT) | KIND_MASK(BUILDING_LAID_MINE))

Reading reading;

static uint8_t cell, refusal;
static uint8_t direction, middle_x, middle_y;

static void focus_on_neighbour(void) {
    focus.x = (uint8_t)((uint8_t)direction_x[direction] << 3);
    focus.x += middle_x;
    focus.y = (uint8_t)((uint8_t)direction_y[direction] << 3);
    focus.y += middle_y;
}

static uint8_t is_mined(void) {
    return PLANE_MINES[plane_at] & here_bit;
}

// Three cells, from `here` down. The planes' byte and bit are those of the middle one.
static void read_column(void) {
    static uint8_t left, mine;

    focus.y = middle_y - PACES_PER_CELL;
    for (--plane_at, left = 3; left;
         --left, ++plane_at, here += MAP_SIZE, focus.y += PACES_PER_CELL) {
        if (left == 2 && focus.x == middle_x) {
            continue;
        }
        cell = *here;
        mine = PLANE_MINES[plane_at];
        mine &= here_bit;
        if (mine) {
            ++reading.mines;
        }
        if (!IS_COVERED(cell)) {
            if (mine) {
                ++reading.marked;
            }
        } else if (cell & CELL_FLAGGED) {
            ++reading.marked;
        } else {
            ++reading.unknown;
            reading.unknown_x = focus.x;
            reading.unknown_y = focus.y;
        }
    }
}

void frontier_read(void) {
    middle_x = focus.x;
    middle_y = focus.y;
    reading.mines = reading.marked = reading.unknown = 0;
    focus.x -= PACES_PER_CELL;
    for (direction = 3; direction; --direction, focus.x += PACES_PER_CELL) {
        focus.y = middle_y;
        look_here();
        here -= MAP_SIZE;
        read_column();
    }
    focus.x = middle_x;
    focus.y = middle_y;
}

// Leaves the focus and `cell` on the order's place.
static uint8_t check_place(void) {
    focus.x = MIDDLE_OF(command_order.x);
    focus.y = MIDDLE_OF(command_order.y);
    if (command_order.x >= MAP_SIZE || command_order.y >= MAP_SIZE || focus_is_on_rim()) {
        return REFUSAL_OFF_MAP;
    }
    cell = look_here();
    if (WINDOW.phase == WINDOW_STILL) {
        return ORDER_ACCEPTED;
    }
    // As if for a big building.
    focus.x |= BIG_MIDDLE;
    focus.y |= BIG_MIDDLE;
    refusal = focus_is_in_band();
    centre_focus();
    return refusal ? REFUSAL_WINDOW_MOVING : ORDER_ACCEPTED;
}

static uint8_t check_covered(void) {
    if (!(PLANE_WITHIN_REACH[plane_at] & here_bit)) {
        return REFUSAL_OUT_OF_REACH;
    }
    if (CHUNKS.entry[CHUNK_OF(plane_at)] == CHUNK_UNTOUCHED) {
        spot_from_focus();
        if (!ledger_has_room_for_chunk()) {
            return REFUSAL_LAND_FULL;
        }
    }
    return ORDER_ACCEPTED;
}

static uint8_t check_open(void) {
    if (IS_COVERED(cell)) {
        return cell & CELL_FLAGGED ? REFUSAL_FLAGGED : check_covered();
    }
    if (is_mined()) {
        return REFUSAL_NOTHING_TO_OPEN;
    }
    frontier_read();
    if (!reading.unknown) {
        return REFUSAL_NOTHING_TO_OPEN;
    }
    if (reading.marked == reading.mines) {
        return ORDER_ACCEPTED;
    }
    return reading.marked < reading.mines ? REFUSAL_TOO_FEW_FLAGS : REFUSAL_TOO_MANY_FLAGS;
}

static uint8_t check_flag(void) {
    if (!IS_COVERED(cell) || (cell & CELL_OPENING)) {
        return REFUSAL_ALREADY_OPEN;
    }
    if (cell & CELL_FLAGGED) {
        return ORDER_ACCEPTED;
    }
    refusal = check_covered();
    if (refusal) {
        return refusal;
    }
    if (free_flag() == MAX_FLAGS) {
        return REFUSAL_FLAG_LIMIT;
    }
    return ledger_free_thing() == NO_THING ? REFUSAL_THINGS_FULL : ORDER_ACCEPTED;
}

static uint8_t check_site(void) {
    if (command_order.what >= BUILDING_KINDS || !(BUILDABLE & KIND_MASK(command_order.what))) {
        return REFUSAL_MALFORMED;
    }
    refusal = check_room_for(command_order.what);
    if (refusal) {
        return refusal;
    }
    if (CAMP.phase == CAMP_FALLING) {
        return REFUSAL_GROUND; // its ruins are spoken for
    }
    if (command_order.what != BUILDING_LAID_MINE) {
        return ORDER_IS_COMMANDS;
    }
    if (!command.sides.wood_low[0]) {
        return REFUSAL_NO_MINES;
    }
    return cell & (CELL_KIND_MASK | CELL_GROUND_MASK) ? REFUSAL_GROUND : ORDER_ACCEPTED;
}

static uint8_t is_pulling_down(void) {
    cell = SLOT_OF(command_order.piece);
    return command_order.piece >= MAX_UNITS && command_order.piece < MONUMENT &&
           BUILDING_KIND(cell) > BUILDING_KEEP && command.buildings.stage[cell] == STAGE_FINISHED &&
           !command.buildings.queue[cell];
}

static uint8_t check_shift(void) {
    if (command_order.what > SHIFT_LEFT) {
        return REFUSAL_MALFORMED;
    }
    return WINDOW.phase != WINDOW_STILL || FRONTIER.ripple.openings || FRONTIER.blast.x ||
                   CAMP.phase == CAMP_FALLING
               ? REFUSAL_WINDOW_MOVING
               : ORDER_ACCEPTED;
}

static uint8_t check(void) {
    if (command_order.side || command_order.kind > ORDER_TRAVEL) {
        return REFUSAL_MALFORMED;
    }
    if (command.outcome != COMMAND_PLAYING) {
        return REFUSAL_MATCH_OVER;
    }
    switch (command_order.kind) {
    case ORDER_OPEN:
    case ORDER_FLAG:
    case ORDER_PLACE:
        refusal = check_place();
        if (refusal) {
            return refusal;
        }
        return command_order.kind == ORDER_OPEN   ? check_open()
               : command_order.kind == ORDER_FLAG ? check_flag()
                                                  : check_site();
    case ORDER_CANCEL:
        return is_pulling_down() ? ORDER_ACCEPTED : ORDER_IS_COMMANDS;
    case ORDER_TRAIN:
        return command_order.what >= FRONTIER_UNIT_KINDS ? REFUSAL_MALFORMED
               : has_room_for(command_order.what)        ? ORDER_IS_COMMANDS
                                                         : REFUSAL_UNIT_LIMIT;
    case ORDER_SHIFT:
        return check_shift();
    case ORDER_SLIDE:
        return WINDOW.phase == WINDOW_READY ? ORDER_ACCEPTED : REFUSAL_MALFORMED;
    case ORDER_TRAVEL:
        return (command_order.x | command_order.y) < MAP_SIZE ? ORDER_ACCEPTED : REFUSAL_MALFORMED;
    case ORDER_SAVE:
        return ORDER_ACCEPTED;
    default:
        return ORDER_IS_COMMANDS;
    }
}

uint8_t frontier_check_order(void) {
    refusal = check();
    return refusal;
}

static void open_cells(void) {
    if (IS_COVERED(cell)) {
        EXPEDITION.feats |= FEAT_OPENED;
        ask_to_open(0);
        return;
    }
    EXPEDITION.feats |= FEAT_OPENED_ROUND;
    for (direction = 0; direction < DIRECTIONS; ++direction) {
        focus_on_neighbour();
        if ((look_here() & (CELL_KIND_MASK | CELL_FLAGGED)) == TERRAIN_COVERED &&
            (WINDOW.phase == WINDOW_STILL || !focus_is_in_band())) {
            ask_to_open(0);
        }
    }
}

static void toggle_flag(void) {
    if (cell & CELL_FLAGGED) {
        drop_flag();
        change_cell(TERRAIN_COVERED);
    } else {
        EXPEDITION.feats |= FEAT_FLAGGED;
        spot_from_focus();
        plant_flag(ledger_add_thing(THING_FLAG));
    }
}

static void note_site(void) {
    if (command_order.what == BUILDING_LAID_MINE) {
        EXPEDITION.feats |= FEAT_LAID;
        bill.side = bill.gold = 0;
        bill.wood = 1;
        pay_bill();
        change_ground(CELL_LAID_MINE);
    } else {
        EXPEDITION.feats |= FEAT_BUILT;
    }
    spot_from_focus();
    add_thing(command_order.what);
}

// It comes straight after the check, and after Command's part if that was asked for.
void frontier_follow_order(void) {
    focus.x = MIDDLE_OF(command_order.x);
    focus.y = MIDDLE_OF(command_order.y);
    switch (command_order.kind) {
    case ORDER_OPEN:
        cell = look_here();
        open_cells();
        break;
    case ORDER_FLAG:
        toggle_flag();
        break;
    case ORDER_PLACE:
        note_site();
        break;
    case ORDER_CANCEL:
        if (refusal == ORDER_ACCEPTED) {
            act_as(command_order.piece);
            remove_building();
        }
        break;
    case ORDER_SHIFT:
        window_shift(command_order.what);
        break;
    case ORDER_SLIDE:
        window_slide();
        break;
    case ORDER_SAVE:
        EXPEDITION.feats |= FEAT_PAUSED;
        expedition_save();
        break;
    case ORDER_TRAVEL:
        expedition_travel();
        break;
    }
}
