#include "tiled/document.h"

#include "io/input.h"
#include "level/problems.h"
#include "tiled/tmx.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    // A node costs a library a hundred times what it does in the file. A full map needs 1,024 a
    // layer at most.
    MAX_NODES = 100000,
    UTF8_TAIL_MASK = 0xC0,
    UTF8_TAIL = 0x80,
};

static bool is_json(const char *path) {
    return has_extension(path, ".tmj") || has_extension(path, ".tsj") ||
           has_extension(path, ".tj") || has_extension(path, ".json");
}

static size_t count_any(const char *text, const char *marks) {
    size_t count = 0;
    for (; (text = strpbrk(text, marks)); text++) {
        count++;
    }
    return count;
}

static json_t *parse_json(const char *path, const char *text) {
    json_error_t error;
    json_t *tree = json_loads(text, JSON_DECODE_INT_AS_REAL, &error);
    if (!tree) {
        // What follows quotes the file, which may hold anything.
        *strchrnul(error.text, '\n') = '\0';
        char *quotation = strstr(error.text, " near ");
        report_text(path, (size_t)error.line, error.column > 0 ? (size_t)error.column : 1,
                    "this is not sound JSON (%.*s); save it again from Tiled",
                    quotation ? (int)(quotation - error.text) : JSON_ERROR_TEXT_LENGTH, error.text);
    }
    return tree;
}

static json_t *parse(Reading *reading, const char *path, const char *text) {
    reading->file_bytes += strlen(text);
    if (reading->file_bytes > MAX_TEXT_BYTES) {
        complain(reading, "with its tilesets it is over the limit of 4 MB; remove unused ones");
    } else if (count_any(text, is_json(path) ? "{[" : "<&") > MAX_NODES) {
        report_file(path, "it is over the limit of %d elements; remove what the level does not use",
                    MAX_NODES);
    } else {
        return is_json(path) ? parse_json(path, text) : tmx_parse(path, text);
    }
    return NULL;
}

json_t *document_load(Reading *reading, const char *path, const char *type) {
    char *text = input_read_text(path);
    json_t *tree = text ? parse(reading, path, text) : NULL;
    free(text);
    const char *found = text_in(tree, "type");
    const bool is_map = strcmp(type, "map") == 0;
    if (tree && (*found ? strcmp(found, type) != 0
                        : !json_object_get(tree, is_map ? "layers" : "tilewidth"))) {
        report_file(path, "this is not a Tiled %s; check that it is the right file", type);
        json_decref(tree);
        return NULL;
    }
    return tree;
}

json_t *document_load_linked(Reading *reading, const char *referrer, const char *source,
                             const char *type, char **path) {
    const char *slash = strrchr(referrer, '/');
    const int folder = slash && *source != '/' ? (int)(slash + 1 - referrer) : 0;
    *path = format_text("%.*s%s", folder, referrer, source);
    struct stat status;
    const bool exists = stat(*path, &status) == 0;
    // A pipe or a device might never end.
    if (!exists || !S_ISREG(status.st_mode)) {
        const char *reason = exists ? "not a plain file" : strerror(errno);
        char *shown = format_text("%s", *path);
        for (char *letter = shown; *letter; letter++) {
            *letter = iscntrl((unsigned char)*letter) ? '?' : *letter;
        }
        complain(reading,
                 "its %s '%.400s' is missing (%s); put it there, or mend the link in Tiled", type,
                 shown, reason);
        free(shown);
        return NULL;
    }
    return document_load(reading, *path, type);
}

bool complain(Reading *reading, const char *format, ...) {
    if (reading->complaints < MAX_LISTED_PROBLEMS) {
        char message[KILOBYTE];
        va_list values;
        va_start(values, format);
        vsnprintf(message, sizeof message, format, values);
        va_end(values);
        report_file(reading->path, "%s", message);
    } else if (reading->complaints == MAX_LISTED_PROBLEMS) {
        report_file(reading->path, "more problems are not listed; mend these first");
    }
    reading->complaints++;
    return false;
}

Name printable(const char *name) {
    Name result = {""};
    size_t length = strnlen(name, sizeof result.text - sizeof "...");
    while (length > 0 && (name[length] & UTF8_TAIL_MASK) == UTF8_TAIL) {
        length--;
    }
    for (size_t i = 0; i < length; i++) {
        result.text[i] = iscntrl((unsigned char)name[i]) ? '?' : name[i];
    }
    strcpy(result.text + length, name[length] ? "..." : "");
    return result;
}

const char *text_in(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

double number_in(const json_t *object, const char *key, double fallback) {
    const json_t *value = json_object_get(object, key);
    if (json_is_string(value)) {
        char *end;
        const double number = strtod(json_string_value(value), &end);
        return *end || end == json_string_value(value) ? NAN : number;
    }
    return !value ? fallback : json_is_number(value) ? json_number_value(value) : NAN;
}

bool flag_in(const json_t *object, const char *key, bool fallback) {
    const json_t *value = json_object_get(object, key);
    return json_is_boolean(value) ? json_is_true(value) : number_in(object, key, fallback) != 0;
}

const char *class_of(const json_t *object) {
    return *text_in(object, "type") ? text_in(object, "type") : text_in(object, "class");
}

bool is_whole(double number, double least, double most) {
    return number >= least && number <= most && number == floor(number);
}
