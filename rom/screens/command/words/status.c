#include "screens/command/words/status.h"

#include "screens/command/player.h"
#include "screens/command/words/advice.h"
#include "screens/command/words/bar.h"
#include "ui/text.h"

#define LABELS "Gold      Wood      Men            Enemy keep:"
#define GOLD_COLUMN 5
#define WOOD_COLUMN 15
#define MEN_COLUMN 24
#define BEARING_COLUMN 47
#define STORE_DIGITS 4
#define MEN_COLUMNS 5
#define NEARBY 32 // paces

const char *advice_shown;

// By row, then column.
static const char *const BEARINGS[] = {"north-west", "north", "north-east", "west", "here", "east",
                                       "south-west", "south", "south-east"};

// As shown.
static uint8_t gold_low, gold_high, wood_low, wood_high;
static uint8_t population, housing, bearing;

// 0, 1 or 2 for before, near or beyond.
static uint8_t third(uint8_t cursor, uint8_t goal) {
    if (goal < cursor) {
        return (uint8_t)(cursor - goal) < NEARBY;
    }
    return (uint8_t)(goal - cursor) < NEARBY ? 1 : 2;
}

static void write_store(uint8_t column, uint16_t amount) {
    bar_at_stores(column);
    text_number(amount);
    text_pad(column + STORE_DIGITS);
}

static void write_bearing(void) {
    static uint8_t keep, now;
    keep = command.sides.keep[ENEMY_SIDE];
    if (player.seat || keep == NO_PIECE) {
        return;
    }
    now = third(player.y, command.pieces.y[keep]) * 3;
    now += third(player.x, command.pieces.x[keep]);
    if (now != bearing) {
        bearing = now;
        bar_at_stores(BEARING_COLUMN);
        text_put(BEARINGS[bearing]);
        text_pad(TEXT_COLUMNS);
    }
}

void status_write_stores(void) {
    if (gold_low != command.sides.gold_low[OWN_SIDE] ||
        gold_high != command.sides.gold_high[OWN_SIDE]) {
        gold_low = command.sides.gold_low[OWN_SIDE];
        gold_high = command.sides.gold_high[OWN_SIDE];
        write_store(GOLD_COLUMN, COMMAND_GOLD(OWN_SIDE));
    } else if (wood_low != command.sides.wood_low[OWN_SIDE] ||
               wood_high != command.sides.wood_high[OWN_SIDE]) {
        wood_low = command.sides.wood_low[OWN_SIDE];
        wood_high = command.sides.wood_high[OWN_SIDE];
        write_store(WOOD_COLUMN, COMMAND_WOOD(OWN_SIDE));
    } else if (population != command.sides.population[OWN_SIDE] ||
               housing != command.sides.housing[OWN_SIDE]) {
        population = command.sides.population[OWN_SIDE];
        housing = command.sides.housing[OWN_SIDE];
        bar_at_stores(MEN_COLUMN);
        text_number(population);
        text_char('/');
        text_number(housing < UNITS_PER_SIDE ? housing : UNITS_PER_SIDE);
        text_pad(MEN_COLUMN + MEN_COLUMNS);
    } else {
        write_bearing();
    }
}

void status_open(void) {
    gold_high = wood_high = population = bearing = UINT8_MAX;
    advice_shown = 0;
    bar_at_stores(0);
    text_put(LABELS);
    while (population == UINT8_MAX) {
        status_write_stores();
    }
}

uint8_t status_advice_due(void) {
    if (advice == advice_shown) {
        return 0;
    }
    return player_count == 1 || (player.mode != MODE_MENU && other_player.mode != MODE_MENU);
}

void status_write_advice(void) {
    advice_shown = advice;
    bar_at_advice();
    text_put(advice);
    text_pad(TEXT_COLUMNS);
}
