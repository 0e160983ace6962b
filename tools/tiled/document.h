// A file of Tiled's as a tree in the shape of its JSON format, whichever format it was saved in.
#ifndef TILED_DOCUMENT_H
#define TILED_DOCUMENT_H

#include "io/memory.h"

#include <jansson.h>

// One level being read. Start from {.path}. Its limits hold for all its files and layers together.
typedef struct {
    const char *path;
    size_t file_bytes, unpacked_bytes;
    size_t complaints;
} Reading;

// Part of a name from the file, safe to print.
typedef struct {
    char text[48];
} Name;

// `type` is "map", "tileset" or "template". Returns NULL after reporting why.
json_t *document_load(Reading *reading, const char *path, const char *type);
// The same for a file that another, `referrer`, names by a relative path. Free `*path`.
json_t *document_load_linked(Reading *reading, const char *referrer, const char *source,
                             const char *type, char **path);

// Reports on the level's file, until there have been too many complaints. Returns false.
bool complain(Reading *reading, const char *format, ...) PRINTF_LIKE(2);
Name printable(const char *name);

// These take a NULL object. XML has only strings, so a number may be either.
// "" if there is none.
const char *text_in(const json_t *object, const char *key);
// NAN if it is there but is no number.
double number_in(const json_t *object, const char *key, double fallback);
bool flag_in(const json_t *object, const char *key, bool fallback);
// What Tiled 1.9 calls a class, and every other version a type.
const char *class_of(const json_t *object);

bool is_whole(double number, double least, double most);

#endif
