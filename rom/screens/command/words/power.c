#include "screens/command/words/power.h"

#include "rules/command/sun/sun.h"
#include "screens/command/player.h"
#include "screens/command/shows/meter.h"
#include "ui/text.h"

#define BATTERY_SECONDS 0x04
#define DAWN_HOURS 24
#define NOON_HOURS 16 // on each side of it

#if TICKS_PER_HOUR != TICKS_PER_SECOND - 1
#error "write_time_of_day takes an hour to be a tick short of a second"
#endif

static const char *const SHORTAGE_WORDS[SHORTAGES] = {"",
                                                      "No power: lay a cable to a sun mirror",
                                                      "Too little power: add a sun mirror",
                                                      "No power by night: add a battery",
                                                      "Batteries flat: add more, and mirrors",
                                                      "No power until the flare has passed"};

uint8_t is_batteries_turn(void) {
    return (command.clock.seconds_low & BATTERY_SECONDS) &&
           meter.store[player.seat] < STORE_NO_BATTERY;
}

uint8_t has_meter(void) {
    return meter.store[player.seat] != STORE_NO_GRID || meter.demand[player.seat];
}

void write_meter(void) {
    if (is_batteries_turn()) {
        text_put(TEXT_BATTERY " Batteries ");
        text_number(meter.store[player.seat]);
        text_put("% full");
    } else {
        text_put("Power: has ");
        text_number(meter.supply[player.seat]);
        text_put(", needs ");
        text_number(meter.demand[player.seat]);
    }
}

void write_flare(void) {
    text_put(IS_FLARING ? "The flare ends in " : "Solar flare in ");
    text_number(POWER.flare_seconds);
}

void write_shortage(void) {
    text_put(SHORTAGE_WORDS[meter.shortage[player.seat]]);
}

void write_time_of_day(void) {
    static const uint8_t STARTS[] = {
        HOUR_NIGHT, HOUR_DUSK, HOUR_NOON + NOON_HOURS, HOUR_NOON - NOON_HOURS, DAWN_HOURS, 0};
    static const char *const NAMES[] = {"Night", "Dusk", "Afternoon", "Noon", "Morning", "Dawn"};
    uint8_t part = 0;
    while (command.sun.hour < STARTS[part]) {
        ++part;
    }
    text_put(NAMES[part]);
    text_put(part ? ". Night in " : ". Dawn in ");
    part = (part ? HOUR_NIGHT : 0) - command.sun.hour; // hours
    text_number((uint8_t)(part - part / TICKS_PER_SECOND));
    text_put(" sec");
}
