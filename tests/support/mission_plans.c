#include "support/mission_plans.h"

#include <string.h>

// ---- Manoeuvres

// Gathers at the post until there are enough, marches, and does so again until the target falls.
static void storm(int soldiers, Cell post, Cell target) {
    while (is_standing(target)) {
        keep_guard(post);
        WAIT_UNTIL(our_units_near(SOLDIERS, post, NEAR) >= soldiers);
        march_to(SOLDIERS, target);
    }
}

// Sends whoever there is, as soon as the last have stopped or fallen.
static void charge(Cell target) {
    for (;;) {
        march_to(SOLDIERS, target);
        wait_seconds(20);
    }
}

static void shell(Cell turret) {
    while (is_standing(turret) && our_units(UNIT_CANNON)) {
        attack_at(UNIT_CANNON, turret);
    }
}

// ---- The missions

static void first_watch(void) {
    keep_an_eye_on_home();
    keep_mining(3, AT(10, 4));
    march_to(SOLDIERS, AT(13, 11));
    WAIT_UNTIL(command.tallies.units_lost[THEM] >= 2);
    charge(AT(21, 7));
}

static void bamboo_camp(void) {
    keep_mining(3, AT(4, 10));
    keep_cutting(2);
    build_near(BUILDING_BARRACKS, AT(11, 16));
    keep_training(6, UNIT_SPEARMAN);
    storm(6, AT(13, 13), their_keep());
}

static void work_one_mine(void) {
    keep_mining(7, AT(9, 2));
    keep_training(5, UNIT_SPEARMAN);
    keep_guard(AT(10, 9));
}

static void work_both_mines(void) {
    work_one_mine();
    WAIT_UNTIL(our_units(SOLDIERS) >= 4);
    march_to(SOLDIERS, AT(8, 15));
    keep_guard(AT(10, 12));
    keep_mining(7, AT(5, 14));
}

static void raise_turrets(int count) {
    keep_mining(4, AT(2, 2));
    keep_cutting(2);
    keep_repairing();
    for (;;) {
        WAIT_UNTIL(our_sites(BUILDING_TURRET) < count);
        build_near(BUILDING_TURRET, AT(10, 10));
    }
}

static void leave_the_bridge_open(void) {
    raise_turrets(3);
}

static void wall_the_bridge(void) {
    keep_walled(AT(12, 9), AT(12, 11));
    raise_turrets(6);
}

static void camp_by_the_lake(void) {
    keep_mining(5, AT(2, 9));
    keep_cutting(1);
    keep_training(6, UNIT_SPEARMAN);
    keep_guard(AT(9, 17));
}

static void charge_round_the_lake(void) {
    camp_by_the_lake();
    charge(AT(25, 4));
}

static void hop_the_islets(void) {
    camp_by_the_lake();
    plan_near(BUILDING_BANNER, AT(12, 9));
    WAIT_UNTIL(our_buildings(BUILDING_BANNER) == 2);
    plan_near(BUILDING_BANNER, AT(16, 6));
    WAIT_UNTIL(our_buildings(BUILDING_BANNER) == 3);
    plan_near(BUILDING_TURRET, AT(21, 4));
    WAIT_UNTIL(our_buildings(BUILDING_TURRET) && !enemies_near(AT(24, 4), 3));
    plan_near(BUILDING_TURRET, AT(24, 4));
    plan_near(BUILDING_TURRET, AT(24, 5));
}

static void wait_with_spears(void) {
    keep_mining(7, AT(10, 19));
    keep_training(10, UNIT_SPEARMAN);
    keep_guard(AT(8, 17));
}

static void lie_in_the_reeds(void) {
    keep_mining(7, AT(10, 19));
    keep_cutting(1);
    keep_training(11, UNIT_RIFLEMAN);
    keep_training(5, UNIT_SPEARMAN);
    keep_guard(AT(9, 13));
}

static void charge_the_lines(void) {
    keep_mining(5, AT(7, 11));
    keep_training(14, UNIT_SPEARMAN);
    charge(AT(25, 2));
}

static void shell_a_way_out(void) {
    keep_mining(5, AT(7, 11));
    keep_training(8, UNIT_SPEARMAN);
    keep_training(7, UNIT_RIFLEMAN);
    keep_guard(AT(11, 13));
    WAIT_UNTIL(our_units(SOLDIERS) >= 17);
    shell(AT(17, 14));
    shell(AT(17, 11));
    march_to(SOLDIERS, AT(22, 11));
    shell(AT(23, 5));
    shell(AT(26, 5));
    for (;;) {
        march_to(SOLDIERS, AT(25, 2));
        keep_guard(AT(11, 13));
        WAIT_UNTIL(our_units(SOLDIERS) >= 15);
    }
}

static void camp_in_the_foothills(void) {
    keep_mining(4, AT(11, 23));
    keep_mining(3, AT(11, 26));
    keep_cutting(3);
    keep_guard(AT(9, 19));
}

static void charge_on_foot(void) {
    camp_in_the_foothills();
    keep_training(7, UNIT_RIFLEMAN);
    charge(AT(28, 23));
}

static void raid_with_tanks(void) {
    camp_in_the_foothills();
    keep_an_eye_on_home();
    build_near(BUILDING_ARSENAL, AT(3, 19));
    keep_training(6, UNIT_TANK);
    keep_training(3, UNIT_RIFLEMAN);
    storm(8, AT(9, 19), AT(4, 2));
    storm(8, AT(9, 19), AT(28, 23));
    storm(8, AT(9, 19), AT(29, 9));
}

static void take_the_short_road(void) {
    march_to(SOLDIERS, AT(27, 3));
    run_to(UNIT_MYSTIC, AT(27, 3));
}

static void take_the_long_road(void) {
    static const Cell HALTS[] = {{17, 25}, {21, 19}, {17, 13}, {3, 8}, {9, 2}, {19, 2}, {26, 2}};
    for (size_t halt = 0; halt < COUNT_OF(HALTS); halt++) {
        march_to(SOLDIERS, HALTS[halt]);
        run_to(UNIT_MYSTIC, HALTS[halt]);
    }
}

static void invade(int centipedes, Cell landing) {
    const Cell shore = AT(8, 11);
    const int seats = centipedes * CENTIPEDE_SEATS;
    keep_mining(5, AT(4, 2));
    keep_mining(3, AT(4, 16));
    keep_cutting(3);
    keep_training(centipedes, UNIT_CENTIPEDE);
    keep_training(seats / 2, UNIT_TANK);
    keep_training(seats / 2, UNIT_RIFLEMAN);
    for (;;) {
        keep_guard(shore);
        WAIT_UNTIL(our_units_near(SOLDIERS, shore, NEAR) >= seats &&
                   our_units(UNIT_CENTIPEDE) >= centipedes);
        ship_soldiers(shore, landing);
        march_to(SOLDIERS, their_keep());
    }
}

static void land_on_the_beach(void) {
    invade(1, AT(19, 6));
}

static void land_in_the_cove(void) {
    plan_near(BUILDING_TURRET, AT(5, 5));
    plan_near(BUILDING_TURRET, AT(4, 8));
    invade(3, AT(27, 15));
}

static void hoard(void) {
    keep_cutting(3);
    keep_repairing();
    keep_guard(AT(11, 10));
}

static void dig_and_pump(void) {
    hoard();
    build_near(BUILDING_GEM_PIT, AT(3, 9));
    build_near(BUILDING_GEM_PIT, AT(3, 10));
    build_near(BUILDING_GEM_PIT, AT(3, 7));
    build_near(BUILDING_GEM_PIT, AT(2, 7));
    build_near(BUILDING_TURRET, AT(10, 9));
    for (int pump = 0; pump < 4; pump++) {
        build_near(BUILDING_OIL_PUMP, AT(6, 14));
    }
    build_near(BUILDING_TURRET, AT(10, 11));
    build_near(BUILDING_TURRET, AT(9, 11));
}

static void camp_by_the_sulphur(void) {
    keep_an_eye_on_home();
    keep_mining(6, AT(11, 25));
    keep_cutting(1);
    keep_training(8, UNIT_SPEARMAN);
    keep_guard(AT(11, 20));
}

static void charge_the_gate(void) {
    camp_by_the_sulphur();
    charge(their_keep());
}

// The escort goes first to the shore. The mystic rests there between clouds.
static void burn(Cell shore, Cell vent, Cell battery) {
    while (is_standing(battery)) {
        WAIT_UNTIL(our_units(UNIT_MYSTIC) && command.sides.mana[US] >= 60);
        march_to(SOLDIERS, shore);
        run_to(UNIT_MYSTIC, shore);
        cast_at(SPELL_MIASMA, vent);
        wait_seconds(10);
        run_to(UNIT_MYSTIC, shore);
        keep_guard(AT(11, 20));
    }
}

static void burn_the_batteries(void) {
    camp_by_the_sulphur();
    build_near(BUILDING_SHRINE, AT(7, 27));
    keep_training(1, UNIT_MYSTIC);
    burn(AT(8, 17), AT(3, 14), AT(1, 14));
    burn(AT(18, 21), AT(21, 17), AT(21, 15));
    burn(AT(8, 7), AT(7, 3), AT(7, 1));
    burn(AT(22, 10), AT(25, 6), AT(25, 5));
}

static void man_the_gate(void) {
    keep_training(8, UNIT_SPEARMAN);
    keep_guard(AT(5, 17));
}

static void waylay_with(Spell spell) {
    const Cell north = AT(16, 6), south = AT(16, 14);
    man_the_gate();
    for (;;) {
        WAIT_UNTIL(enemies_near(AT(18, 6), 6) || enemies_near(AT(25, 10), 5));
        cast_as_they_pass(spell, enemies_near(AT(10, 6), 7) ? north : south);
    }
}

static void waylay_with_miasma(void) {
    waylay_with(SPELL_MIASMA);
}

static void waylay_with_spores(void) {
    waylay_with(SPELL_SPORES);
}

static void man_the_neck(void) {
    keep_guard(AT(10, 17));
}

static void knot_every_wave(void) {
    const Cell neck = AT(10, 17);
    for (;;) {
        WAIT_UNTIL(enemies_near(neck, 8));
        cast_at(SPELL_KNOT, neck);
        wait_seconds(7);
        undo_knot();
    }
}

static void settle_in_the_maze(void) {
    keep_mining(4, AT(9, 2));
    keep_mining(4, AT(2, 8));
    keep_cutting(3);
    keep_guard(AT(8, 8));
}

static void charge_through_the_maze(void) {
    settle_in_the_maze();
    keep_training(8, UNIT_SPEARMAN);
    charge(their_keep());
}

static void mass_in_the_maze(void) {
    settle_in_the_maze();
    keep_an_eye_on_home();
    build_near(BUILDING_ARSENAL, AT(5, 7));
    keep_training(8, UNIT_RIFLEMAN);
    keep_training(6, UNIT_TANK);
    keep_training(3, UNIT_CANNON);
    storm(16, AT(8, 8), their_keep());
}

static void raise_every_arm(void) {
    keep_mining(5, AT(10, 27));
    keep_mining(3, AT(19, 28));
    keep_cutting(2);
    keep_training(7, UNIT_TANK);
    keep_training(4, UNIT_CANNON);
    keep_training(7, UNIT_RIFLEMAN);
    keep_training(2, UNIT_SPEARMAN);
}

static void charge_the_iron_keep(void) {
    raise_every_arm();
    charge(their_keep());
}

static void storm_the_iron_keep(void) {
    raise_every_arm();
    keep_an_eye_on_home();
    storm(19, AT(15, 21), their_keep());
}

static void man_the_gorge(void) {
    keep_mining(5, AT(5, 17));
    keep_cutting(1);
    build_near(BUILDING_BARRACKS, AT(16, 18));
    keep_training(8, UNIT_SPEARMAN);
    keep_guard(AT(12, 16));
}

static void wire_the_gorge(void) {
    keep_mining(2, AT(5, 17));
    build_near(BUILDING_MIRROR, AT(9, 17));
    keep_wired(AT(9, 14), AT(9, 16));
    build_near(BUILDING_MIRROR, AT(15, 17));
    keep_wired(AT(15, 14), AT(15, 16));
}

static void burn_the_depot(void) {
    march_to(SOLDIERS, AT(18, 17));
    charge(AT(26, 9));
}

static void cut_the_line(void) {
    march_to(SOLDIERS, AT(9, 12));
    march_to(SOLDIERS, AT(14, 4));
    cut_cable(AT(14, 4));
    burn_the_depot();
}

static void camp_on_the_ice(void) {
    keep_mining(4, AT(3, 19));
    keep_cutting(2);
    keep_repairing();
    keep_walled(AT(10, 10), AT(12, 10));
    keep_wired(AT(9, 13), AT(13, 13));
    keep_wired(AT(11, 14), AT(11, 15));
}

static void line_the_wall(void) {
    for (;;) {
        WAIT_UNTIL(our_sites(BUILDING_TURRET) < 7);
        build_near(BUILDING_TURRET, AT(11, 12));
    }
}

static void trust_the_sun(void) {
    camp_on_the_ice();
    build_near(BUILDING_MIRROR, AT(10, 15));
    build_near(BUILDING_MIRROR, AT(12, 15));
    line_the_wall();
}

static void tap_the_spring(void) {
    camp_on_the_ice();
    build_near(BUILDING_STEAM_PLANT, AT(18, 13));
    keep_wired(AT(14, 13), AT(17, 13));
    build_near(BUILDING_LAMP, AT(11, 12));
    build_near(BUILDING_BATTERY, AT(10, 15));
    line_the_wall();
}

#define CAUSEWAY_FOOT AT(15, 24)
#define HALFWAY_ISLE AT(15, 11)

static void camp_below_the_crater(void) {
    keep_mining(6, AT(9, 28));
    keep_cutting(1);
    keep_training(12, UNIT_SPEARMAN);
    keep_training(10, UNIT_RIFLEMAN);
    keep_guard(CAUSEWAY_FOOT);
}

static void assail_the_engine(void (*wait)(void)) {
    camp_below_the_crater();
    for (;;) {
        keep_guard(CAUSEWAY_FOOT);
        WAIT_UNTIL(our_units_near(SOLDIERS, CAUSEWAY_FOOT, NEAR) >= 12);
        wait();
        march_to(SOLDIERS, HALFWAY_ISLE);
        wait();
        attack_at(SOLDIERS, their_keep());
    }
}

static void ignore_the_flares(void) {
    assail_the_engine(bide);
}

static void go_with_the_flares(void) {
    assail_the_engine(await_flare);
}

const MissionPlans *mission_plans(const char *name) {
    static const MissionPlans PLANS[] = {
        {"01-first-watch", first_watch, NULL},
        {"02-bamboo-camp", bamboo_camp, NULL},
        {"03-the-pay-chest", work_both_mines, work_one_mine},
        {"04-crane-bridge", wall_the_bridge, leave_the_bridge_open},
        {"05-paper-ferry", hop_the_islets, charge_round_the_lake},
        {"06-reed-ambush", lie_in_the_reeds, wait_with_spears},
        {"07-breakout", shell_a_way_out, charge_the_lines},
        {"08-the-foundry", raid_with_tanks, charge_on_foot},
        {"09-the-abbots-road", take_the_long_road, take_the_short_road},
        {"10-under-the-strait", land_in_the_cove, land_on_the_beach},
        {"11-dry-veins", dig_and_pump, hoard},
        {"12-yellow-fog", burn_the_batteries, charge_the_gate},
        {"13-spore-season", waylay_with_spores, waylay_with_miasma},
        {"14-the-knot", knot_every_wave, man_the_neck},
        {"15-the-labyrinth", mass_in_the_maze, charge_through_the_maze},
        {"16-the-iron-keep", storm_the_iron_keep, charge_the_iron_keep},
        {"17-cold-guns", wire_the_gorge, man_the_gorge},
        {"18-lights-out", cut_the_line, burn_the_depot},
        {"19-two-nights", tap_the_spring, trust_the_sun},
        {"20-the-sun-engine", go_with_the_flares, ignore_the_flares},
    };
    for (size_t i = 0; i < COUNT_OF(PLANS); i++) {
        if (!strcmp(PLANS[i].name, name)) {
            return &PLANS[i];
        }
    }
    return NULL;
}
