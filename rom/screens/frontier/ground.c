#include "screens/frontier/ground.h"

#include "nes/pads.h"
#include "nes/sound.h"
#include "rules/command/actor.h"
#include "rules/command/map.h"
#include "rules/frontier/frontier.h"
#include "rules/frontier/planes.h"
#include "screens/command/player.h"
#include "screens/command/shows/effects.h"

#define IS_COVERED(cell) (((cell)&CELL_KIND_MASK) == TERRAIN_COVERED)

uint8_t ground;

static uint8_t cell;

static uint8_t in_plane(const uint8_t *plane) {
    cell = (uint8_t)(focus.x & -CHUNK_PACES) >> 1;
    cell |= CELL_OF(focus.y);
    return plane[cell] & plane_bits[CELL_OF(focus.x) & (CHUNK_SIZE - 1)];
}

// The cell above and left of the focus.
static const uint8_t *corner_cell(void) {
    return command.level.cells +
           ((uint8_t)(focus.y & CELL_CORNER_MASK) * (MAP_SIZE / PACES_PER_CELL) + CELL_OF(focus.x) -
            (MAP_SIZE + 1));
}

uint8_t is_number_at_focus(void) {
    static const uint8_t AROUND[] = {
        0, 1, 2, MAP_SIZE, MAP_SIZE + 2, 2 * MAP_SIZE, 2 * MAP_SIZE + 1, 2 * MAP_SIZE + 2};
    const uint8_t *const cells = corner_cell();
    if (!IS_OPEN(cells[MAP_SIZE + 1]) || in_plane(PLANE_MINES)) {
        return 0;
    }
    for (cell = 0; cell < sizeof AROUND; ++cell) {
        if (IS_COVERED(cells[AROUND[cell]])) {
            return 1;
        }
    }
    return 0;
}

// The cursor is never on the window's rim.
static uint8_t ground_at_cursor(void) {
    focus.x = player.x;
    focus.y = player.y;
    cell = corner_cell()[MAP_SIZE + 1];
    if (IS_COVERED(cell)) {
        return cell & CELL_FLAGGED            ? GROUND_FLAGGED
               : in_plane(PLANE_WITHIN_REACH) ? GROUND_EDGE
                                              : GROUND_DEEP;
    }
    if (!is_number_at_focus()) {
        return GROUND_PLAIN;
    }
    frontier_read();
    return !reading.unknown                  ? GROUND_PLAIN
           : reading.marked == reading.mines ? GROUND_SATISFIED
                                             : GROUND_NUMBER;
}

void ground_look(void) {
    cell = ground_at_cursor();
    if (cell != ground) {
        ground = cell;
        player.stale |= STALE_BUTTONS;
    }
}

// An opening is heard when it happens, a moment later.
static void give(uint8_t kind) {
    command_order.kind = kind;
    command_order.side = command_order.unit_count = 0;
    command_order.x = CELL_OF(player.x);
    command_order.y = CELL_OF(player.y);
    player.notice = command_give_order();
    if (player.notice) {
        player.notice_steps = NOTICE_STEPS;
        player.mark = SHOW_REFUSED;
        sound_play(EFFECT_REFUSE);
    } else if (kind == ORDER_FLAG) {
        player.mark = ground == GROUND_FLAGGED ? SHOW_SMOKE : SHOW_HIT;
        sound_play(ground == GROUND_FLAGGED ? EFFECT_UNFLAG : EFFECT_FLAG);
    } else {
        player.mark = SHOW_HIT;
    }
}

// Defusers stand on numbers, so one that can be opened round comes before picking them.
uint8_t ground_press(uint8_t button) {
    focus.x = player.x;
    focus.y = player.y;
    if (button == BUTTON_B && !IS_COVERED(corner_cell()[MAP_SIZE + 1])) {
        return 0;
    }
    ground = ground_at_cursor();
    if (ground == GROUND_PLAIN ||
        (ground == GROUND_NUMBER &&
         (PLAYER_OWNS(player.hover) || player.unit_count || player.building != NO_PIECE))) {
        return 0;
    }
    give(button == BUTTON_B ? ORDER_FLAG : ORDER_OPEN);
    return 1;
}
