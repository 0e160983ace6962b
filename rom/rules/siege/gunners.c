// The sniper and the cannon. Each has one shot in the air at most, level with him at mark_x.
#include "rules/siege/defender.h"
#include "rules/siege/defenders.h"
#include "rules/siege/fire.h"

static uint8_t shot_cell; // the last open cell that the shot was in
static uint8_t gap;

static void fire(uint8_t event) {
    defender.doing = DEFENDER_FIRING;
    defender.mark_x = defender.x;
    defender_report(event);
}

// Makes the site the cell that the shot's nose is now in, or SIEGE_OUTSIDE.
static void move_shot(uint8_t pixels) {
    gap = pixels;
    siege_probe_y = defender.y;
    if (defender.facing) {
        siege_site = shot_cell = siege_cell_at(defender.mark_x);
        if (!(defender.mark_x & WITHIN_CELL))
            siege_site = siege_left_of(shot_cell);
        defender.mark_x = defender.mark_x - gap;
    } else {
        siege_site = shot_cell = siege_cell_at((uint8_t)(defender.mark_x + WITHIN_CELL));
        if (!(defender.mark_x & WITHIN_CELL))
            siege_site = siege_right_of(shot_cell);
        defender.mark_x = defender.mark_x + gap;
    }
}

static uint8_t shot_hits_sapper(void) {
    gap = (uint8_t)(siege.y + HALF_CELL);
    gap -= defender.y;
    if (gap >= SIEGE_CELL_SIZE)
        return 0;
    gap = defender.mark_x;
    gap -= siege.x;
    gap += SHOT_WIDTH - 1;
    return gap < 2 * SHOT_WIDTH - 1;
}

static void end_shot(uint8_t event) {
    siege_site = shot_cell;
    siege_report(event);
    defender.doing = DEFENDER_RELOADING;
    defender.mark_x = defender.x;
}

static void fly_bullet(void) {
    move_shot(BULLET_SPEED);
    if (siege_flags_of(siege_site) & CELL_IS_SOLID) {
        end_shot(EVENT_RICOCHET);
        defender.timer = SNIPER_RELOAD_TURNS;
    } else if (shot_hits_sapper()) {
        siege_kill_sapper(DEATH_SHOT);
    }
}

static uint8_t sees_sapper_in_front(void) {
    if (siege.x < defender.x ? !defender.facing : defender.facing)
        return 0;
    return defender_sees_from(defender.cell);
}

void defender_snipe(void) {
    if (defender.timer)
        return;
    if (defender.doing == DEFENDER_FIRING) {
        fly_bullet();
    } else if (defender.doing == DEFENDER_AIMING) {
        fire(EVENT_RIFLE_FIRE);
    } else if (sees_sapper_in_front()) {
        BEGIN_DOING(DEFENDER_AIMING, SNIPER_AIM_TURNS);
        defender_report(EVENT_AIM);
    } else {
        defender.doing = DEFENDER_WATCHING;
    }
}

// True when the shell bursts on the site.
static uint8_t shell_strikes(void) {
    static uint8_t kind;

    kind = siege_kind_of(siege_site);
    if (kind == CELL_KEG || kind == CELL_FUSE)
        siege_light(KEG_SWEEPS * ONE_SWEEP);
    else if (siege_cell_material[kind] == MATERIAL_EARTH || IS_BUILT(kind))
        siege_clear();
    else if (!(siege_cell_flags[kind] & CELL_IS_SOLID))
        return siege_crush_defenders();
    return 1;
}

// Whoever has walked into the cell that the shell is leaving has walked into the shell.
static uint8_t shell_was_met(void) {
    static uint8_t next;

    if (siege_site == shot_cell || shot_cell == defender.cell)
        return 0;
    next = siege_site;
    siege_site = shot_cell;
    gap = siege_crush_defenders();
    siege_site = next;
    return gap;
}

static void fly_shell(void) {
    move_shot(SHELL_SPEED);
    if (shell_was_met() || shell_strikes())
        end_shot(EVENT_SHELL_BURST);
    else if (shot_hits_sapper())
        siege_kill_sapper(DEATH_SHELLED);
}

void defender_bombard(void) {
    if (defender.doing == DEFENDER_FIRING) {
        fly_shell();
    } else if (defender.timer) {
        return;
    } else if (defender.doing == DEFENDER_AIMING) {
        fire(EVENT_CANNON_FIRE);
        defender.timer = CANNON_REST_TURNS;
    } else {
        BEGIN_DOING(DEFENDER_AIMING, CANNON_FUSE_TURNS);
        defender_report(EVENT_CANNON_FUSE);
    }
}
