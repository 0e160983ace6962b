#include "rules/command/store.h"

#include "rules/command/actor.h"

Bill bill;

static int16_t gold; // only Frontier has debts
static uint16_t wood;

// Frontier has no timber. It keeps its defused mines in that store.
static void ask_wood(uint8_t amount) {
    bill.wood = IS_FRONTIER ? 0 : amount;
}

void bill_for_unit(uint8_t kind) {
    static const UnitInfo *info;

    info = unit_info(kind);
    bill.gold = info->gold;
    ask_wood(info->wood);
}

void bill_for_building(uint8_t kind) {
    static const BuildingInfo *info;

    info = building_info(kind);
    bill.gold = info->gold;
    ask_wood(info->wood);
}

void bill_for_repair(void) {
    bill.gold = 0;
    ask_wood(1);
}

static void read_stores(void) {
    static uint8_t low;

    gold = (int16_t)(command.sides.gold_high[bill.side] << 8);
    low = command.sides.gold_low[bill.side];
    gold = (int16_t)(gold + low);
    wood = (uint16_t)(command.sides.wood_high[bill.side] << 8);
    low = command.sides.wood_low[bill.side];
    wood += low;
}

static void write_stores(void) {
    static uint8_t byte;

    byte = (uint8_t)gold;
    command.sides.gold_low[bill.side] = byte;
    byte = (uint8_t)((uint16_t)gold >> 8);
    command.sides.gold_high[bill.side] = byte;
    byte = (uint8_t)wood;
    command.sides.wood_low[bill.side] = byte;
    byte = (uint8_t)(wood >> 8);
    command.sides.wood_high[bill.side] = byte;
}

uint8_t check_bill(void) {
    if (command.sides.gold_high[bill.side] ? IN_DEBT(bill.side) && bill.gold
                                           : command.sides.gold_low[bill.side] < bill.gold) {
        return REFUSAL_GOLD;
    }
    if (!command.sides.wood_high[bill.side] && command.sides.wood_low[bill.side] < bill.wood) {
        return REFUSAL_WOOD;
    }
    return ORDER_ACCEPTED;
}

static void note_change(uint8_t is_loss) {
    static uint8_t fell;

    fell = is_loss;
    if (bill.gold) {
        command.sides.gold_change[bill.side] = bill.gold;
        command.sides.gold_fell[bill.side] = fell;
    }
    if (bill.wood) {
        command.sides.wood_change[bill.side] = bill.wood;
        command.sides.wood_fell[bill.side] = fell;
    }
}

void pay_bill(void) {
    note_change(1);
    read_stores();
    gold = (int16_t)(gold - bill.gold);
    if (gold < -DEBT_LIMIT) {
        gold = -DEBT_LIMIT;
    }
    wood -= bill.wood;
    write_stores();
}

void credit_bill(void) {
    note_change(0);
    read_stores();
    gold = (int16_t)(gold + bill.gold);
    wood += bill.wood;
    if (gold > STORE_LIMIT) {
        gold = STORE_LIMIT;
    }
    if (wood > STORE_LIMIT) {
        wood = STORE_LIMIT;
    }
    write_stores();
}
