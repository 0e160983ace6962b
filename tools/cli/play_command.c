#include "cli/subcommand.h"
#include "rom/packing.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    EMULATOR,
    CARTRIDGE
};

// Debian's is in a folder that is often not on the PATH.
static const char *const USUAL_EMULATORS[] = {"fceux", "/usr/games/fceux",
                                              "/usr/local/games/fceux"};

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

// The name is always the same, so nothing piles up, and no emulator meets a letter that is special
// to it. Returns an absolute path for the caller to free, or reports why not.
static char *make_place_for_cartridge(void) {
    if (!is_set("XDG_CACHE_HOME") && !is_set("HOME")) {
        report_file("kohei play", "there is nowhere to put the cartridge; set HOME, or use 'pack'");
        return NULL;
    }
    char *cache = is_set("XDG_CACHE_HOME") ? format_text("%s", getenv("XDG_CACHE_HOME"))
                                           : format_text("%s/.cache", getenv("HOME"));
    char *folder = format_text("%s/kohei", cache);
    char *real = NULL, *path = NULL;
    if ((mkdir(cache, S_IRWXU) == 0 || errno == EEXIST) &&
        (mkdir(folder, S_IRWXU) == 0 || errno == EEXIST) && (real = realpath(folder, NULL))) {
        path = format_text("%s/play.nes", real);
    } else {
        report_file(folder, "cannot be made (%s); set XDG_CACHE_HOME to a folder of your own",
                    strerror(errno));
    }
    free(real);
    free(folder);
    free(cache);
    return path;
}

// Returns where it is, for the caller to free; or NULL.
static char *write_cartridge(const Arguments *arguments, Outputs *outputs) {
    Playlist playlist;
    Bytes bytes = {0};
    char *source = NULL, *path = NULL;
    bool done = playlist_read(arguments->inputs, arguments->input_count, &playlist) &&
                (source = cartridge_path(arguments->options[CARTRIDGE])) &&
                pack_playlist(&playlist, source, &bytes) && (path = make_place_for_cartridge());
    if (done) {
        outputs_add(outputs, path, bytes.data, bytes.size);
        done = outputs_commit(outputs, arguments->inputs, arguments->input_count);
        outputs_free(outputs);
    }
    free(playlist.levels);
    free(bytes.data);
    free(source);
    if (!done) {
        free(path);
        return NULL;
    }
    return path;
}

// Returns 0, or the reason as an errno.
static int start(const char *emulator, char *rom, pid_t *child) {
    char *words[] = {(char *)emulator, rom, NULL};
    return posix_spawnp(child, emulator, NULL, NULL, words, environ);
}

static bool run_emulator(const char *named, char *rom) {
    const char *emulator = named ? named : USUAL_EMULATORS[0];
    pid_t child;
    int failure = start(emulator, rom, &child);
    for (size_t i = 1; failure && !named && i < COUNT_OF(USUAL_EMULATORS); i++) {
        failure = start(USUAL_EMULATORS[i], rom, &child);
    }
    if (failure) {
        return report_file(
            emulator, "cannot be started (%s); install it, or open this in any NES emulator: %s",
            strerror(failure), rom);
    }
    if (!named) {
        puts("FCEUX's keys: arrows, F for A, D for B, S for Select, Enter for Start.");
        fflush(stdout);
    }
    int status;
    if (waitpid(child, &status, 0) == child && status != 0) {
        return report_file(emulator, "it ended in failure; open this in any NES emulator: %s", rom);
    }
    return true;
}

static ExitStatus play(const Arguments *arguments, Outputs *outputs) {
    char *rom = write_cartridge(arguments, outputs);
    bool done = rom != NULL;
    if (done && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY")) {
        printf("There is no display to play on. Open this in any NES emulator: %s\n", rom);
    } else if (done) {
        done = run_emulator(arguments->options[EMULATOR], rom);
    }
    free(rom);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Subcommand PLAY_SUBCOMMAND = {
    .name = "play",
    .usage = "IN...",
    .summary = "Pack these rooms and maps, and open the cartridge in FCEUX",
    .details = "The cartridge is left as ~/.cache/kohei/play.nes, until the next time. With no\n"
               "display or no emulator, it says so and gives that path.\n",
    .many_inputs = true,
    .options = {[EMULATOR] = {.name = "emulator",
                              .value = "PROGRAM",
                              .help = "run this on the cartridge instead of FCEUX"},
                [CARTRIDGE] = CARTRIDGE_OPTION},
    .run = play,
};
