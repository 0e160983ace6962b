#include "rules/siege/work.h"

#include "buttons.h"
#include "rules/siege/defenders.h"
#include "rules/siege/fire.h"
#include "rules/siege/sapper.h"

#define UP_OR_DOWN (BUTTON_UP | BUTTON_DOWN)
#define LEFT_OR_RIGHT (BUTTON_LEFT | BUTTON_RIGHT)

static const uint8_t piece_kind[SIEGE_PIECES] = {CELL_BLOCK, CELL_LADDER, CELL_KEG, CELL_FUSE};

static uint8_t kind; // of the marked cell

// The cell he works from: the one his middle is in, unless only his heel has footing.
static uint8_t home_cell(void) {
    static uint8_t cell;

    cell = siege_sapper_cell();
    if (siege.stance == STANCE_AIR || siege_flags_of(BELOW(cell)) & CELL_IS_FOOTING ||
        siege_kind_of(cell) == CELL_LADDER)
        return cell;
    if (siege.x & HALF_CELL)
        return siege_cell_at(SAPPER_LEFT);
    return siege_cell_at(SAPPER_RIGHT);
}

// The aim stays where it was when the pad is let go. A thumb leaves a diagonal one button at a
// time, so a diagonal outlasts its first button by a moment.
static void steer_aim(void) {
    static uint8_t wanted;

    if (!(siege_pad & BUTTON_B)) {
        siege.aim = siege.facing == FACING_LEFT ? BUTTON_LEFT : BUTTON_RIGHT;
        siege.aim_linger = 0;
        return;
    }
    wanted = siege_pad & BUTTON_DIRECTIONS;
    if (!wanted)
        return;
    if (wanted & UP_OR_DOWN && wanted & LEFT_OR_RIGHT) {
        siege.aim_linger = AIM_LINGER_STEPS;
    } else if (siege.aim_linger && wanted & siege.aim) {
        --siege.aim_linger;
        return;
    } else {
        siege.aim_linger = 0;
    }
    siege.aim = wanted;
    if (wanted & BUTTON_RIGHT)
        siege.facing = FACING_RIGHT;
    else if (wanted & BUTTON_LEFT)
        siege.facing = FACING_LEFT;
}

static uint8_t aim_sideways_from(uint8_t cell) {
    if (siege.aim & BUTTON_RIGHT)
        return siege_right_of(cell);
    if (siege.aim & BUTTON_LEFT)
        return siege_left_of(cell);
    return cell;
}

static uint8_t is_anchor(uint8_t cell) {
    static uint8_t neighbour;

    neighbour = siege_kind_of(cell);
    if (siege.piece == PIECE_FUSE)
        return neighbour >= CELL_KEG && neighbour <= CELL_LIT_FUSE;
    return siege_cell_flags[neighbour] & CELL_IS_FOOTING;
}

static uint8_t judge_build(void) {
    if (kind != CELL_AIR && (kind != CELL_WATER || siege.piece != PIECE_BLOCK))
        return WORK_NO_SPACE;
    if (siege.piece == PIECE_FUSE) {
        if (siege.fuse_laid == SIEGE_FUSE_LIMIT)
            return WORK_NO_MATERIAL;
    } else if (!siege.room.carry[siege.piece]) {
        return WORK_NO_MATERIAL;
    }
    if (!is_anchor(BELOW(siege_site)) && !is_anchor(siege_left_of(siege_site)) &&
        !is_anchor(siege_right_of(siege_site)) && !is_anchor(ABOVE(siege_site)))
        return WORK_NO_ANCHOR;
    if ((siege.piece == PIECE_BLOCK || siege.piece == PIECE_KEG) && siege_defender_overlaps_site())
        return WORK_OCCUPIED;
    return WORK_BUILD;
}

static uint8_t judge_site(void) {
    static uint8_t flags;

    kind = siege_kind_of(siege_site);
    flags = siege_cell_flags[kind];
    if (flags & CELL_IS_DIGGABLE)
        return WORK_DIG;
    if (kind == CELL_KEG || kind == CELL_FUSE || kind == CELL_SNUFFED)
        return WORK_LIGHT;
    if (flags & CELL_IS_SOLID)
        return WORK_TOO_HARD;
    return judge_build();
}

void siege_mark_work(void) {
    static uint8_t home, level; // level is in his column and the marked row

    steer_aim();
    home = home_cell();
    level = home;
    if (siege.aim & BUTTON_UP)
        level -= SIEGE_COLUMNS;
    else if (siege.aim & BUTTON_DOWN)
        level += SIEGE_COLUMNS;
    siege_site = aim_sideways_from(level);
    if (siege_site >= SIEGE_CELLS)
        siege_site = SIEGE_OUTSIDE;
    siege.mark = siege_site;

    if (siege.stance == STANCE_AIR)
        siege.work = WORK_NO_FOOTING;
    else if (siege_flags_of(level) & CELL_IS_SOLID &&
             siege_flags_of(aim_sideways_from(home)) & CELL_IS_SOLID)
        siege.work = WORK_NO_REACH;
    else
        siege.work = judge_site();
}

static void dig(void) {
    static uint8_t material, carried;

    material = siege_cell_material[kind];
    if (material != MATERIAL_NONE) {
        carried = siege.room.carry[material];
        if (carried < SIEGE_CARRY_LIMIT) {
            ++carried;
            siege.room.carry[material] = carried;
        } else {
            material = MATERIAL_NONE;
        }
    }
    if (kind == CELL_LANTERN)
        siege_put(CELL_SNUFFED);
    else
        siege_clear();
    siege_report((uint8_t)(EVENT_GAIN_EARTH + material));
    siege_rouse_hounds();
}

static void build(void) {
    static uint8_t carried;

    if (siege.piece != PIECE_FUSE) {
        carried = siege.room.carry[siege.piece];
        --carried;
        siege.room.carry[siege.piece] = carried;
    }
    siege_put(kind == CELL_WATER ? CELL_FORD : piece_kind[siege.piece]);
    siege_report(EVENT_BUILD);
}

void siege_do_work(void) {
    static uint8_t home;

    // Squarely in his own cell, he is clear of what he builds and drops into what he digs.
    home = home_cell();
    siege_shift_sapper_into(home);
    siege.y = SIEGE_CELL_Y(home);
    siege.swing = SIEGE_SWING_STEPS;
    if (siege.actions != UINT8_MAX)
        ++siege.actions;

    siege_site = siege.mark;
    kind = siege_kind_of(siege_site);
    if (siege.work == WORK_DIG) {
        dig();
    } else if (siege.work == WORK_BUILD) {
        build();
    } else {
        if (kind == CELL_SNUFFED)
            siege_put(CELL_LANTERN);
        else
            siege_light(KEG_SWEEPS * ONE_SWEEP);
        siege_report(EVENT_LIGHT);
    }
}
