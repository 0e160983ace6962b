#include "cli/art_job.h"

#include "io/compress.h"
#include "io/input.h"

#include <stdlib.h>
#include <strings.h>

enum {
    BYTES_PER_LINE = 16
};

bool art_job_check(ArtJob *job) {
    const Arguments *arguments = job->arguments;
    const char *format = job->format ? job->format : "bin";
    const bool is_c = strcasecmp(format, "c") == 0;
    job->is_source = is_c || strcasecmp(format, "ca65") == 0;
    if (!job->is_source && strcasecmp(format, "bin") != 0) {
        report_usage(arguments, "--format is bin, ca65 or c, not '%s'", format);
        return false;
    }
    if (job->stem && job->stem[strlen(job->stem) - 1] == '/') {
        report_usage(arguments, "the stem needs a name, such as '%stitle'", job->stem);
        return false;
    }
    if (job->errors && !has_extension(job->errors, ".png")) {
        report_usage(arguments, "--errors writes a picture, so its name must end in .png");
        return false;
    }
    if (job->is_source) {
        job->listing =
            listing_start(is_c ? LANGUAGE_C : LANGUAGE_CA65, job->stem, arguments->inputs[0]);
    }
    return true;
}

bool art_job_read(ArtJob *job) {
    const char *input = job->arguments->inputs[0];
    if ((job->errors && !outputs_spare(job->errors, input)) ||
        !art_read(input, job->palette, &job->art)) {
        return false;
    }
    job->art.marks.drawn = job->errors != NULL;
    return true;
}

static void add_file(ArtJob *job, const char *extension, const Bytes *bytes) {
    char *path = format_text("%s.%s", job->stem, extension);
    outputs_add(job->outputs, path, bytes->data, bytes->size);
    free(path);
}

void art_job_add(ArtJob *job, const char *name, const Bytes *bytes) {
    if (job->is_source) {
        listing_add_bytes(&job->listing, name, bytes, BYTES_PER_LINE);
    } else {
        add_file(job, name, bytes);
    }
}

void art_job_add_packable(ArtJob *job, const char *name, const Bytes *bytes) {
    if (job->is_source) {
        char *size_name = format_text("%s_size", name);
        listing_add_number(&job->listing, size_name, bytes->size);
        free(size_name);
    }
    if (!job->is_source || !job->lz4) {
        art_job_add(job, name, bytes);
    }
    if (job->lz4) {
        char *packed_name = format_text("%s%clz4", name, job->is_source ? '_' : '.');
        const Bytes packed = compress_lz4(bytes);
        art_job_add(job, packed_name, &packed);
        free(packed.data);
        free(packed_name);
    }
}

void art_job_add_palette(ArtJob *job, const uint8_t palette[NES_PALETTE_BYTES]) {
    Bytes bytes = {0};
    bytes_append(&bytes, palette, NES_PALETTE_BYTES);
    art_job_add(job, "pal", &bytes);
    free(bytes.data);
}

static void add_source(ArtJob *job) {
    listing_finish(&job->listing);
    if (job->listing.language == LANGUAGE_C) {
        add_file(job, "c", &job->listing.source);
        add_file(job, "h", &job->listing.header);
    } else {
        add_file(job, "s", &job->listing.source);
    }
}

// The one file that a failed run writes.
static void write_errors(const ArtJob *job) {
    const size_t count = job->art.marks.count;
    Outputs outputs = {0};
    Bytes file = {0};
    encode_marks(&job->art.marks, &job->art.picture, &file);
    outputs_take(&outputs, job->errors, &file);
    if (outputs_commit(&outputs, job->arguments->inputs, job->arguments->input_count)) {
        printf("%s: %zu %s outlined in magenta\n", job->errors, count,
               count == 1 ? "place is" : "places are");
    }
    outputs_free(&outputs);
}

ExitStatus art_job_finish(ArtJob *job, bool ok) {
    if (ok && job->is_source) {
        add_source(job);
    }
    if (!ok && job->errors && job->art.marks.count) {
        write_errors(job);
    }
    // STEM.pal is an easy name to have given the emulator's palette too.
    ok = ok && (!job->palette || outputs_all_spare(job->outputs, job->palette));
    listing_free(&job->listing);
    art_free(&job->art);
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}
