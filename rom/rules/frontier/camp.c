#include "rules/frontier/camp.h"

#include "rules/frontier/land/chunks.h"
#include "rules/frontier/land/land.h"
#include "rules/frontier/land/ripple.h"
#include "rules/frontier/men.h"
#include "rules/frontier/things.h"

#define PLOTS 8
#define PLOT_PIECE(plot) ((uint8_t)(CAMP_KEEP + 1 + (plot)))
#define AT_THE_GATE 6 // see walk_to_focus
#define WORK_LOOK 12

// Besides its Keep. A camp of strength n has the first PLOTS_USED[n].
static const uint8_t PLOT_KINDS[PLOTS] = {BUILDING_TENT,    BUILDING_MIRROR, BUILDING_TURRET,
                                          BUILDING_TENT,    BUILDING_MIRROR, BUILDING_TURRET,
                                          BUILDING_BATTERY, BUILDING_BATTERY};
static const uint8_t PLOT_X[PLOTS] = {6, 1, 2, 1, 6, 5, 1, 6};
static const uint8_t PLOT_Y[PLOTS] = {5, 5, 5, 2, 2, 2, 6, 1};
static const uint8_t PLOTS_USED[MOST_CAMP_STRENGTH + 1] = {3, 4, 6, 7, 8, 8, 8, 8};

// A raider is one of four of these, from its camp's strength on.
static const uint8_t RAIDER_KINDS[MOST_CAMP_STRENGTH + 4] = {
    UNIT_SPEARMAN, UNIT_RIFLEMAN, UNIT_SPEARMAN, UNIT_SPEARMAN, UNIT_RIFLEMAN, UNIT_CANNON,
    UNIT_SPEARMAN, UNIT_TANK,     UNIT_RIFLEMAN, UNIT_CANNON,   UNIT_TANK};

static uint8_t piece;

static void focus_in_camp(uint8_t x, uint8_t y) {
    focus.x = MIDDLE_OF((uint8_t)(CAMP_X - EXPEDITION.origin.x + x));
    focus.y = MIDDLE_OF((uint8_t)(CAMP_Y - EXPEDITION.origin.y + y));
}

// Leaves plane_at on its first row.
static uint8_t entry_of_camp(void) {
    focus_in_camp(0, 0);
    look_here();
    return CHUNKS.entry[CHUNK_OF(plane_at)];
}

static uint8_t is_uncovered(void) {
    spend(WORK_LOOK);
    if (entry_of_camp() >= DETAILED_CHUNKS) {
        return 0;
    }
    while (PLANE_OPENED[plane_at] == UINT8_MAX) {
        if (!(++plane_at & (CHUNK_SIZE - 1))) {
            return 1;
        }
    }
    return 0;
}

// A camp in settled land is no more.
static void settle(void) {
    piece = entry_of_camp();
    CHUNKS.entry[CHUNK_OF(plane_at)] = CHUNK_SETTLED;
    ledger_settle_chunk(piece);
}

static uint8_t blocks_from_home(uint8_t block) {
    return block < HOME_BLOCK ? (uint8_t)(HOME_BLOCK - block) : (uint8_t)(block - HOME_BLOCK);
}

static void levy(void) {
    if (count_soldiers() < MOST_LEVIED) {
        enlist(roll() & 1 ? UNIT_SPEARMAN : UNIT_RIFLEMAN);
    }
}

static void meet_camp(void) {
    CAMP.block_x = spot.block_x;
    CAMP.block_y = spot.block_y;
    CAMP.strength = blocks_from_home(spot.block_x);
    piece = blocks_from_home(spot.block_y);
    if (piece > CAMP.strength) {
        CAMP.strength = piece;
    }
    // The first is mild if it is near home, or came unasked.
    if (!(EXPEDITION.feats & FEAT_MET_CAMP) &&
        (CAMP.strength == 1 || COMMAND_SECONDS >= FIRST_CAMP_SECONDS)) {
        CAMP.strength = 0;
    }
    if (CAMP.strength > MOST_CAMP_STRENGTH) {
        CAMP.strength = MOST_CAMP_STRENGTH;
    }
    CAMP.health = command_buildings[BUILDING_KEEP].health;
    CAMP.ruins = (uint8_t)(UINT8_MAX << PLOTS_USED[CAMP.strength]);
    CAMP.raiders = (uint8_t)CAMP_GARRISON(CAMP.strength);
    CAMP.raid_beats = CAMP.levy_beats = 0;
    for (piece = count_soldiers(); piece < FIRST_LEVY; ++piece) {
        levy();
    }
    EXPEDITION.feats |= FEAT_MET_CAMP;
    report_here(FRONTIER_EVENT_CAMP_FOUND);
}

static void wake(void) {
    focus_in_camp(SITE_INSET, SITE_INSET);
    if (!put_up(CAMP_KEEP, BUILDING_KEEP)) {
        settle(); // a power cut came between its fall and the record of that
        return;
    }
    focus_on(CAMP_KEEP);
    spot_from_focus();
    if (!CAMP.health || spot.block_x != CAMP.block_x || spot.block_y != CAMP.block_y) {
        meet_camp();
    }
    command.pieces.health[CAMP_KEEP] = CAMP.health;
    CAMP.phase = CAMP_AT_WAR;
    CAMP.next = 0;
    COLONY.gate_phase = GATE_UNKNOWN;
}

static void put_up_plot(void) {
    piece = CAMP.next++;
    if (!(CAMP.ruins & plane_bits[piece])) {
        focus_in_camp(PLOT_X[piece], PLOT_Y[piece]);
        put_up(PLOT_PIECE(piece), PLOT_KINDS[piece]);
    }
}

static uint8_t has_room_for_spoils(void) {
    return COLONY.buildings < MOST_SPOILS && !check_room_for(BUILDING_TENT);
}

// The actor's place goes to the first side, if it can keep another such building.
static void replace_with(uint8_t kind) {
    focus_on_actor();
    centre_focus();
    if (has_room_for_spoils() && put_up(free_building(0), kind)) {
        focus_on_actor();
        spot_from_focus();
        add_thing(kind);
    }
}

// A tent is left where it stood.
static void strike_old_keep(void) {
    if (command.sides.keep[0] != NO_PIECE) {
        act_as(command.sides.keep[0]);
        remove_building();
        replace_with(BUILDING_TENT);
    } else if (has_room_for_spoils()) {
        spot = EXPEDITION.keep;
        add_thing(BUILDING_TENT);
    }
    command.sides.keep[0] = NO_PIECE;
}

static void move_keep(void) {
    focus_in_camp(SITE_INSET, SITE_INSET);
    spot_from_focus();
    EXPEDITION.keep = spot;
    EXPEDITION.keep_health = command_buildings[BUILDING_KEEP].health;
    if (EXPEDITION.camps != UINT8_MAX) {
        ++EXPEDITION.camps;
    }
    wake_keep();
}

static void carry_off_loot(void) {
    for (piece = CAMP.strength + 2; piece; --piece) {
        earn_gold(LOOT);
    }
    count_up(EXPEDITION.score, (uint16_t)(SCORE_CAMP + COUNT_BASE * CAMP.strength));
    focus_in_camp(SITE_INSET + 1, SITE_INSET + 1);
    report_here(FRONTIER_EVENT_CAMP_TAKEN);
}

// In steps, for each is a slice's work.
enum {
    FALL_OLD_KEEP,
    FALL_NEW_KEEP,
    FALL_RECORD,
    FALL_LOOT,
    FALL_PLOTS
};

static void fall(void) {
    spend(SLICE_BUDGET);
    piece = CAMP.next++;
    if (piece == FALL_OLD_KEEP) {
        strike_old_keep();
    } else if (piece == FALL_NEW_KEEP) {
        move_keep();
    } else if (piece == FALL_RECORD) {
        ledger_write_expedition(0);
        settle();
    } else if (piece == FALL_LOOT) {
        carry_off_loot();
    } else if (piece == FALL_PLOTS + PLOTS) {
        CAMP.phase = CAMP_ASLEEP;
    } else {
        act_as(PLOT_PIECE(piece - FALL_PLOTS));
        if (actor.kind) {
            remove_building();
            replace_with(actor.kind);
        }
    }
}

static void raid(void) {
    if (CAMP.lull) {
        return;
    }
    CAMP.lull = BEATS_BETWEEN_RAIDS;
    withdraw(piece);
    report_here(FRONTIER_EVENT_RAID);
    if (EXPEDITION.keep_health > RAID_DAMAGE) {
        EXPEDITION.keep_health -= RAID_DAMAGE;
    } else {
        EXPEDITION.keep_health = 0;
        command.outcome = COMMAND_LOST;
    }
}

static void lead_raider(void) {
    if (command.units.job[piece] != JOB_GUARD || command.units.target[piece] != NO_PIECE) {
        return;
    }
    if (command.sides.keep[0] != NO_PIECE) {
        focus_on(command.sides.keep[0]);
        advance(piece);
    } else if (COLONY.gate_phase == GATE_KNOWN) {
        act_as(piece);
        focus.x = COLONY.gate_x;
        focus.y = COLONY.gate_y;
        if (walk_to_focus() <= AT_THE_GATE) {
            raid();
        } else {
            advance(piece);
        }
    }
}

// With their camp gone they join the victor. With it and the Keep asleep they go back to it.
static void look_to_raider(void) {
    if (!command.pieces.kind[piece]) {
        return;
    }
    if (CAMP.phase == CAMP_AT_WAR || (CAMP.health && command.sides.keep[0] != NO_PIECE)) {
        lead_raider();
    } else if (CAMP.health) {
        send_to_reserve(piece);
    } else {
        enlist(command.pieces.kind[piece]);
        focus_on(piece);
        withdraw(piece);
        report_here(FRONTIER_EVENT_ARRIVAL);
    }
}

static void send_out_raider(void) {
    piece = RAIDER_KINDS[CAMP.strength + (roll() & 3)];
    if (focus_on_exit(CAMP_KEEP) && add_unit(1, piece)) {
        spend(WORK_UPHEAVAL);
        ++command.sides.population[1];
        --CAMP.raiders;
    }
}

static void wage_war(void) {
    if (!command.pieces.kind[CAMP_KEEP]) {
        CAMP.phase = CAMP_FALLING;
        CAMP.next = CAMP.health = CAMP.raiders = 0;
    } else if (CAMP.next < PLOTS) {
        put_up_plot();
    } else if (CAMP.raiders && !(command.tick & 3)) {
        send_out_raider();
    }
}

void camp_tick(void) {
    if (CAMP.phase == CAMP_AT_WAR) {
        wage_war();
    } else if (CAMP.phase == CAMP_FALLING) {
        fall();
    } else if (!(command.tick & 3) && !CAMP.road_x && is_uncovered()) {
        wake();
    }
    if (command.sides.population[1]) {
        piece = SECOND_SIDE_BIT | (uint8_t)((command.tick * 2) & (UNITS_PER_SIDE - 1));
        look_to_raider();
        piece = SECOND_SIDE_BIT | (uint8_t)((command.tick * 2 + 1) & (UNITS_PER_SIDE - 1));
        look_to_raider();
    }
}

void camp_turn(void) {
    if (CAMP.phase != CAMP_AT_WAR) {
        return;
    }
    if (++CAMP.raid_beats >= RAID_BEATS(CAMP.strength)) {
        CAMP.raid_beats = 0;
        if (command.sides.population[1] + CAMP.raiders < MOST_RAIDERS(CAMP.strength)) {
            ++CAMP.raiders;
        }
    }
    if (++CAMP.levy_beats >=
        (count_soldiers() < command.sides.population[1] ? URGENT_LEVY_BEATS : LEVY_BEATS)) {
        CAMP.levy_beats = 0;
        levy();
    }
    if (CAMP.lull) {
        --CAMP.lull;
    }
}

uint8_t put_camp_to_sleep(void) {
    focus_in_camp(0, 0);
    if (!focus_is_in_band()) {
        return 0;
    }
    if (CAMP.phase == CAMP_AT_WAR) {
        CAMP.phase = CAMP_ASLEEP;
        // One that falls at the last moment is left a sliver, to be taken next time.
        CAMP.health = command.pieces.health[CAMP_KEEP] | 1;
        for (piece = 0; piece < CAMP.next; ++piece) {
            if (!command.pieces.kind[PLOT_PIECE(piece)]) {
                CAMP.ruins |= plane_bits[piece];
            }
        }
    }
    for (piece = CAMP_KEEP; piece < PLOT_PIECE(PLOTS); ++piece) {
        if (command.pieces.kind[piece]) {
            act_as(piece);
            remove_building();
            return 1;
        }
    }
    return 0;
}

static uint8_t cell_towards(uint8_t from, uint8_t to) {
    return from < to ? (uint8_t)(from + PACES_PER_CELL) : (uint8_t)(from - PACES_PER_CELL);
}

void cut_road(void) {
    if (!CAMP.road_x) {
        if ((EXPEDITION.feats & FEAT_MET_CAMP) || COMMAND_SECONDS < FIRST_CAMP_SECONDS ||
            !command.live_units || entry_of_camp() == CHUNK_SETTLED) {
            return;
        }
        focus_in_camp(SITE_INSET, SITE_INSET);
    } else {
        spot = EXPEDITION.keep;
        focus_on_spot();
        if (focus.x != CAMP.road_x) {
            focus.x = cell_towards(CAMP.road_x, focus.x);
            focus.y = CAMP.road_y;
        } else if (focus.y != CAMP.road_y) {
            focus.y = cell_towards(CAMP.road_y, focus.y);
        } else {
            CAMP.road_x = 0;
            return;
        }
    }
    spend(2 * WORK_LOOK);
    CAMP.road_x = focus.x;
    CAMP.road_y = focus.y;
    if (IS_COVERED(look_here())) {
        ask_to_open(CELL_SAPPED);
    }
}
