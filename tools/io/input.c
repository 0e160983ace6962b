#include "io/input.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

FILE *input_open(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        report_file(path, "this is a folder; name a file inside it");
        return NULL;
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        report_file(path, "cannot be opened (%s); check its %s", strerror(errno),
                    errno == EACCES ? "permissions" : "name and folder");
    }
    return file;
}

bool input_read(const char *path, size_t limit, Bytes *bytes) {
    FILE *file = input_open(path);
    if (!file) {
        return false;
    }
    uint8_t chunk[BUFSIZ];
    size_t size;
    while (bytes->size <= limit && (size = fread(chunk, 1, sizeof chunk, file)) > 0) {
        bytes_append(bytes, chunk, size);
    }
    bool ok = true;
    if (ferror(file)) {
        ok = report_file(path, "cannot be read (%s); check the disk", strerror(errno));
    } else if (bytes->size > limit) {
        ok = report_file(path, "larger than the limit of %zu KB; check that it is the right file",
                         limit / KILOBYTE);
    }
    fclose(file);
    if (!ok) {
        free(bytes->data);
        *bytes = (Bytes){0};
    }
    return ok;
}

char *input_read_text(const char *path) {
    Bytes bytes = {0};
    if (!input_read(path, MAX_TEXT_BYTES, &bytes)) {
        return NULL;
    }
    bytes_push(&bytes, '\0');
    char *text = (char *)bytes.data;
    if (strlen(text) + 1 != bytes.size) {
        report_file(path,
                    "this is not UTF-8 text: byte %zu is a zero, as in UTF-16 or a word "
                    "processor's file; save it as plain text in UTF-8",
                    strlen(text) + 1);
        free(text);
        return NULL;
    }
    const size_t mark_size = strlen(BYTE_ORDER_MARK);
    if (strncmp(text, BYTE_ORDER_MARK, mark_size) == 0) {
        memmove(text, text + mark_size, bytes.size - mark_size);
    }
    return text;
}

bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}
