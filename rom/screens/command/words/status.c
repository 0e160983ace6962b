#include "screens/command/words/status.h"

#include "nes/frame.h"
#include "screens/command/player.h"
#include "screens/command/words/bar.h"
#include "screens/command/words/figures.h"

#define STORES 2
#define STORE_DIGITS 5
#define CHANGE_STEPS 60 // for which a gain or loss shows

// Frontier keeps defused mines in place of wood.
static const char *const NAMES[STORES + 1] = {"Gold", "Wood", "Mines"};

// As shown, by seat and store.
static uint8_t lows[2 * STORES], highs[2 * STORES];
static uint8_t changed_at[2 * STORES], is_changing[2 * STORES];
static uint8_t populations[2], housings[2];

// The store being looked at.
static uint8_t store, shown, column, low, high;

static void read_store(void) {
    shown = player.seat * STORES + store;
    if (store) {
        column = WOOD_COLUMN;
        low = command.sides.wood_low[player.side];
        high = command.sides.wood_high[player.side];
    } else {
        column = 0;
        low = command.sides.gold_low[player.side];
        high = command.sides.gold_high[player.side];
    }
}

static void end_store(uint8_t end) {
    text_pad(end);
    figures_settle_store();
}

static void write_total(void) {
    lows[shown] = low;
    highs[shown] = high;
    bar_at(0, column);
    if (high & 0x80) {
        text_char('-');
        text_number(-(high << 8 | low));
    } else {
        text_number(high << 8 | low);
    }
    end_store(column + STORE_DIGITS);
}

static void write_name(void) {
    is_changing[shown] = 0;
    bar_at(1, column);
    text_put(NAMES[store && IS_FRONTIER ? STORES : store]);
    end_store(column + STORE_DIGITS);
    bar_tint(PART_GOLD + store, TINT_PLAIN);
}

static void write_change(void) {
    static uint8_t fell;
    fell = (store ? command.sides.wood_fell : command.sides.gold_fell)[player.side];
    is_changing[shown] = 1;
    changed_at[shown] = frame_clock;
    bar_at(1, column);
    text_char(fell ? '-' : '+');
    text_number((store ? command.sides.wood_change : command.sides.gold_change)[player.side]);
    end_store(column + STORE_DIGITS);
    bar_tint(PART_GOLD + store, fell ? TINT_LOSS : TINT_GAIN);
}

static void write_men(void) {
    static uint8_t housing;
    low = command.sides.population[player.side];
    housing = command.sides.housing[player.side];
    if (low == populations[player.seat] && housing == housings[player.seat]) {
        return;
    }
    populations[player.seat] = low;
    housings[player.seat] = housing;
    bar_at(0, MEN_COLUMN);
    text_number(low);
    text_char('/');
    text_number(housing < UNITS_PER_SIDE ? housing : UNITS_PER_SIDE);
    end_store(PROMPT_COLUMN);
}

// One thing at a time.
void status_update(void) {
    static uint8_t firsts[2];
    store = firsts[player.seat] ^ 1;
    firsts[player.seat] = store;
    read_store();
    if (low != lows[shown] || high != highs[shown]) {
        write_total();
        write_change();
    } else if (is_changing[shown] && (uint8_t)(frame_clock - changed_at[shown]) > CHANGE_STEPS) {
        write_name();
    } else {
        write_men();
    }
}

void status_open(void) {
    for (store = 0; store < STORES; ++store) {
        read_store();
        write_total();
        write_name();
    }
    populations[player.seat] = UINT8_MAX;
    write_men();
    bar_at(1, MEN_COLUMN);
    text_put("Men");
}
