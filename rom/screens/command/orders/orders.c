#include "screens/command/orders/orders.h"

#include "nes/sound.h"
#include "screens/command/orders/hover.h"
#include "screens/command/orders/menu.h"
#include "screens/command/orders/picking.h"
#include "screens/command/orders/selection.h"
#include "screens/command/player.h"
#include "screens/command/shows/effects.h"
#include "screens/command/shows/gauges.h"

// By Action.
static const uint8_t ORDERS[ACTIONS] = {ORDER_MOVE,   ORDER_MOVE,    ORDER_ADVANCE, ORDER_ATTACK,
                                        ORDER_BREACH, ORDER_HARVEST, ORDER_HARVEST, ORDER_BUILD,
                                        ORDER_REPAIR, ORDER_BOARD,   ORDER_RALLY};

static uint8_t refusal;

void refuse(uint8_t notice) {
    player.notice = notice;
    player.notice_steps = NOTICE_STEPS;
    player.mark = SHOW_REFUSED;
    sound_play(EFFECT_REFUSE);
}

// For the selection, at the cursor.
static void describe(uint8_t kind) {
    command_order.kind = kind;
    command_order.side = player.side;
    command_order.what = player.what;
    command_order.piece = player.building;
    command_order.x = CELL_OF(player.x);
    command_order.y = CELL_OF(player.y);
    command_order.unit_count = 0;
    if (player.unit_count) {
        list_picked();
    }
}

static uint8_t give(uint8_t mark, uint8_t sound) {
    refusal = command_give_order();
    if (refusal) {
        refuse(refusal);
        return 0;
    }
    player.mark = mark;
    sound_play(sound);
    return 1;
}

void order_obvious(uint8_t is_twice) {
    static uint8_t action;
    hover_look();
    action = player.action;
    if (is_twice && action >= ACTION_MARCH && action <= ACTION_BREACH) {
        action = ACTION_WALK;
    }
    describe(ORDERS[action]);
    command_order.piece = hover_subject;
    if (action == ACTION_ATTACK || action == ACTION_BREACH) {
        give(SHOW_ATTACK, EFFECT_ATTACK_ORDER);
    } else {
        give(action <= ACTION_MARCH ? SHOW_GO : SHOW_WORK, EFFECT_ORDER);
    }
}

static void describe_site(void) {
    describe(ORDER_PLACE);
    // The outline is a frame behind the cursor, which matters to a run.
    if (!IS_LAID_IN_RUNS(player.what)) {
        command_order.x = CELL_OF(player.anchor_x);
        command_order.y = CELL_OF(player.anchor_y);
    }
}

void site_check(void) {
    describe_site();
    refusal = command_check_order();
    if (refusal != player.notice) {
        player.notice = refusal;
        player.stale |= STALE_BUTTONS;
    }
}

// No choice of place can mend these.
static uint8_t is_beyond_means(void) {
    return refusal == REFUSAL_GOLD || refusal == REFUSAL_WOOD || refusal == REFUSAL_BUILDING_LIMIT;
}

static void choose_place(uint8_t kind, uint8_t mode) {
    describe(kind);
    refusal = command_check_order();
    // Taking a cable up is free.
    if (mode == MODE_AIM ? refusal : is_beyond_means() && player.what != BUILDING_CABLE) {
        refuse(refusal);
        return;
    }
    player.mode = mode;
    player.choice = 0;
    player.notice = refusal;
    player.stale |= STALE_SITE;
    sound_play(EFFECT_ACCEPT);
}

static void give_and_close(uint8_t kind) {
    describe(kind);
    if (give(SHOW_WORK, EFFECT_ORDER)) {
        player.mode = MODE_POINT;
    }
}

// In Frontier one order does both, so a press too many must not turn the one into the other.
static void cancel(uint8_t item) {
    if (IS_FRONTIER && command.buildings.stage[SLOT_OF(player.building)] == STAGE_FINISHED &&
        !command.buildings.queue[SLOT_OF(player.building)] == (item == ITEM_CANCEL)) {
        refuse(item == ITEM_CANCEL ? REFUSAL_NOTHING_TO_CANCEL : NOTICE_STILL_TRAINING);
        return;
    }
    describe(ORDER_CANCEL);
    if (give(SHOW_SMOKE, EFFECT_BACK) && !command.pieces.kind[player.building]) {
        player.mode = MODE_POINT;
        gauges_forget(player.building);
        select_piece(NO_PIECE);
    }
}

void order_item(uint8_t item) {
    player.what = item & ITEM_WHAT_MASK;
    switch (ITEM_VERB(item)) {
    case ITEM_BUILD:
        choose_place(ORDER_PLACE, MODE_PLACE);
        break;
    case ITEM_TRAIN:
        describe(ORDER_TRAIN);
        give(SHOW_WORK, EFFECT_ACCEPT);
        break;
    case ITEM_CAST:
        choose_place(ORDER_CAST, MODE_AIM);
        break;
    case ITEM_UNDO_KNOT:
        player.what = SPELL_KNOT;
        give_and_close(ORDER_CAST);
        break;
    case ITEM_UNLOAD:
        give_and_close(ORDER_UNLOAD);
        break;
    default:
        cancel(item);
    }
}

static uint8_t sound_of_placing(void) {
    return player.what == BUILDING_CABLE ? EFFECT_CABLE : EFFECT_PLACE;
}

void order_cut(void) {
    describe(ORDER_CUT);
    give(SHOW_SMOKE, EFFECT_BACK);
}

// A run of cable may begin on what it is to join.
static uint8_t is_plugging_in(void) {
    if (player.what != BUILDING_CABLE) {
        return 0;
    }
    return player.notice == REFUSAL_CABLE_THERE ||
           (player.notice == REFUSAL_GROUND &&
            (command.level.cells[command_order.y * MAP_SIZE + command_order.x] & CELL_IS_BUILDING));
}

void order_here(void) {
    if (player.mode == MODE_AIM) {
        give_and_close(ORDER_CAST);
        return;
    }
    describe_site();
    player.choice = IS_LAID_IN_RUNS(player.what);
    if (is_plugging_in()) {
        player.mark = SHOW_WORK;
        sound_play(EFFECT_CABLE);
        return;
    }
    if (give(SHOW_SMOKE, sound_of_placing()) && !player.choice) {
        player.mode = MODE_POINT;
        player.notice = ORDER_ACCEPTED;
        player.anchor_x = NO_ANCHOR;
    }
}

// What is in the way is passed over without complaint.
void order_run(void) {
    describe_site();
    refusal = command_give_order();
    if (!refusal) {
        player.notice_steps = 0;
        sound_play(sound_of_placing());
    } else if (is_beyond_means()) {
        player.choice = 0;
        refuse(refusal);
    }
}
