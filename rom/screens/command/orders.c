#include "screens/command/orders.h"

#include "nes/sound.h"
#include "screens/command/cursor.h"
#include "screens/command/effects.h"
#include "screens/command/gauges.h"
#include "screens/command/player.h"
#include "screens/command/selection.h"
#include "screens/command/words/menu.h"

#define REFUSAL_STEPS 90

// By Action.
static const uint8_t ORDERS[ACTIONS] = {ORDER_MOVE,    ORDER_MOVE,    ORDER_ADVANCE, ORDER_ATTACK,
                                        ORDER_HARVEST, ORDER_HARVEST, ORDER_BUILD,   ORDER_RALLY};
static const uint8_t MARKS[ACTIONS] = {SHOW_GO,   SHOW_GO,   SHOW_GO,   SHOW_ATTACK,
                                       SHOW_WORK, SHOW_WORK, SHOW_WORK, SHOW_WORK};

void refuse(uint8_t refusal) {
    player.refusal = refusal;
    player.refusal_steps = REFUSAL_STEPS;
    sound_play(EFFECT_REFUSE);
}

static uint8_t give(uint8_t mark, uint8_t sound) {
    static uint8_t refusal;
    command_order.side = OWN_SIDE;
    refusal = command_give_order();
    if (refusal) {
        refuse(refusal);
        return 0;
    }
    effect_mark(mark);
    sound_play(sound);
    return 1;
}

void order_action(void) {
    command_order.kind = ORDERS[player.action];
    command_order.x = CELL_OF(player.x);
    command_order.y = CELL_OF(player.y);
    command_order.piece = player.hover;
    if (player.action == ACTION_RALLY) {
        command_order.piece = player.building;
    } else if (player.action == ACTION_BUILD) {
        command_order.piece = BUILDING_PIECE(SLOT_OF(cursor_cell()));
    }
    selection_to_order();
    give(MARKS[player.action], player.action == ACTION_ATTACK ? EFFECT_ATTACK_ORDER : EFFECT_ORDER);
}

void order_menu_choice(void) {
    command_order.what = menu.first + player.choice;
    command_order.piece = player.building;
    command_order.unit_count = 0;
    if (menu.kind == MENU_BUILD) {
        player.site_kind = command_order.what;
        site_check();
        if (player.refusal == REFUSAL_GOLD || player.refusal == REFUSAL_WOOD) {
            refuse(player.refusal);
        } else {
            player.mode = MODE_PLACE;
            sound_play(EFFECT_ACCEPT);
        }
    } else if (player.choice < menu.priced) {
        command_order.kind = ORDER_TRAIN;
        give(SHOW_WORK, EFFECT_ACCEPT);
    } else {
        command_order.kind = ORDER_CANCEL;
        if (give(SHOW_SMOKE, EFFECT_BACK) && menu.kind == MENU_SITE) {
            player.mode = MODE_POINT;
            select_piece(NO_PIECE);
        }
    }
}

static uint8_t size;

// The first cell of a site centred on the cursor, kept on the map.
static uint8_t first_cell(uint8_t cursor, uint8_t map_cells) {
    static uint8_t reach, cell;
    reach = (uint8_t)(size - 1) * (PACES_PER_CELL / 2);
    if (cursor < reach) {
        return 0;
    }
    cell = cursor - reach;
    cell = CELL_OF(cell);
    reach = map_cells - size;
    return cell < reach ? cell : reach;
}

uint8_t site_locate(void) {
    size = command_buildings[player.site_kind].size;
    command_order.x = first_cell(player.x, command.level.width);
    command_order.y = first_cell(player.y, command.level.height);
    return size;
}

static void describe_site(void) {
    command_order.kind = ORDER_PLACE;
    command_order.side = OWN_SIDE;
    command_order.what = player.site_kind;
    command_order.unit_count = 0;
    site_locate();
}

void site_check(void) {
    static uint8_t refusal;
    describe_site();
    refusal = command_check_order();
    if (refusal != player.refusal) {
        player.refusal = refusal;
        player.stale |= STALE_BUTTONS | STALE_DETAIL;
    }
}

void order_site(void) {
    describe_site();
    selection_to_order();
    if (give(SHOW_SMOKE, EFFECT_PLACE)) {
        player.mode = MODE_POINT;
        gauge_pieces[GAUGE_SITE] = BUILDING_PIECE(SLOT_OF(cursor_cell()));
    }
}
