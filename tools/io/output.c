#include "io/output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct Output {
    char *path; // as the user wrote it
    Bytes content;
    char *target; // with links resolved; NULL for a device or pipe, which is written in place
    char *draft;  // beside the target, until it is renamed over it
    mode_t mode;
};

void outputs_add(Outputs *outputs, const char *path, const void *data, size_t size) {
    if (!path) {
        return;
    }
    outputs->files = reallocate(outputs->files, outputs->count + 1, sizeof(Output));
    Output *output = &outputs->files[outputs->count++];
    *output = (Output){.path = format_text("%s", path)};
    bytes_append(&output->content, data, size);
}

void outputs_take(Outputs *outputs, const char *path, Bytes *bytes) {
    if (path) {
        outputs_add(outputs, path, NULL, 0);
        outputs->files[outputs->count - 1].content = *bytes;
    } else {
        free(bytes->data);
    }
    *bytes = (Bytes){0};
}

static bool report_unwritable(const Output *output) {
    const char *mend = "choose a place that you can write to";
    if (errno == ENOENT) {
        mend = "make its folder first";
    } else if (errno == ENOSPC) {
        mend = "free some space";
    }
    return report_file(output->path, "cannot be written (%s); %s", strerror(errno), mend);
}

static bool locate_new_file(Output *output) {
    const mode_t mask = umask(0);
    umask(mask);
    output->mode = DEFFILEMODE & ~mask;

    const char *slash = strrchr(output->path, '/');
    const char *name = slash ? slash + 1 : output->path;
    char *folder = format_text("%.*s.", (int)(name - output->path), output->path);
    char *real_folder = realpath(folder, NULL);
    if (real_folder) {
        output->target = format_text("%s/%s", real_folder, name);
    } else {
        report_unwritable(output);
    }
    free(real_folder);
    free(folder);
    return output->target != NULL;
}

bool is_same_file(const char *path, const char *other_path) {
    struct stat one, other;
    return stat(path, &one) == 0 && stat(other_path, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

bool outputs_spare(const char *output, const char *input) {
    if (is_same_file(output, input)) {
        return report_file(output, "this output is also the input; choose another name");
    }
    return true;
}

bool outputs_all_spare(const Outputs *outputs, const char *input) {
    bool ok = true;
    for (size_t i = 0; ok && i < outputs->count; i++) {
        ok = outputs_spare(outputs->files[i].path, input);
    }
    return ok;
}

static bool locate(Output *output, char *const *inputs, size_t input_count) {
    struct stat old;
    if (stat(output->path, &old) != 0) {
        return errno == ENOENT ? locate_new_file(output) : report_unwritable(output);
    }
    if (S_ISDIR(old.st_mode)) {
        return report_file(output->path, "this is a folder; name a file inside it");
    }
    if (!S_ISREG(old.st_mode)) {
        return true;
    }
    for (size_t i = 0; i < input_count; i++) {
        if (!outputs_spare(output->path, inputs[i])) {
            return false;
        }
    }
    output->mode = old.st_mode & ACCESSPERMS;
    output->target = realpath(output->path, NULL);
    return (output->target && access(output->target, W_OK) == 0) || report_unwritable(output);
}

static bool is_distinct(const Outputs *outputs, const Output *output) {
    for (const Output *other = outputs->files; output->target && other < output; other++) {
        if (other->target && strcmp(other->target, output->target) == 0) {
            return report_file(output->path, "named for two outputs; give each its own name");
        }
    }
    return true;
}

static bool write_and_close(const Output *output, FILE *file) {
    if (!file) {
        return report_unwritable(output);
    }
    const Bytes *content = &output->content;
    const bool written = content->size == 0 || fwrite(content->data, content->size, 1, file) == 1;
    return (fclose(file) == 0 && written) || report_unwritable(output);
}

static bool write_draft(Output *output) {
    char *draft = format_text("%s.XXXXXX", output->target);
    const int descriptor = mkstemp(draft);
    if (descriptor < 0) {
        report_unwritable(output);
        free(draft);
        return false;
    }
    output->draft = draft;
    // A file system without permissions may refuse; the bytes matter more.
    (void)fchmod(descriptor, output->mode);
    return write_and_close(output, fdopen(descriptor, "wb"));
}

static bool replace_target(Output *output) {
    if (rename(output->draft, output->target) != 0) {
        return report_unwritable(output);
    }
    free(output->draft);
    output->draft = NULL;
    return true;
}

bool outputs_commit(Outputs *outputs, char *const *inputs, size_t input_count) {
    bool ok = true;
    for (size_t i = 0; ok && i < outputs->count; i++) {
        Output *output = &outputs->files[i];
        ok = locate(output, inputs, input_count) && is_distinct(outputs, output) &&
             (!output->target || write_draft(output));
    }
    for (size_t i = 0; ok && i < outputs->count; i++) {
        const Output *output = &outputs->files[i];
        ok = output->target || write_and_close(output, fopen(output->path, "wb"));
    }
    for (size_t i = 0; ok && i < outputs->count; i++) {
        ok = !outputs->files[i].draft || replace_target(&outputs->files[i]);
    }
    return ok;
}

void outputs_free(Outputs *outputs) {
    for (size_t i = 0; i < outputs->count; i++) {
        Output *output = &outputs->files[i];
        if (output->draft) {
            unlink(output->draft);
        }
        free(output->path);
        free(output->content.data);
        free(output->target);
        free(output->draft);
    }
    free(outputs->files);
    *outputs = (Outputs){0};
}
