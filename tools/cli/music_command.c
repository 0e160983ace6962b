#include "cli/subcommand.h"
#include "music/emit.h"
#include "music/nsf_tags.h"

#include <stdlib.h>

enum {
    OUTPUT,
    HEADER,
    TAGS
};

static void add_text(Outputs *outputs, const char *path, const Score *score,
                     void (*emit)(const Score *, Bytes *)) {
    Bytes text = {0};
    emit(score, &text);
    outputs_add(outputs, path, text.data, text.size);
    free(text.data);
}

static ExitStatus run(const Arguments *arguments, Outputs *outputs) {
    Score score;
    const bool ok = score_read(&score, arguments->inputs, arguments->input_count);
    if (ok) {
        add_text(outputs, arguments->options[OUTPUT], &score, emit_assembly);
        add_text(outputs, arguments->options[HEADER], &score, emit_header);
        add_text(outputs, arguments->options[TAGS], &score, emit_nsf_tags);
    }
    score_free(&score);
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Subcommand MUSIC_SUBCOMMAND = {
    .name = "music",
    .usage = "IN.mml... -o OUT.s [--header OUT.h] [--tags OUT.bin]",
    .summary = "Compile songs and effects written as text",
    .details = "The files share their instruments and drums. docs/music.md has the notation.\n"
               "A whole score:\n"
               "  instrument bell\n"
               "    volume 12>0*20\n"
               "  song hello\n"
               "    tempo 120\n"
               "    pulse1 @bell o5 c8 d8 e4 g2 |\n",
    .many_inputs = true,
    .options = {[OUTPUT] = OUTPUT_OPTION("FILE", "the sound driver's tables, for ca65"),
                [HEADER] = FILE_OPTION("header", "SONG_* and EFFECT_* numbers, for C"),
                [TAGS] = FILE_OPTION("tags", "their names and lengths, for the end of an NSF")},
    .run = run,
};
