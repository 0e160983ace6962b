#include "screens/command/words/prompt.h"

#include "screens/command/orders.h"
#include "screens/command/player.h"
#include "screens/command/words/bar.h"
#include "screens/command/words/menu.h"
#include "screens/command/words/status.h"
#include "ui/text.h"

#define A_COLUMN 16
#define B_COLUMN 30
#define SELECT_COLUMN 46
#define ITEM_COLUMNS 20
#define MENU_BUTTONS_COLUMN 42

static const char *const ACTION_WORDS[ACTIONS] = {
    "", "B:Walk", "B:March", "B:Attack", "B:Mine gold", "B:Cut bamboo", "B:Build", "B:Rally here"};
static const char *const MENU_WORDS[] = {"", "Select:Build", "Select:Train", "Select:Cancel"};
static const char *const PLURALS[UNIT_KINDS] = {"", " workers", " spearmen", " riflemen"};
static const char *const UNIT_USES[UNIT_KINDS] = {"", "Mines, cuts and builds",
                                                  "Tough. Beats riflemen", "Shoots from afar"};
static const char *const BUILDING_USES[BUILDING_MINE] = {
    "", "", "Makes room for more men", "Trains spearmen and riflemen", "Shoots at enemies"};
static const char *const SCREEN_REFUSALS[] = {"No worker is idle", "You have no soldiers"};

static void write_refusal(void) {
    text_put(player.refusal < REFUSAL_KINDS ? command_refusal_text[player.refusal]
                                            : SCREEN_REFUSALS[player.refusal - REFUSAL_KINDS]);
}

static void write_name(uint8_t piece) {
    static uint8_t kind;
    kind = command.pieces.kind[piece];
    text_put(piece < MAX_UNITS ? command_units[kind].name : command_buildings[kind].name);
}

static void write_selection(void) {
    static uint8_t kind, bit;
    if (player.building != NO_PIECE) {
        write_name(player.building);
        return;
    }
    if (!player.unit_count) {
        text_put("Nobody picked");
        return;
    }
    text_number(player.unit_count);
    for (kind = UNIT_WORKER, bit = KIND_BIT_WORKER; kind < UNIT_KINDS; ++kind, bit <<= 1) {
        if (player.unit_kinds == bit) {
            if (player.unit_count == 1) {
                text_char(' ');
                text_put(command_units[kind].name);
            } else {
                text_put(PLURALS[kind]);
            }
            return;
        }
    }
    text_put(" men");
}

static void write_price(uint8_t amount, char store) {
    if (amount) {
        text_char(' ');
        text_number(amount);
        text_char(store);
    }
}

static void write_item(uint8_t item) {
    static const BuildingInfo *building;
    static const UnitInfo *unit;
    if (item == menu.priced) {
        text_put("Cancel");
    } else if (menu.kind == MENU_BUILD) {
        building = command_buildings + (uint8_t)(menu.first + item);
        text_put(building->name);
        write_price(building->gold, 'g');
        write_price(building->wood, 'w');
    } else {
        unit = command_units + (uint8_t)(menu.first + item);
        text_put(unit->name);
        write_price(unit->gold, 'g');
        write_price(unit->wood, 'w');
    }
}

static void write_menu(void) {
    static uint8_t item, column;
    if (!menu.count) {
        text_put("Left:Idle worker   Right:Army   Down:Home   Up:Enemy");
    }
    for (item = 0, column = 0; item < menu.count; ++item) {
        text_char(item == player.choice ? '[' : ' ');
        write_item(item);
        text_char(item == player.choice ? ']' : ' ');
        column += ITEM_COLUMNS;
        text_pad(column);
    }
}

static void write_placing(void) {
    if (player.refusal) {
        write_refusal();
    } else {
        text_put(command_buildings[player.site_kind].name);
        text_pad(A_COLUMN);
        text_put("A:Build here");
    }
    text_pad(B_COLUMN);
    text_put("B:Back");
}

static void write_pointing(void) {
    write_selection();
    text_pad(A_COLUMN);
    if (PLAYER_OWNS(player.hover)) {
        text_put("A:Pick");
    } else if (player.unit_count || player.building != NO_PIECE) {
        text_put("A:Pick none");
    } else {
        text_put("Hold A:Box");
    }
    text_pad(B_COLUMN);
    text_put(ACTION_WORDS[player.action]);
    text_pad(SELECT_COLUMN);
    text_put(MENU_WORDS[menu.kind]);
}

void prompt_write_buttons(void) {
    menu_list();
    bar_at_buttons();
    if (player.mode == MODE_WATCH) {
        text_put("Press Start");
    } else if (player.mode == MODE_PLACE) {
        write_placing();
    } else if (player.refusal && player_count == 2) {
        write_refusal();
    } else if (player.mode == MODE_MENU) {
        write_menu();
    } else if (player.mode == MODE_BOX) {
        text_put("Let go of A to pick all in the box");
    } else {
        write_pointing();
    }
    text_pad(TEXT_COLUMNS);
}

static void describe_choice(void) {
    static uint8_t item, queue, queued;
    menu_list();
    if (!menu.count) {
        text_put("Keep Select held and press a direction to jump there");
        return;
    }
    item = menu.first + player.choice;
    if (menu.kind == MENU_BUILD) {
        text_put(BUILDING_USES[item]);
    } else if (player.choice < menu.priced) {
        text_put(UNIT_USES[item]);
    } else {
        text_put("Refunded in full");
    }
    if (menu.kind == MENU_TRAIN) {
        queued = '0';
        for (queue = command.buildings.queue[SLOT_OF(player.building)]; queue;
             queue >>= QUEUE_ENTRY_BITS) {
            ++queued;
        }
        text_pad(B_COLUMN);
        text_put("Queue ");
        text_char(queued);
    }
    text_pad(MENU_BUTTONS_COLUMN);
    text_put("A:Choose  B:Back");
}

static void describe_hover(void) {
    static uint8_t health;
    health = command.pieces.health[player.hover];
    if (player.hover & SECOND_SIDE_BIT) {
        text_put("Enemy ");
    }
    write_name(player.hover);
    text_pad(A_COLUMN);
    if (player.hover & SECOND_SIDE_BIT || PLAYER_OWNS(player.hover)) {
        text_put("Health ");
        text_number(health);
    } else {
        text_number(health * GOLD_PER_LOAD);
        text_put(" gold left");
    }
}

// The byte on which the detail depends.
static uint8_t watched(void) {
    if (player.mode == MODE_MENU && player.building != NO_PIECE) {
        return command.buildings.queue[SLOT_OF(player.building)];
    }
    return player.hover == NO_PIECE ? 0 : command.pieces.health[player.hover];
}

void prompt_write_detail(void) {
    player.watched = watched();
    if (player_count == 2) {
        if (player.mode != MODE_MENU) {
            return;
        }
        advice_shown = 0;
    }
    bar_at_detail();
    if (player.refusal && player.mode != MODE_PLACE && player_count == 1) {
        write_refusal();
    } else if (player.mode == MODE_MENU) {
        describe_choice();
    } else if (player.hover != NO_PIECE && player.mode == MODE_POINT) {
        describe_hover();
    } else if (player.mode == MODE_POINT) {
        text_pad(B_COLUMN);
        text_put("Select+Pad:Jump Start:Help");
    }
    text_pad(TEXT_COLUMNS);
}

void prompt_watch(void) {
    if (watched() != player.watched) {
        player.stale |= STALE_DETAIL;
    }
}
