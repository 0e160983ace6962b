#include "screens/command/orders/charge.h"

#include "screens/command/orders/selection.h"
#include "screens/command/player.h"

#define KEEP_OF(side) command.sides.keep[side]

static void send_army(uint8_t side) {
    uint8_t unit = FIRST_UNIT(side);

    command_order.kind = ORDER_ADVANCE;
    command_order.side = side;
    command_order.x = CELL_OF(command.pieces.x[KEEP_OF(!side)]);
    command_order.y = CELL_OF(command.pieces.y[KEEP_OF(!side)]);
    command_order.unit_count = 0;
    do {
        if (command.pieces.kind[unit] > UNIT_WORKER) {
            command_order.units[command_order.unit_count++] = unit;
        }
    } while (++unit & (UNITS_PER_SIDE - 1));
    command_give_order();
}

static uint8_t between_keeps(const uint8_t *places) {
    return places[KEEP_OF(0)] / 2 + places[KEEP_OF(1)] / 2;
}

void charge_begin(void) {
    send_army(player.side);
    if (seating == SEATS_ALONE) {
        send_army(!player.side);
    }
    select_army();
    player.x = between_keeps(command.pieces.x);
    player.y = between_keeps(command.pieces.y);
    player.centring = CENTRING;
}
