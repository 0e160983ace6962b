#include "rules/siege/light.h"

#include "rules/siege/tuning.h"

#define CELLS_IN_A_BYTE 8

static const uint8_t bits[CELLS_IN_A_BYTE] = {
    SIEGE_PLANE_BIT(0), SIEGE_PLANE_BIT(1), SIEGE_PLANE_BIT(2), SIEGE_PLANE_BIT(3),
    SIEGE_PLANE_BIT(4), SIEGE_PLANE_BIT(5), SIEGE_PLANE_BIT(6), SIEGE_PLANE_BIT(7)};

static uint8_t byte, bit;

static void locate(uint8_t cell) {
    byte = SIEGE_PLANE_BYTE(cell);
    bit = cell & (CELLS_IN_A_BYTE - 1);
    bit = bits[bit];
}

void siege_disturb_light(uint8_t cell) {
    siege_chart_light(cell);
    siege.light_is_stale = 1;
}

static void end_flash(void) {
    siege_disturb_light(siege.flash_cell);
    siege.flash_cell = 0;
}

void siege_flash(void) {
    if (!IS_NIGHT)
        return;
    end_flash();
    siege.flash_cell = siege_site;
    siege.flash_steps = FLASH_STEPS;
}

static void begin_pass(void) {
    siege.light_is_stale = 0;
    siege.light_due = SIEGE_LIGHT_REACH;
    if (siege.flash_steps) {
        locate(siege.flash_cell);
        bit |= siege.light[LIGHT_SOURCES][byte];
        siege.light[LIGHT_SOURCES][byte] = bit;
    }
}

static void widen_next_plane(void) {
    --siege.light_due;
    siege_widen_light(siege.light_due);
    if (!siege.light_due)
        ++siege.relights;
}

void siege_spread_light(void) {
    if (siege.flash_steps && !--siege.flash_steps)
        end_flash();
    if (!siege.light_due) {
        if (!siege.light_is_stale)
            return;
        begin_pass();
    }
    widen_next_plane();
}

void siege_settle_light(void) {
    if (!IS_NIGHT)
        return;
    for (byte = 0; byte != SIEGE_CELLS; byte += CELLS_IN_A_BYTE)
        siege_chart_light(byte);
    begin_pass();
    while (siege.light_due)
        widen_next_plane();
}

uint8_t siege_site_is_lit(void) {
    if (!IS_NIGHT)
        return 1;
    locate(siege_site);
    return bit & siege.light[0][byte];
}

uint8_t siege_light_level(uint8_t cell) {
    static uint8_t level;

    if (!IS_NIGHT)
        return SIEGE_BRIGHTEST;
    locate(cell);
    level = 0;
    if (bit & siege.light[0][byte])
        ++level;
    if (bit & siege.light[1][byte])
        ++level;
    if (bit & siege.light[2][byte])
        ++level;
    return level;
}
