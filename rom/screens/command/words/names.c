#include "screens/command/words/names.h"

#include "rules/command/command.h"
#include "screens/command/orders/menu.h"
#include "screens/command/player.h"
#include "ui/text.h"

static const char *const PLURALS[UNIT_KINDS] = {"men",    "workers", "spearmen",   "riflemen",
                                                "cannon", "tanks",   "centipedes", "mystics"};

// Those that beat another kind say so first.
static const char *const UNIT_USES[UNIT_KINDS] = {"",
                                                  "Mines, cuts and builds",
                                                  "Cheap",
                                                  "Long range",
                                                  "Wrecks buildings",
                                                  "Armoured",
                                                  "Carries four under water",
                                                  "Casts three spells"};

static const char *const BUILDING_USES[BUILDING_KINDS] = {"",
                                                          "",
                                                          "Makes room for six more men",
                                                          "Trains spearmen and riflemen",
                                                          "Shoots at enemies",
                                                          "",
                                                          "Makes cannon, tanks and centipedes",
                                                          "Trains mystics and gathers mana",
                                                          "Bars the way. Lay as many as you like",
                                                          "Earns gold slowly. Needs rock by it",
                                                          "Earns gold more slowly, anywhere",
                                                          "For show",
                                                          "For show",
                                                          "Makes power while the sun is up",
                                                          "Power day and night. Needs a vent",
                                                          "Stores power for the night",
                                                          "Lets you see round it by night",
                                                          "Carries power between buildings",
                                                          "Turns out defusers",
                                                          "Blows up under the enemy",
                                                          ""};

static const char *const SPELL_NAMES[SPELLS] = {"Miasma", "Spores", "Time knot"};
static const char *const SPELL_USES[SPELLS] = {"A cloud burns all, while mana lasts",
                                               "A plague that jumps through crowds",
                                               "Cast again in 15 sec to rewind time"};

static const char MAN[] = "man", DEFUSER[] = "defuser", DEFUSERS[] = "defusers";
static const char FRONTIER_ARSENAL_USE[] = "Makes cannon and tanks";

static uint8_t what;

#define IS_DEFUSER (what == UNIT_WORKER && IS_FRONTIER)

static const char *unit_name(void) {
    return IS_DEFUSER ? DEFUSER : command_units[what].name;
}

void write_piece_name(uint8_t piece) {
    const char *name;
    what = command.pieces.kind[piece];
    name = piece < MAX_UNITS ? unit_name() : command_buildings[what].name;
    if (piece_side(piece) == (player.side ^ 1)) {
        text_put("Enemy ");
        text_put(name);
    } else {
        text_put_capitalised(name);
    }
    if (piece >= MAX_UNITS && PLAYER_OWNS(piece) &&
        command.buildings.stage[SLOT_OF(piece)] < STAGE_FINISHED) {
        text_put(" site");
    }
}

void write_head_count(uint8_t count, uint8_t kind) {
    text_number(count);
    text_char(' ');
    what = kind;
    if (count == 1) {
        text_put(what == UNIT_NONE ? MAN : unit_name());
    } else {
        text_put(IS_DEFUSER ? DEFUSERS : PLURALS[what]);
    }
}

static const char *item_name(uint8_t item) {
    what = item & ITEM_WHAT_MASK;
    switch (ITEM_VERB(item)) {
    case ITEM_BUILD:
        return command_buildings[what].name;
    case ITEM_TRAIN:
        return unit_name();
    case ITEM_CAST:
        return SPELL_NAMES[what];
    case ITEM_UNDO_KNOT:
        return "Rewind";
    case ITEM_UNLOAD:
        return "Unload";
    case ITEM_PULL_DOWN:
        return "Pull down";
    default:
        return "Cancel";
    }
}

void write_item_name(uint8_t item) {
    text_put_capitalised(item_name(item));
}

static void write_amount(uint8_t amount, const char *store) {
    if (amount) {
        text_char(' ');
        text_number(amount);
        text_put(store);
    }
}

static void write_wood(uint8_t amount) {
    if (!IS_FRONTIER) {
        write_amount(amount, " wood");
    }
}

void write_item_price(uint8_t item) {
    what = item & ITEM_WHAT_MASK;
    if (item == ITEM_BUILD + BUILDING_LAID_MINE) {
        text_char(':');
        write_amount(command_buildings[BUILDING_LAID_MINE].wood, " mine");
    } else if (ITEM_VERB(item) == ITEM_BUILD) {
        write_amount(command_buildings[what].gold, " gold");
        write_wood(command_buildings[what].wood);
    } else if (ITEM_VERB(item) == ITEM_TRAIN) {
        write_amount(command_units[what].gold, " gold");
        write_wood(command_units[what].wood);
    } else if (ITEM_VERB(item) == ITEM_CAST) {
        write_amount(command_spell_mana[what], " mana");
    }
}

void write_item_use(uint8_t item) {
    uint8_t beaten;
    what = item & ITEM_WHAT_MASK;
    switch (ITEM_VERB(item)) {
    case ITEM_BUILD:
        text_put(what == BUILDING_ARSENAL && IS_FRONTIER ? FRONTIER_ARSENAL_USE
                                                         : BUILDING_USES[what]);
        break;
    case ITEM_TRAIN:
        beaten = command_units[what].beats;
        if (beaten) {
            text_put("Beats ");
            text_put(PLURALS[beaten]);
            text_put(". ");
        }
        text_put(UNIT_USES[what]);
        break;
    case ITEM_CAST:
        text_put(SPELL_USES[what]);
        break;
    case ITEM_UNDO_KNOT:
        text_put("All in the circle are as they were");
        break;
    case ITEM_UNLOAD:
        text_put("The riders climb out here");
        break;
    case ITEM_PULL_DOWN:
        text_put("Frees its ground for something else");
        break;
    default:
        text_put("Stops it, and refunds all");
    }
}
