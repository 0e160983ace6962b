// Counts the cycles of each cartridge's own sound driver, through every song in every region.
#include "console/console.h"
#include "io/input.h"
#include "music/tuning.h"
#include "rom/labels.h"
#include "support/run.h"
#include "support/shipped_score.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    CYCLE_LIMIT = 2000,
    CALL_CYCLES = 6,
    HEADER_SIZE = 16,
    BANK_SIZE = 0x2000,
    WINDOW_SIZE = 2 * BANK_SIZE,
    WINDOW = 0x8000,
    NOWHERE = 0x4000, // an address that the driver never runs
    FRAMES_PAST_THE_LOOP = 120,
    HEAVY_FRAMES_TRIED = 8,
};

typedef enum {
    INIT,
    UPDATE,
    PLAY_SONG,
    PLAY_EFFECT,
    REGION,
    SONG_COUNT,
    EFFECT_COUNT,
    PERIOD_STARTS,
    LABEL_COUNT
} Label;

// All that the driver keeps from frame to frame.
typedef struct {
    uint8_t ram[sizeof((Console *)NULL)->ram];
    unsigned cycles; // of the frame that follows, with no effect
} Moment;

static Console console;
static uint16_t labels[LABEL_COUNT];

static unsigned call(Label routine, unsigned argument) {
    const uint64_t before = console.cpu.cycles;
    console.cpu.pc = NOWHERE;
    console.cpu.a = (uint8_t)argument;
    cpu_call(&console, labels[routine]);
    while (console.cpu.pc != NOWHERE && !console.cpu.jammed) {
        cpu_step(&console);
    }
    assert_false(console.cpu.jammed);
    return (unsigned)(console.cpu.cycles - before) + CALL_CYCLES;
}

// Either board is 16 KB that switch and 16 KB that do not. The driver's bank has its periods.
static void insert(const Bytes *cartridge) {
    static const uint8_t STARTS[REGION_COUNT] = {0, PITCH_COUNT, 2 * PITCH_COUNT};
    console = (Console){.program = cartridge->data + HEADER_SIZE,
                        .program_banks = (cartridge->size - HEADER_SIZE) / BANK_SIZE};
    size_t bank = 0;
    while (memcmp(console.program + bank * BANK_SIZE + labels[PERIOD_STARTS] - WINDOW, STARTS,
                  sizeof STARTS) != 0) {
        bank += WINDOW_SIZE / BANK_SIZE;
        assert_true(bank < console.program_banks);
    }
    console.mapper.program_banks[0] = (uint8_t)bank;
    console.mapper.program_banks[1] = (uint8_t)(bank + 1);
}

static unsigned frames_of_longest_song(Region region) {
    const Score *score = shipped_score();
    double seconds = 0;
    for (const Song *song = score->songs; song < score->songs + score->song_count; song++) {
        seconds = MAX(seconds, song_seconds(song, song->intro_length + song->loop_length));
    }
    return (unsigned)(seconds * (region == NTSC ? 60 : 50)) + FRAMES_PAST_THE_LOOP;
}

static void keep_if_heavy(Moment *heaviest, const Moment *moment) {
    Moment *lightest = heaviest;
    for (size_t i = 1; i < HEAVY_FRAMES_TRIED; i++) {
        lightest = heaviest[i].cycles < lightest->cycles ? &heaviest[i] : lightest;
    }
    if (moment->cycles > lightest->cycles) {
        *lightest = *moment;
    }
}

typedef struct {
    unsigned alone, with_effect, with_all;
    double total, frames;
} Costs;

// Starts each effect in the heavy frame, and then one on every channel at once.
static void try_effects(const Moment *moment, Costs *costs) {
    for (unsigned effect = 1; effect <= labels[EFFECT_COUNT]; effect++) {
        memcpy(console.ram, moment->ram, sizeof console.ram);
        call(PLAY_EFFECT, effect);
        const unsigned cycles = call(UPDATE, 0);
        costs->with_effect = MAX(costs->with_effect, cycles);
    }
    memcpy(console.ram, moment->ram, sizeof console.ram);
    for (unsigned effect = 1; effect <= labels[EFFECT_COUNT]; effect++) {
        call(PLAY_EFFECT, effect);
    }
    const unsigned cycles = call(UPDATE, 0);
    costs->with_all = MAX(costs->with_all, cycles);
}

static void play_song(Region region, unsigned song, Costs *costs) {
    memset(console.ram, 0, sizeof console.ram);
    console.ram[labels[REGION]] = (uint8_t)region;
    call(INIT, 0);
    call(PLAY_SONG, song);
    Moment heaviest[HEAVY_FRAMES_TRIED] = {0}, moment;
    for (unsigned left = frames_of_longest_song(region); left > 0; left--) {
        memcpy(moment.ram, console.ram, sizeof moment.ram);
        moment.cycles = call(UPDATE, 0);
        keep_if_heavy(heaviest, &moment);
        costs->alone = MAX(costs->alone, moment.cycles);
        costs->total += moment.cycles;
        costs->frames++;
    }
    for (size_t i = 0; i < HEAVY_FRAMES_TRIED; i++) {
        try_effects(&heaviest[i], costs);
    }
}

static void measure(const char *name) {
    static const char *const NAMES[LABEL_COUNT] = {
        "sound_init", "sound_update", "_music_play",   "_sound_play",
        "_region",    "SCORE_SONGS",  "SCORE_EFFECTS", "score_period_start"};
    char *path = built_file(name);
    Bytes cartridge = {0};
    assert_true(input_read(path, MAX_TEXT_BYTES, &cartridge));
    assert_true(labels_find(path, NAMES, LABEL_COUNT, labels));
    insert(&cartridge);
    Costs costs = {0};
    for (Region region = NTSC; region < REGION_COUNT; region++) {
        for (unsigned song = 1; song <= labels[SONG_COUNT]; song++) {
            play_song(region, song, &costs);
        }
    }
    printf("sound driver %s: mean %.0f, worst %u cycles; %u with an effect, %u with one on each "
           "channel that has any\n",
           name, costs.total / costs.frames, costs.alone, costs.with_effect, costs.with_all);
    free(cartridge.data);
    free(path);
    assert_in_range(costs.with_effect, costs.alone + 1, CYCLE_LIMIT - 1);
    assert_in_range(costs.with_all, costs.with_effect + 1, CYCLE_LIMIT - 1);
}

TEST(the_full_cartridges_driver_stays_under_its_limit) {
    measure("kohei.nes");
}

TEST(the_competition_cartridges_driver_stays_under_its_limit) {
    measure("kohei-compo.nes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_full_cartridges_driver_stays_under_its_limit),
        cmocka_unit_test(the_competition_cartridges_driver_stays_under_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
