#include "rules/siege/light.h"

#include "rules/siege/tuning.h"

#define CELLS_IN_A_BYTE 8

uint8_t siege_plane_byte;
uint8_t siege_plane_bit;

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
        siege_locate(siege.flash_cell);
        siege_plane_bit |= siege.light[LIGHT_SOURCES][siege_plane_byte];
        siege.light[LIGHT_SOURCES][siege_plane_byte] = siege_plane_bit;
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
    for (siege_site = 0; siege_site != SIEGE_CELLS; siege_site += CELLS_IN_A_BYTE)
        siege_chart_light(siege_site);
    begin_pass();
    while (siege.light_due)
        widen_next_plane();
}

uint8_t siege_site_is_lit(void) {
    if (!IS_NIGHT)
        return 1;
    siege_locate(siege_site);
    return siege_plane_bit & siege.light[0][siege_plane_byte];
}

uint8_t siege_light_level(uint8_t cell) {
    static uint8_t level;

    if (!IS_NIGHT)
        return SIEGE_BRIGHTEST;
    siege_locate(cell);
    level = 0;
    if (siege_plane_bit & siege.light[0][siege_plane_byte])
        ++level;
    if (siege_plane_bit & siege.light[1][siege_plane_byte])
        ++level;
    if (siege_plane_bit & siege.light[2][siege_plane_byte])
        ++level;
    return level;
}
