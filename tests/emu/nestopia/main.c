// Plays a cartridge in Nestopia, with no display: a second opinion to FCEUX's, and one with sound.
#include "core.h"
#include "io/output.h"
#include "script.h"
#include "wav.h"

#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    EXIT_BAD_USAGE = 2
};

static const char USAGE[] =
    "usage: nestopia [OPTION]... CARTRIDGE.nes SCRIPT...\n\n"
    "  --region NAME       ntsc, pal or dendy (ntsc)\n"
    "  --ram FILL          console RAM at power-on: 0x00, 0xFF or random (0x00)\n"
    "  --battery FILE.sav  takes battery RAM from this file, if it exists, and leaves it there\n"
    "  --sound FILE.wav    records the sound\n"
    "  --solo CHANNEL      silences all but pulse1, pulse2, triangle or noise\n\n"
    "Exit status: 0 passed, 1 failed, 2 bad usage. The scripts play in turn, a step a line:\n\n";

typedef struct {
    const char *battery, *sound;
} Files;

static bool is_among(const char *word, const char *const *known) {
    while (*known && strcmp(*known, word) != 0) {
        known++;
    }
    return *known != NULL;
}

static bool choose_solo(const char *channel) {
    static const char *const CHANNELS[] = {"pulse1", "pulse2", "triangle", "noise", NULL};
    static const char *const VOLUMES[] = {"nestopia_audio_vol_sq1", "nestopia_audio_vol_sq2",
                                          "nestopia_audio_vol_tri", "nestopia_audio_vol_noise"};
    for (size_t i = 0; i < COUNT_OF(VOLUMES); i++) {
        core_set_option(VOLUMES[i], strcmp(channel, CHANNELS[i]) == 0 ? "100" : "0");
    }
    return is_among(channel, CHANNELS);
}

static bool take_option(int letter, Files *files) {
    switch (letter) {
    case 'r':
        core_set_option("nestopia_favored_system", optarg);
        return is_among(optarg, (const char *[]){"ntsc", "pal", "dendy", NULL});
    case 'm':
        core_set_option("nestopia_ram_power_state", optarg);
        return is_among(optarg, (const char *[]){"0x00", "0xFF", "random", NULL});
    case 'b':
        files->battery = optarg;
        return true;
    case 's':
        files->sound = optarg;
        return true;
    case 'o':
        return choose_solo(optarg);
    case 'h':
        printf("%s%s", USAGE, SCRIPT_HELP);
        exit(EXIT_SUCCESS);
    default:
        return false;
    }
}

static bool write_files(const Files *files, const Bytes *sound, char *const *inputs, size_t count) {
    Outputs outputs = {0};
    Bytes wav = {0};
    encode_wav(sound, (uint32_t)lround(core_sample_rate()), &wav);
    outputs_add(&outputs, files->sound, wav.data, wav.size);
    const Bytes battery = core_battery();
    outputs_add(&outputs, battery.size ? files->battery : NULL, battery.data, battery.size);
    const bool ok = outputs_commit(&outputs, inputs, count);
    outputs_free(&outputs);
    free(wav.data);
    return ok;
}

// The inputs are the cartridge and then the scripts.
static bool play(const Files *files, char *const *inputs, size_t count) {
    const bool has_save = files->battery && access(files->battery, F_OK) == 0;
    bool ok = core_power_on(inputs[0]) && (!has_save || core_load_battery(files->battery));
    Bytes sound = {0};
    for (size_t i = 1; ok && i < count; i++) {
        ok = script_play(inputs[i], inputs[0], files->sound ? &sound : NULL);
    }
    ok = ok && write_files(files, &sound, inputs, count);
    free(sound.data);
    return ok;
}

int main(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"region", required_argument, NULL, 'r'},
        {"ram", required_argument, NULL, 'm'},
        {"battery", required_argument, NULL, 'b'},
        {"sound", required_argument, NULL, 's'},
        {"solo", required_argument, NULL, 'o'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    Files files = {0};
    bool is_understood = true;
    core_set_option("nestopia_favored_system", "ntsc");
    for (int letter; (letter = getopt_long(argc, argv, "", OPTIONS, NULL)) != -1;) {
        is_understood &= take_option(letter, &files);
    }
    if (!is_understood || argc - optind < 2) {
        fprintf(stderr, "%s%s", USAGE, SCRIPT_HELP);
        return EXIT_BAD_USAGE;
    }
    return play(&files, argv + optind, (size_t)(argc - optind)) ? EXIT_SUCCESS : EXIT_FAILURE;
}
