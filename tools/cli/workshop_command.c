#include "cli/level_command.h"
#include "io/input.h"
#include "level/level_file.h"
#include "rom/save_file.h"
#include "rules/siege/legend.h"

#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#define SAVE_EXTENSION ".sav"
#define NO_SLOT SLOTS

enum {
    OUTPUT,
    SLOT
};

static const char *const SLOT_NAMES[SLOTS] = {"1", "2", "3", "4", "map"};

static uint8_t slot_named(const char *name) {
    uint8_t slot = 0;
    while (slot < SLOTS && strcasecmp(name, SLOT_NAMES[slot]) != 0) {
        slot++;
    }
    return slot;
}

static bool read_save(const char *path, SaveFile *save) {
    Bytes file = {0};
    const bool done = input_read(path, MAX_TEXT_BYTES, &file) &&
                      (save_from_bytes(file.data, file.size, save) ||
                       report_file(path,
                                   "%zu bytes, where a save has %u; give the battery file that "
                                   "the emulator keeps for kohei.nes",
                                   file.size, BATTERY_SIZE));
    free(file.data);
    return done;
}

static void describe(const Level *level) {
    const char *flaw = save_flaw(level);
    if (level->kind == LEVEL_MAP) {
        printf("%dx%d", level->map.width, level->map.height);
    } else {
        printf("%s, %s, %s", siege_goal_names[level->room.goal],
               siege_theme_names[level->room.theme], siege_sky_names[level->room.sky]);
    }
    if (flaw) {
        printf(" (unfinished: %s)", flaw);
    }
    putchar('\n');
}

static void list_slots(SaveFile *save) {
    for (uint8_t slot = 0; slot < SLOTS; slot++) {
        Level level;
        const SlotState state = save_read_slot(save, slot, &level);
        printf("%s: ", SLOT_NAMES[slot]);
        if (state == SLOT_FULL) {
            describe(&level);
        } else {
            puts(state == SLOT_EMPTY ? "empty" : "damaged");
        }
    }
}

static bool has_state(SaveFile *save, uint8_t slot, SlotState state) {
    Level level;
    return save_read_slot(save, slot, &level) == state;
}

// The only one that could be meant: that is not empty, and suits the output's name.
static bool find_source(SaveFile *save, const char *path, const char *output, uint8_t *found) {
    const uint8_t first = has_extension(output, ".map") ? MAP_SLOT : 0;
    const uint8_t end = has_extension(output, ".room") ? ROOM_SLOTS : SLOTS;
    for (uint8_t slot = first; slot < end; slot++) {
        if (has_state(save, slot, SLOT_EMPTY)) {
            continue;
        }
        if (*found != NO_SLOT) {
            return report_file(path, "slots %s and %s both hold a level; choose one with --slot",
                               SLOT_NAMES[*found], SLOT_NAMES[slot]);
        }
        *found = slot;
    }
    return *found != NO_SLOT ||
           report_file(path,
                       "the Workshop holds no %s; make one there, and then close the emulator",
                       first == MAP_SLOT   ? "map"
                       : end == ROOM_SLOTS ? "room"
                                           : "level");
}

static bool copy_out(const Arguments *arguments, uint8_t slot, Outputs *outputs) {
    const char *path = arguments->inputs[0], *output = arguments->options[OUTPUT];
    SaveFile save;
    Level level;
    if (!read_save(path, &save) || (slot == NO_SLOT && !find_source(&save, path, output, &slot))) {
        return false;
    }
    const SlotState state = save_read_slot(&save, slot, &level);
    if (state != SLOT_FULL) {
        return report_file(path, "slot %s is %s; 'kohei workshop' with no -o lists the others",
                           SLOT_NAMES[slot], state == SLOT_EMPTY ? "empty" : "damaged");
    }
    const char *flaw = save_flaw(&level);
    if (flaw && (has_extension(output, ".bin") || has_extension(output, ".png"))) {
        return report_file(path, "slot %s is unfinished (%s); finish it, or copy it out as text",
                           SLOT_NAMES[slot], flaw);
    }
    if (!(has_extension(output, ".png") ? level_add_picture(output, &level, NULL, outputs)
                                        : level_write(output, &level, NULL, outputs))) {
        return false;
    }
    if (flaw) {
        report_file(path, "warning: slot %s is unfinished (%s); finish it before playing it",
                    SLOT_NAMES[slot], flaw);
    }
    return true;
}

// Without --slot, nothing is written over.
static bool find_place(SaveFile *save, const char *path, const Level *level, uint8_t *slot) {
    const bool is_map = level->kind == LEVEL_MAP;
    for (*slot = is_map ? MAP_SLOT : 0; *slot < (is_map ? SLOTS : ROOM_SLOTS); ++*slot) {
        if (has_state(save, *slot, SLOT_EMPTY)) {
            return true;
        }
    }
    return report_file(path,
                       is_map ? "the Workshop already holds a map; give --slot map to replace it"
                              : "all four room slots are taken; name one to replace with --slot");
}

static void note_losses(const Level *level) {
    const char *const losses[] = {*level->name ? "name" : NULL, *level->hint ? "hint" : NULL,
                                  level->needs ? "needs" : NULL,
                                  level->briefing.argument.speeches ? "briefing" : NULL};
    const char *lead = " without its";
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        if (losses[i]) {
            printf("%s %s", lead, losses[i]);
            lead = ",";
        }
    }
    putchar('\n');
}

static bool copy_in(const Arguments *arguments, uint8_t slot, Outputs *outputs) {
    const char *path = arguments->inputs[0], *output = arguments->options[OUTPUT];
    SaveFile save = {0};
    Level level;
    if (!level_read(path, &level)) {
        return false;
    }
    const char *obstacle = save_obstacle(&level);
    if (obstacle) {
        return report_file(
            path, "a save has no room for a map's %s; remove that, or use 'kohei pack'", obstacle);
    }
    if (slot != NO_SLOT && (slot == MAP_SLOT) != (level.kind == LEVEL_MAP)) {
        return report_file(path, slot == MAP_SLOT ? "this is a room; give --slot 1, 2, 3 or 4"
                                                  : "this is a map; give --slot map");
    }
    if ((access(output, F_OK) == 0 && !read_save(output, &save)) ||
        (slot == NO_SLOT && !find_place(&save, output, &level, &slot))) {
        return false;
    }
    save_write_slot(&save, slot, &level);
    outputs_add(outputs, output, save.bytes, sizeof save.bytes);
    printf("%s: goes to slot %s", path, SLOT_NAMES[slot]);
    note_losses(&level);
    return true;
}

static ExitStatus run(const Arguments *arguments, Outputs *outputs) {
    const char *output = arguments->options[OUTPUT], *slot_name = arguments->options[SLOT];
    const bool is_from_save = has_extension(arguments->inputs[0], SAVE_EXTENSION);
    const uint8_t slot = slot_name ? slot_named(slot_name) : NO_SLOT;
    if (slot_name && slot == NO_SLOT) {
        return report_usage(arguments, "no slot '%s': --slot takes 1, 2, 3, 4 or map", slot_name);
    }
    const bool is_to_save = output && has_extension(output, SAVE_EXTENSION);
    if (is_from_save && is_to_save) {
        return report_usage(arguments, "both files are saves; copy the level out of one, and "
                                       "then into the other");
    }
    if (!is_from_save && !is_to_save) {
        return report_usage(arguments, "no file here is a .sav; name the emulator's battery file, "
                                       "and rename it if it ends otherwise");
    }
    if (!is_from_save) {
        return copy_in(arguments, slot, outputs) ? EXIT_DONE : EXIT_BAD_INPUT;
    }
    if (output && !level_output_is_named_well(arguments, output)) {
        return EXIT_BAD_USAGE;
    }
    if (output) {
        return copy_out(arguments, slot, outputs) ? EXIT_DONE : EXIT_BAD_INPUT;
    }
    if (slot_name) {
        return report_usage(arguments, "--slot needs -o, to name the file that it is copied to");
    }
    SaveFile save;
    if (!read_save(arguments->inputs[0], &save)) {
        return EXIT_BAD_INPUT;
    }
    list_slots(&save);
    return EXIT_DONE;
}

const Subcommand WORKSHOP_SUBCOMMAND = {
    .name = "workshop",
    .usage = "IN [-o OUT] [--slot SLOT]",
    .summary = "List the Workshop's levels in a .sav, or copy one out or in",
    .details =
        "With a .sav alone, it lists the slots. From a .sav it copies out, to any file that\n"
        "'level' writes. To a .sav it copies in, making the file if it is missing and\n"
        "keeping all else that is in it. Close the emulator first: it writes the file\n"
        "when it quits. A save keeps no name, hint, needs or briefing.\n",
    .options = {[OUTPUT] = {.name = "output",
                            .value = "FILE",
                            .help = "the level or the .sav to write",
                            .letter = 'o'},
                [SLOT] = {.name = "slot",
                          .value = "SLOT",
                          .help = "1 to 4, or map (out: the only level; in: the first empty)"}},
    .run = run,
};
