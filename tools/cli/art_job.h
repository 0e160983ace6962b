// What `chr`, `screen` and `sprite` share: --palette, --errors, and outputs named from a stem.
#ifndef CLI_ART_JOB_H
#define CLI_ART_JOB_H

#include "cli/subcommand.h"
#include "image/art.h"
#include "io/listing.h"

#define PALETTE_OPTION FILE_OPTION("palette", "the emulator's .pal that the art was drawn in")
#define ERRORS_OPTION FILE_OPTION("errors", "if refused, write a PNG with every fault marked")
#define FORMAT_OPTION                                                                              \
    {                                                                                              \
        .name = "format", .value = "KIND",                                                         \
        .help = "bin (default), ca65 (STEM.s) or c (STEM.c, STEM.h)"                               \
    }

typedef struct {
    const Arguments *arguments;
    Outputs *outputs;
    // The options' values, or NULL.
    const char *palette, *errors, *stem, *format;
    bool lz4;

    Art art;
    bool is_source;
    Listing listing;
} ArtJob;

// Reports bad usage. If it passes, the job must be finished.
bool art_job_check(ArtJob *job);
bool art_job_read(ArtJob *job);

// Adds STEM.NAME, or an array to the source.
void art_job_add(ArtJob *job, const char *name, const Bytes *bytes);
// With --lz4, also adds STEM.NAME.lz4; in source, that replaces the plain array.
void art_job_add_packable(ArtJob *job, const char *name, const Bytes *bytes);
void art_job_add_palette(ArtJob *job, const uint8_t palette[NES_PALETTE_BYTES]);

// If the art was refused, writes the picture that --errors asks for. Frees the job.
ExitStatus art_job_finish(ArtJob *job, bool ok);

#endif
