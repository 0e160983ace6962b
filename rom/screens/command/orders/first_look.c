#include "screens/command/orders/first_look.h"

#include <stdlib.h>

#include "screens/command/cursor.h"
#include "screens/command/orders/presses.h"
#include "screens/command/player.h"

// In paces from the middle of the Keep, against which the cursor is hard to see.
#define ASIDE 16
// As far as half a screen can lean and still show the Keep, with the workers at its door.
#define LEAN_UP 10
#define LEAN_DOWN 16

#define FIRST_MINE BUILDING_PIECE(FIRST_MINE_SLOT)

static uint8_t is_nearest_mine_below(void) {
    uint8_t mine, is_below = 0;
    uint16_t gap, least = UINT16_MAX;
    for (mine = FIRST_MINE; mine < FIRST_MINE + MAX_MINES; ++mine) {
        gap = abs((int16_t)command.pieces.x[mine] - player.x) +
              abs((int16_t)command.pieces.y[mine] - player.y);
        if (command.pieces.kind[mine] && gap < least) {
            least = gap;
            is_below = command.pieces.y[mine] >= player.y;
        }
    }
    return is_below;
}

// Half a screen is too low for a camp. A rival's leans towards his mine, and allies' lean opposite
// ways, so that between them they see it all.
static void lean(void) {
    if (seating == SEATS_ALLIES ? player.seat : is_nearest_mine_below()) {
        if (player.y + LEAN_DOWN + FARTHEST_EDGE <= command.level.height * PACES_PER_CELL) {
            player.y += LEAN_DOWN;
        }
    } else if (player.y >= LEAN_UP + NEAREST_EDGE) {
        player.y -= LEAN_UP;
    }
}

void cursor_open(void) {
    cursor_jump(command.sides.keep[player.side]);
    if (seating != SEATS_ALONE) {
        lean();
    }
    player.x += player.x < ASIDE + NEAREST_EDGE ? ASIDE : (uint8_t)-ASIDE;
}
