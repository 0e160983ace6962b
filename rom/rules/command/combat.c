#include "rules/command/combat.h"

#include "rules/command/building.h"
#include "rules/command/fog.h"
#include "rules/command/nearby.h"
#include "rules/command/route.h"
#include "rules/command/unit.h"
#include "rules/command/wall.h"

#define LOSE_SIGHT (SIGHT + PACES_PER_CELL)
#define DETOUR_END_ODDS 16 // one in this many, each turn

static uint8_t damage, gap, enemy;
static const UnitInfo *weapon;

static uint8_t enemy_is_armed(void) {
    if (enemy < MAX_UNITS) {
        return command.pieces.kind[enemy] != UNIT_WORKER;
    }
    return enemy != NO_PIECE && command.pieces.kind[enemy] == BUILDING_TURRET;
}

// A guard or an advance that is hit turns on its attacker, unless it has an armed enemy already.
static void answer_attack(void) {
    static uint8_t job;

    job = command.units.job[actor.target];
    enemy = command.units.target[actor.target];
    if ((job == JOB_GUARD || job == JOB_ADVANCE) && !enemy_is_armed()) {
        command.units.target[actor.target] = actor.piece;
    }
}

uint8_t wound(uint8_t amount) {
    static uint8_t health;

    damage = amount;
    health = command.pieces.health[actor.target];
    if (health > damage) {
        health -= damage;
        command.pieces.health[actor.target] = health;
        return 1;
    }
    enemy = actor.piece;
    act_as(actor.target);
    if (actor.piece < MAX_UNITS) {
        kill_unit();
    } else {
        destroy_building();
    }
    act_as(enemy);
    return 0;
}

static void strike(void) {
    slice_work += WORK_DEED;
    report(COMMAND_EVENT_STRIKE, actor.target);
    if (wound(damage) && actor.target < MAX_UNITS) {
        answer_attack();
    }
}

static uint8_t target_is_gone(void) {
    return !command.pieces.kind[actor.target] ||
           (actor.target < MAX_UNITS && (command.units.flags[actor.target] & UNIT_INSIDE));
}

// Whoever is behind the wall is no reason to leave it, unless a blow can reach them.
static void look_up_from_breach(void) {
    enemy = nearest_enemy();
    if (enemy_is_armed()) {
        focus_on(enemy);
        if (gap_to_focus() <= unit_info(actor.kind)->reach) {
            actor.target = enemy;
            actor.job = JOB_ADVANCE;
        }
    }
}

void look_for_enemy(void) {
    enemy = actor.target;
    if (actor.kind == UNIT_WORKER) {
        return;
    }
    if (actor.job == JOB_BREACH) {
        look_up_from_breach();
        return;
    }
    if (actor.job == JOB_ATTACK) {
        if (enemy < MAX_UNITS || enemy_is_armed()) {
            return;
        }
    } else if ((actor.flags & UNIT_BUSY) && enemy_is_armed()) {
        return;
    }
    enemy = nearest_enemy();
    if (actor.target == NO_PIECE) {
        actor.target = enemy;
    } else if (enemy_is_armed()) {
        actor.target = enemy;
        if (actor.job == JOB_ATTACK) {
            actor.job = JOB_ADVANCE; // its goal is the building it was sent at, so it will go back
        }
    }
}

static void attack(void) {
    actor.flags = (actor.flags & (uint8_t)~UNIT_DETOUR) | UNIT_BUSY;
    face_focus();
    stand_still();
    if (actor.timer) {
        hold_spot();
        return;
    }
    actor.timer = weapon->reload;
    if (actor.target >= MAX_UNITS) {
        damage = weapon->siege;
    } else {
        damage = weapon->damage;
        enemy = command.pieces.kind[actor.target];
        if (enemy == weapon->beats) {
            damage <<= 1;
        } else if (enemy == UNIT_TANK && actor.kind == UNIT_TANK) {
            damage = TANK_ON_TANK_DAMAGE;
        }
    }
    strike();
}

// An advance takes no detour for an enemy: after a wall it keeps to its route for a while.
static uint8_t advance_may_chase(void) {
    if (actor.flags & UNIT_BUMPED) {
        actor.flags |= UNIT_DETOUR;
    } else if ((actor.flags & UNIT_DETOUR) && !(roll() & (DETOUR_END_ODDS - 1))) {
        actor.flags &= (uint8_t)~UNIT_DETOUR;
    }
    return !(actor.flags & UNIT_DETOUR);
}

static uint8_t guard_may_chase(void) {
    focus_on_goal();
    if (gap_to_focus() > LEASH) {
        actor.job = JOB_MOVE;
        return 0;
    }
    focus_on(actor.target);
    return 1;
}

static uint8_t chase(void) {
    if (actor.job < JOB_ATTACK) {
        if (gap > LOSE_SIGHT) {
            return 0;
        }
        if (!(actor.job == JOB_GUARD ? guard_may_chase() : advance_may_chase())) {
            return 0;
        }
    } else if (actor.target >= MAX_UNITS) {
        actor.flags |= UNIT_DETOUR; // a building stays put, so its field is worth having at once
    } else if (gap > LOSE_SIGHT && !sees_focus(SIDE_OF(actor.piece))) {
        actor.job = JOB_ADVANCE; // to where it was last seen
        return 0;
    } else {
        goal_from_focus();
    }
    if (actor.target < MAX_UNITS ? approach_point() : approach()) {
        return 1;
    }
    if (actor.job == JOB_ATTACK) {
        return break_through_or_give_up();
    }
    return 0;
}

uint8_t fight(void) {
    if (actor.target == NO_PIECE) {
        return 0;
    }
    if (target_is_gone()) {
        // A soldier turns straight to the next.
        actor.target =
            actor.job < JOB_ATTACK && actor.kind != UNIT_WORKER ? nearest_enemy() : NO_PIECE;
    }
    if (actor.target != NO_PIECE) {
        slice_work += WORK_AIM;
        focus_on(actor.target);
        gap = actor.target < MAX_UNITS ? gap_to_focus() : gap_to_edge();
        weapon = unit_info(actor.kind);
        if (gap <= weapon->reach && (!command.sun.dark || sees_focus(SIDE_OF(actor.piece)))) {
            attack();
            return 1;
        }
        if (chase()) {
            return 1;
        }
    }
    actor.target = NO_PIECE;
    return 0;
}

void turret_turn(void) {
    actor.target = nearest_enemy();
    if (actor.target != NO_PIECE && !target_is_gone()) {
        damage = TURRET_DAMAGE;
        strike();
    }
}
