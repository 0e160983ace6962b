#include "support/command_match.h"

#include "level/level.h"
#include "rules/command/map.h"
#include "support/canvas.h"
#include "support/command_journal.h"

#include <stdlib.h>
#include <string.h>

int ticks_run;
int events_seen[COMMAND_EVENTS];
FILE *journal;

static uint8_t events_read;
static uint32_t random_state;

void seed_picks(unsigned seed) {
    random_state = seed;
}

int pick_below(int limit) {
    return (int)random_below(&random_state, limit);
}

void meadow(void) {
    command.level =
        (CommandLevel){.width = MAP_SIZE, .height = MAP_SIZE, .seed = 1, .options = MAP_NO_FOG};
    command.scenario = (CommandScenario){0};
    place_building(US, BUILDING_KEEP, 1, 1);
    place_building(THEM, BUILDING_KEEP, 29, 29);
}

void lay_terrain(Terrain terrain, int x, int y, int width, int height) {
    for (int row = y; row < MIN(y + height, MAP_SIZE); row++) {
        memset(&command.level.cells[row * MAP_SIZE + x], terrain, MIN(width, MAP_SIZE - x));
    }
}

static void place(int side, int what, int x, int y) {
    assert_true(command.level.placement_count < MAP_MAX_PLACEMENTS);
    command.level.placements[command.level.placement_count++] =
        (Placement){what | (side == THEM ? PLACE_SECOND_SIDE : 0), x, y};
}

void place_units(int side, UnitKind kind, int count, int x, int y) {
    while (count--) {
        place(side, kind, x, y);
    }
}

void place_building(int side, BuildingKind kind, int x, int y) {
    place(side, PLACE_BUILDING | kind, x, y);
}

void load_map(const char *path) {
    Level level;
    assert_true(level_read(path, &level));
    command.level = level.map;
    command.scenario = level.scenario;
}

void random_map(void) {
    meadow();
    command.level.seed = pick_below(256);
    command.level.options = pick_below(2) ? MAP_NO_FOG : 0;
    for (int side = 0; side < COMMAND_SIDES; side++) {
        place(side, PLACE_GOLD, 0, 8);
        place(side, PLACE_WOOD, 0, 4);
        place(side, PLACE_MANA, MANA_LIMIT, 0);
    }
    for (int patch = 0; patch < 40; patch++) {
        const Terrain terrain = 1 + pick_below(TERRAIN_KINDS - 1);
        const int x = pick_below(MAP_SIZE), y = pick_below(MAP_SIZE);
        const int width = 1 + pick_below(4);
        lay_terrain(terrain, x, y, width, 1 + pick_below(3));
    }
    lay_terrain(TERRAIN_GRASS, 0, 0, 4, 4);
    lay_terrain(TERRAIN_GRASS, 28, 28, 4, 4);
    for (int piece = 0; piece < 70; piece++) {
        const int x = pick_below(MAP_SIZE), y = pick_below(MAP_SIZE), side = piece % 2;
        if (piece < 14) {
            const BuildingKind kind =
                BUILDING_HOUSE + pick_below(PLAIN_BUILDING_KINDS - BUILDING_HOUSE);
            place_building(side, piece < 4 || kind == BUILDING_WALL ? BUILDING_MINE : kind, x, y);
        } else {
            place_units(side, piece % 4 < 2 ? UNIT_WORKER : 1 + pick_below(UNIT_KINDS - 1), 1, x,
                        y);
        }
    }
}

void begin_at_hour(int hour) {
    command.level.options |= MAP_SUN;
    place(US, PLACE_HOUR, hour, 0);
}

void lay_cable(int x, int y, int width, int height) {
    lay_terrain((Terrain)CELL_CABLE, x, y, width, height);
}

void electrify_at_random(void) {
    command.level.options |= MAP_POWER | MAP_SURGES | MAP_FLARES;
    for (int run = 0; run < 60; run++) {
        const int x = pick_below(MAP_SIZE), y = pick_below(MAP_SIZE), length = 1 + pick_below(12);
        lay_cable(x, y, run % 2 ? length : 1, run % 2 ? 1 : length);
    }
    // In place of some of the units.
    command.level.placement_count = 58;
    begin_at_hour(HOUR_DUSK + pick_below(256 - HOUR_DUSK));
    while (command.level.placement_count < MAP_MAX_PLACEMENTS) {
        static const BuildingKind KINDS[] = {BUILDING_MIRROR,  BUILDING_STEAM_PLANT,
                                             BUILDING_BATTERY, BUILDING_LAMP,
                                             BUILDING_LAMP,    BUILDING_TURRET};
        const BuildingKind kind = KINDS[pick_below(sizeof KINDS / sizeof *KINDS)];
        const int x = 4 + pick_below(MAP_SIZE - 8), y = pick_below(MAP_SIZE);
        lay_terrain(kind == BUILDING_STEAM_PLANT ? TERRAIN_VENT : TERRAIN_GRASS, x, y, 1, 1);
        place_building(pick_below(COMMAND_SIDES), kind, x, y);
    }
}

void record(JournalEntry entry, const void *data, size_t size) {
    if (journal) {
        fputc(entry, journal);
        fwrite(data, 1, size, journal);
    }
}

void begin_match(void) {
    record(JOURNAL_START, &command, COMMAND_SETUP_BYTES);
    command_start();
    ticks_run = 0;
    events_read = 0;
    memset(events_seen, 0, sizeof events_seen);
    select_kind(US, ALL_KINDS);
}

void set_stores(int side, int gold, int wood) {
    command.sides.gold_low[side] = gold % 256;
    command.sides.gold_high[side] = gold / 256;
    command.sides.wood_low[side] = wood % 256;
    command.sides.wood_high[side] = wood / 256;
}

uint8_t cell_at(int x, int y) {
    return command.level.cells[y * MAP_SIZE + x] & ~CELL_FLOODED;
}

bool is_open(int x, int y) {
    return x >= 0 && x < MAP_SIZE && y >= 0 && y < MAP_SIZE && IS_OPEN(cell_at(x, y));
}

int piece_at(int x, int y) {
    return cell_at(x, y) & CELL_IS_BUILDING ? BUILDING_PIECE(SLOT_OF(cell_at(x, y))) : NO_PIECE;
}

int count_units(int side, UnitKind kind) {
    int count = 0;
    for (int unit = side * UNITS_PER_SIDE; unit < (side + 1) * UNITS_PER_SIDE; unit++) {
        count += command.pieces.kind[unit] && (!kind || command.pieces.kind[unit] == kind);
    }
    return count;
}

int cells_from(int piece, int x, int y) {
    return MAX(abs(CELL_OF(command.pieces.x[piece]) - x),
               abs(CELL_OF(command.pieces.y[piece]) - y));
}

static void check_unit(int unit, int *miners, int *riders) {
    const int job = command.units.job[unit], target = command.units.target[unit];
    const bool is_inside = command.units.flags[unit] & UNIT_INSIDE;
    const bool may_tunnel = is_inside && job != JOB_MINE;

    assert_in_range(HEALTH(unit), 1, command_units[command.pieces.kind[unit]].health);
    assert_true(may_tunnel ||
                is_open(CELL_OF(command.pieces.x[unit]), CELL_OF(command.pieces.y[unit])));
    if (job == JOB_MINE) {
        miners[SLOT_OF(target)]++;
    } else if (job == JOB_RIDE) {
        assert_int_equal(command.pieces.kind[target], UNIT_CENTIPEDE);
        riders[target]++;
    }
    if (command.pieces.kind[unit] != UNIT_CENTIPEDE) {
        assert_int_equal(is_inside, job == JOB_MINE || job == JOB_RIDE);
    }
}

static void check_state(void) {
    int population[] = {count_units(US, ALL_KINDS), count_units(THEM, ALL_KINDS)};
    int housing[COMMAND_SIDES] = {0}, miners[BUILDING_SLOTS] = {0}, riders[MAX_UNITS] = {0};

    assert_int_equal(command.live_units, population[US] + population[THEM]);
    for (int unit = 0; unit < MAX_UNITS; unit++) {
        if (command.pieces.kind[unit]) {
            check_unit(unit, miners, riders);
        }
    }
    for (int unit = 0; unit < MAX_UNITS; unit++) {
        if (command.pieces.kind[unit] == UNIT_CENTIPEDE) {
            assert_true(riders[unit] <= CENTIPEDE_SEATS);
            assert_int_equal(!riders[unit], !(command.units.flags[unit] & UNIT_HAS_RIDERS));
        }
    }
    for (int piece = FIRST_WALL_PIECE; piece < MAX_PIECES; piece++) {
        const int cell =
            cell_at(CELL_OF(command.pieces.x[piece]), CELL_OF(command.pieces.y[piece]));
        assert_true(!command.pieces.kind[piece] ||
                    (cell & CELL_KIND_MASK) == TERRAIN_WALL + piece_side(piece));
    }
    for (int slot = 0; slot < BUILDING_SLOTS; slot++) {
        const BuildingInfo *info = &command_buildings[BUILDING_KIND(slot)];
        if (BUILDING_KIND(slot) == BUILDING_MINE) {
            assert_int_equal(command.buildings.progress[slot], miners[slot]);
            assert_true(miners[slot] <= MINE_CAPACITY);
        } else if (BUILDING_KIND(slot)) {
            assert_int_equal(piece_at(BUILDING_LEFT(slot), BUILDING_TOP(slot)),
                             BUILDING_PIECE(slot));
            assert_in_range(command.pieces.health[BUILDING_PIECE(slot)], 1, info->health);
            housing[SIDE_OF(slot)] +=
                command.buildings.stage[slot] == STAGE_FINISHED ? info->housing : 0;
            for (int queue = command.buildings.queue[slot]; queue; queue >>= QUEUE_ENTRY_BITS) {
                population[SIDE_OF(slot)]++;
            }
        }
    }
    for (int side = 0; side < COMMAND_SIDES; side++) {
        assert_int_equal(command.sides.population[side], population[side]);
        assert_int_equal(command.sides.housing[side], housing[side]);
        assert_true(population[side] <= UNITS_PER_SIDE);
        assert_true(command.sides.mana[side] <= MANA_LIMIT);
        assert_true(MAX(COMMAND_GOLD(side), COMMAND_WOOD(side)) <= STORE_LIMIT);
    }
}

void run_slices(int count) {
    while (count--) {
        command_slice();
        record(JOURNAL_SLICE, "", 0);
        for (; events_read != command.events.written; events_read++) {
            events_seen[command.events.kind[events_read % COMMAND_EVENT_RING]]++;
        }
        if (command.slice == 0) {
            ticks_run++;
            check_state();
            record(JOURNAL_STATE, &command, sizeof command);
        }
    }
}

void run_ticks(int count) {
    run_slices(count * SLICES_PER_TICK);
}

void select_kind(int side, UnitKind kind) {
    command_order.side = side;
    command_order.unit_count = 0;
    for (int unit = side * UNITS_PER_SIDE; unit < (side + 1) * UNITS_PER_SIDE; unit++) {
        if (command.pieces.kind[unit] && (!kind || command.pieces.kind[unit] == kind)) {
            command_order.units[command_order.unit_count++] = unit;
        }
    }
}

void select_units(int first, int count) {
    command_order.side = SIDE_OF(first);
    command_order.unit_count = count;
    for (int i = 0; i < count; i++) {
        command_order.units[i] = first + i;
    }
}

int give_order(void) {
    const CommandState before = command;
    const uint8_t foretold = command_check_order();

    assert_memory_equal(&before, &command, sizeof command);
    assert_int_equal(command_give_order(), foretold);
    if (foretold != ORDER_ACCEPTED) {
        assert_memory_equal(&before, &command, sizeof command);
    }
    record(JOURNAL_ORDER, &command_order, sizeof command_order);
    if (journal) {
        fputc(foretold, journal);
    }
    return foretold;
}

int order_at(OrderKind kind, int x, int y) {
    command_order.kind = kind;
    command_order.x = x;
    command_order.y = y;
    return give_order();
}

int order_on(OrderKind kind, int piece) {
    command_order.kind = kind;
    command_order.piece = piece;
    return give_order();
}

int order_place(BuildingKind kind, int x, int y) {
    command_order.what = kind;
    return order_at(ORDER_PLACE, x, y);
}

int order_train(int building, UnitKind kind) {
    command_order.what = kind;
    return order_on(ORDER_TRAIN, building);
}

int order_rally(int building, int x, int y) {
    command_order.piece = building;
    return order_at(ORDER_RALLY, x, y);
}

// A piece that such an order might well name.
static int likely_piece(OrderKind kind, int side) {
    for (int tries = 0; tries < 100 && (kind == ORDER_BOARD || kind == ORDER_REPAIR); tries++) {
        const int piece = pick_below(MAX_PIECES), found = command.pieces.kind[piece];
        if (kind == ORDER_BOARD
                ? piece < MAX_UNITS && found == UNIT_CENTIPEDE
                : piece >= MAX_UNITS && HEALTH(piece) < command_buildings[found].health) {
            return piece;
        }
    }
    return kind == ORDER_ATTACK ? pick_below(MAX_PIECES)
                                : BUILDING_PIECE(side * SECOND_SIDE_BIT + pick_below(8));
}

int order_at_random(void) {
    const int side = pick_below(COMMAND_SIDES), first = pick_below(UNITS_PER_SIDE);
    const bool has_power = command.level.options & MAP_POWER;
    const OrderKind kind = pick_below(has_power ? ORDER_KINDS : ORDER_CUT);
    int x = pick_below(MAP_SIZE), y = pick_below(MAP_SIZE);

    select_units(side * UNITS_PER_SIDE + first, MIN(pick_below(10), UNITS_PER_SIDE - first));
    command_order.what = pick_below(kind == ORDER_CAST    ? SPELLS
                                    : kind == ORDER_TRAIN ? UNIT_KINDS
                                    : has_power           ? MAP_BUILDING_KINDS
                                                          : PLAIN_BUILDING_KINDS);
    command_order.piece = likely_piece(kind, side);
    const bool is_plant = kind == ORDER_PLACE && command_order.what == BUILDING_STEAM_PLANT;
    if (kind == ORDER_HARVEST || kind == ORDER_BREACH || kind == ORDER_CUT || is_plant) {
        const int wanted = kind == ORDER_BREACH ? (TERRAIN_WALL + !side) | CELL_NOTICED
                           : kind == ORDER_CUT  ? CELL_CABLE
                           : is_plant           ? TERRAIN_VENT
                           : pick_below(2)      ? TERRAIN_BAMBOO
                                                : CELL_IS_BUILDING | FIRST_MINE_SLOT;
        for (int tries = 0; tries < MAP_CELLS && cell_at(x, y) != wanted; tries++) {
            x = pick_below(MAP_SIZE);
            y = pick_below(MAP_SIZE);
        }
    }
    command_order.kind = kind;
    command_order.x = x;
    command_order.y = y;
    if (!pick_below(8)) {
        const size_t byte = pick_below(offsetof(CommandOrder, units) + 2);
        ((uint8_t *)&command_order)[byte] = pick_below(256);
    }
    return give_order();
}
