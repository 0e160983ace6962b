// The solver's moves against the pad itself: on seeded random ground, the moves must reach nearly
// every cell where some run of buttons, however exact, can stand the sapper. A failed search is
// only worth as much as this.
#include "support/run.h"

#include "buttons.h"
#include "play/search.h"
#include "play/table.h"
#include "rules/siege/sapper.h"

#include <stdlib.h>

enum {
    ROOMS = 30,
    LEAST_PERCENT = 97,
    WIDTH = 8,
    HEIGHT = 7,
};

// All of the state that moving can change, where nothing else stirs.
typedef struct {
    uint8_t x, y, stance, arc, grace, stride;
} Body;

static SiegeRoom random_ground(unsigned seed) {
    static const uint8_t KINDS[] = {CELL_BEDROCK, CELL_BEDROCK, CELL_BEDROCK, CELL_BEDROCK,
                                    CELL_BEDROCK, CELL_LADDER,  CELL_SPIKES,  [24] = CELL_AIR};
    SiegeRoom room = {.start = SIEGE_CELL(rand_r(&seed) % WIDTH, 1 + rand_r(&seed) % 2)};
    for (uint8_t cell = 0; cell < SIEGE_CELLS; cell++) {
        const bool inside = SIEGE_COLUMN(cell) < WIDTH && SIEGE_ROW(cell) < HEIGHT;
        room.cells[cell] = inside ? KINDS[(size_t)rand_r(&seed) % COUNT_OF(KINDS)] : CELL_BEDROCK;
    }
    for (uint8_t cell = 0; cell < SIEGE_CELLS; cell++) {
        if (room.cells[cell] == CELL_SPIKES) {
            room.cells[BELOW(cell)] = CELL_BEDROCK;
        }
    }
    room.cells[room.start] = CELL_AIR;
    room.cells[BELOW(room.start)] = CELL_BEDROCK;
    return room;
}

static void add_body_if_new(Bytes *bodies, Table *seen) {
    const bool flies = siege.stance == STANCE_AIR;
    const Body body = {siege.x,
                       siege.y,
                       siege.stance,
                       flies ? siege.arc : 0,
                       flies ? siege.grace : 0,
                       siege.stride & LONG_STRIDE_MASK};
    if (!(*table_at(seen, hash_bytes(&body, sizeof body)))++) {
        bytes_append(bodies, &body, sizeof body);
    }
}

static void take_body(Body body) {
    siege.phase = PHASE_PLAYING;
    siege.x = body.x;
    siege.y = body.y;
    siege.stance = body.stance;
    siege.arc = body.arc;
    siege.grace = body.grace;
    siege.stride = body.stride;
    siege.held = siege.jump_wish = 0;
}

static void find_every_stand(const SiegeRoom *room, bool stands[SIEGE_CELLS]) {
    static const uint8_t PADS[] = {
        0,           BUTTON_LEFT, BUTTON_RIGHT,           BUTTON_UP,
        BUTTON_DOWN, BUTTON_A,    BUTTON_A | BUTTON_LEFT, BUTTON_A | BUTTON_RIGHT};
    Bytes bodies = {0};
    Table seen = {0};
    play_start(room);
    add_body_if_new(&bodies, &seen);
    for (size_t next = 0; next < bodies.size / sizeof(Body); next++) {
        const Body body = ((const Body *)bodies.data)[next];
        if (body.stance != STANCE_AIR && !((body.x | body.y) & WITHIN_CELL)) {
            stands[body.y | body.x / SIEGE_CELL_SIZE] = true;
        }
        for (size_t i = 0; i < COUNT_OF(PADS); i++) {
            take_body(body);
            siege_step(PADS[i]);
            if (siege.phase == PHASE_PLAYING) {
                add_body_if_new(&bodies, &seen);
            }
        }
    }
    free(bodies.data);
    free(seen.slots);
}

static bool always(size_t states, void *context) {
    return true;
}

static bool moves_reach(SiegeRoom room, uint8_t cell) {
    room.cells[cell] = CELL_EXIT;
    const Brief brief = {.without = VERB_BIT(VERB_DIG),
                         .states = SIZE_MAX,
                         .megabytes = SIZE_MAX,
                         .has_time = always};
    const Outcome outcome = search_room(&room, &brief);
    free(outcome.solution.pads.data);
    return outcome.ending == ENDED_BY_WIN;
}

TEST(the_moves_go_nearly_wherever_the_pad_can) {
    size_t tried = 0, reached = 0;
    for (unsigned seed = 1; seed <= ROOMS; seed++) {
        const SiegeRoom room = random_ground(seed);
        bool stands[SIEGE_CELLS] = {false};
        find_every_stand(&room, stands);
        for (uint8_t cell = 0; cell < SIEGE_CELLS; cell++) {
            if (stands[cell] && room.cells[cell] == CELL_AIR && cell != room.start) {
                tried++;
                reached += moves_reach(room, cell);
            }
        }
    }
    print_message("the moves reach %zu of %zu cells\n", reached, tried);
    assert_true(tried > ROOMS);
    assert_true(100 * reached >= LEAST_PERCENT * tried);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_moves_go_nearly_wherever_the_pad_can)};
    return cmocka_run_group_tests_name("The solver's moves", tests, NULL, NULL);
}
