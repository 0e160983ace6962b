// What must hold after every step, whatever the room and the pad.
#include "rules/siege_chance.h"
#include "rules/siege_scene.h"

#include "rules/siege/essence.h"
#include "rules/siege/sapper.h"

#include <stdbool.h>
#include <stdlib.h>

enum {
    ROOMS = 800,
    STEPS = 600
};

static uint16_t seed;
static int step;

#define REQUIRE(condition)                                                                         \
    if (!(condition))                                                                              \
    fail_msg("seed %u, step %d: %s", seed, step, #condition)

// Calls `check` with the state before each step.
static void play_random_rooms(void (*check)(const SiegeState *before)) {
    memset(heard, 0, sizeof heard);
    for (seed = 1; seed <= ROOMS; seed++) {
        start_random_room(seed);
        for (step = 0; step < STEPS && siege.phase <= PHASE_PLAYING; step++) {
            const SiegeState before = siege;
            hold(random_pad(), 1);
            check(&before);
        }
    }
    // The pads must have brought about everything there is.
    for (int event = 0; event < SIEGE_EVENT_KINDS; event++)
        assert_int_not_equal(heard[event], 0);
}

static bool is_open(int x, int y) {
    const uint8_t contents = siege.room.cells[SIEGE_CELL(x / SIEGE_CELL_SIZE, y / SIEGE_CELL_SIZE)];
    return !(siege_cell_flags[SIEGE_KIND(contents)] & CELL_IS_SOLID);
}

static void check_figures(const SiegeState *before) {
    const int last_y = (SIEGE_ROWS - 1) * SIEGE_CELL_SIZE, feet = siege.y + SIEGE_CELL_SIZE - 1;
    REQUIRE(siege.x <= LAST_X && siege.y <= last_y);
    REQUIRE(abs(siege.x - before->x) < SIEGE_CELL_SIZE);
    REQUIRE(abs(siege.y - before->y) < SIEGE_CELL_SIZE);
    if (siege.death != DEATH_CRUSHED) {
        REQUIRE(is_open(SAPPER_LEFT, siege.y) && is_open(SAPPER_RIGHT, siege.y));
        REQUIRE(is_open(SAPPER_LEFT, feet) && is_open(SAPPER_RIGHT, feet));
    }
    for (int i = 0; i < siege.room.defender_count; i++) {
        const int x = siege.defender_x[i], y = siege.defender_y[i];
        REQUIRE(x <= LAST_X && y <= last_y && siege.defender_mark_x[i] <= LAST_X);
        REQUIRE(!siege.defender_doing[i] || is_open(x + HALF_CELL, y + HALF_CELL));
    }
}

TEST(nobody_leaves_the_room_or_is_ever_in_a_wall) {
    play_random_rooms(check_figures);
}

static int count(const SiegeState *game, uint8_t kind) {
    int total = 0;
    for (int cell = 0; cell < SIEGE_CELLS; cell++)
        total += SIEGE_KIND(game->room.cells[cell]) == kind;
    return total;
}

// All that is carried or could yet be harvested; masonry may become rubble.
static int stock(const SiegeState *game, uint8_t material) {
    int total = game->room.carry[material];
    for (int cell = 0; cell < SIEGE_CELLS; cell++) {
        const uint8_t kind = SIEGE_KIND(game->room.cells[cell]);
        const bool stone = kind == CELL_MASONRY || kind == CELL_SHAKING || kind == CELL_FALLING;
        total += material == (stone ? MATERIAL_EARTH : siege_cell_material[kind]);
    }
    return total;
}

static void check_stock(const SiegeState *before) {
    if (siege.next_change == before->next_change) {
        REQUIRE(!memcmp(siege.room.carry, before->room.carry, SIEGE_MATERIALS));
        return;
    }
    for (uint8_t material = 0; material < SIEGE_MATERIALS; material++) {
        REQUIRE(stock(&siege, material) <= stock(before, material));
        REQUIRE(siege.room.carry[material] <= SIEGE_CARRY_LIMIT);
    }
    REQUIRE(siege.prizes_left == count(&siege, CELL_PRIZE) + count(&siege, CELL_BURIED_PRIZE));
    REQUIRE(siege.targets_left == count(&siege, CELL_TARGET));
    REQUIRE(siege.fuse_laid == count(&siege, CELL_FUSE) + count(&siege, CELL_LIT_FUSE));
    REQUIRE(siege.fuse_laid <= SIEGE_FUSE_LIMIT);
}

TEST(material_is_never_created_and_the_counts_stay_true) {
    play_random_rooms(check_stock);
}

static void check_reports(const SiegeState *before) {
    SiegeRoom redrawn = before->room;
    int changes = 0;
    for (int i = before->next_change; i != siege.next_change; i = (i + 1) % SIEGE_CHANGE_RING) {
        redrawn.cells[siege.changed_cell[i]] = siege.room.cells[siege.changed_cell[i]];
        changes++;
    }
    for (int cell = 0; cell < SIEGE_CELLS; cell++)
        REQUIRE(SIEGE_KIND(redrawn.cells[cell]) == SIEGE_KIND(siege.room.cells[cell]));
    REQUIRE(2 * changes < SIEGE_CHANGE_RING);
    const int events = (siege.next_event - before->next_event) & (SIEGE_EVENT_RING - 1);
    REQUIRE(2 * events < SIEGE_EVENT_RING);
}

TEST(every_change_is_reported_and_two_steps_fit_the_rings) {
    play_random_rooms(check_reports);
}

static void check_warnings(const SiegeState *before) {
    for (int i = 0; i < siege.room.defender_count; i++) {
        const uint8_t was = before->defender_doing[i], is = siege.defender_doing[i];
        if (is == was)
            continue;
        REQUIRE(is != DEFENDER_FIRING || was == DEFENDER_AIMING);
        REQUIRE(is != DEFENDER_STRIKING || was == DEFENDER_WINDING_UP);
        REQUIRE(was != DEFENDER_WATCHING || (is != DEFENDER_WALKING && is != DEFENDER_WINDING_UP));
    }
}

TEST(a_defender_gives_warning_before_he_acts) {
    play_random_rooms(check_warnings);
}

// Walks every path from a source, keeping the most reach that is left at each cell.
static void shine(int column, int row, int reach, int *left) {
    if (column < 0 || column >= SIEGE_COLUMNS || row < 0 || row >= SIEGE_ROWS)
        return;
    const uint8_t cell = SIEGE_CELL(column, row);
    if (left[cell] >= reach)
        return;
    left[cell] = reach;
    if (reach <= SIEGE_LIGHT_REACH && !is_open(column * SIEGE_CELL_SIZE, row * SIEGE_CELL_SIZE))
        return;
    shine(column - 1, row, reach - 1, left);
    shine(column + 1, row, reach - 1, left);
    shine(column, row - 1, reach - 1, left);
    shine(column, row + 1, reach - 1, left);
}

static int lights_checked;

static void check_light(const SiegeState *before) {
    if (siege.relights == before->relights || siege.light_is_stale)
        return;
    int left[SIEGE_CELLS] = {0};
    for (int cell = 0; cell < SIEGE_CELLS; cell++) {
        const uint8_t kind = SIEGE_KIND(siege.room.cells[cell]);
        const int source = SIEGE_LIGHT_REACH + 1;
        if (kind == CELL_LANTERN || kind == CELL_LIT_FUSE || kind == CELL_LIT_KEG)
            shine(SIEGE_COLUMN(cell), SIEGE_ROW(cell), source, left);
    }
    // A flash has its own test.
    for (uint8_t cell = 0; cell < SIEGE_CELLS && !siege.flash_steps; cell++)
        REQUIRE(siege_light_level(cell) ==
                (left[cell] < SIEGE_BRIGHTEST ? left[cell] : SIEGE_BRIGHTEST));
    lights_checked += !siege.flash_steps;
}

TEST(light_at_rest_is_the_distance_by_the_shortest_path) {
    play_random_rooms(check_light);
    assert_true(lights_checked > ROOMS);
}

static void check_essence(const SiegeState *before) {
    const SiegeState after = siege;
    if (step % 8 || after.phase != PHASE_PLAYING)
        return;
    SiegeState expected = after;
    siege_essence(&expected);
    siege = *before;
    siege_essence(&siege);
    siege_step(after.held);
    siege_essence(&siege);
    REQUIRE(!memcmp(&siege, &expected, sizeof siege));
    siege = after;
}

TEST(a_state_and_its_essence_have_one_future) {
    play_random_rooms(check_essence);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_defender_gives_warning_before_he_acts),
        cmocka_unit_test(light_at_rest_is_the_distance_by_the_shortest_path),
        cmocka_unit_test(a_state_and_its_essence_have_one_future),
        cmocka_unit_test(nobody_leaves_the_room_or_is_ever_in_a_wall),
        cmocka_unit_test(material_is_never_created_and_the_counts_stay_true),
        cmocka_unit_test(every_change_is_reported_and_two_steps_fit_the_rings),
    };
    return cmocka_run_group_tests_name("Siege properties", tests, NULL, NULL);
}
