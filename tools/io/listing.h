// Data as source code, for ca65 or for cc65 and other C compilers.
#ifndef IO_LISTING_H
#define IO_LISTING_H

#include "io/memory.h"

typedef enum {
    LANGUAGE_CA65,
    LANGUAGE_C,
} Language;

enum {
    MAX_PREFIX_LENGTH = 40 // cc65 tells names apart by their first 64 characters
};

typedef struct {
    Language language;
    char prefix[MAX_PREFIX_LENGTH + 1]; // of every name
    Bytes source;
    Bytes header; // for C
} Listing;

// The prefix is the last part of `stem`, made into an identifier.
Listing listing_start(Language language, const char *stem, const char *input_path);
// Names PREFIX_NAME, in capitals.
void listing_add_number(Listing *listing, const char *name, size_t value);
// Names prefix_name.
void listing_add_bytes(Listing *listing, const char *name, const Bytes *bytes, size_t per_line);
// Names prefix_name_0 and so on, which lie in `bytes` up to each of `ends`, and a table of their
// addresses, prefix_names.
void listing_add_table(Listing *listing, const char *name, const Bytes *bytes, const size_t *ends,
                       size_t count, size_t per_line);
void listing_finish(Listing *listing);
void listing_free(Listing *listing);

#endif
