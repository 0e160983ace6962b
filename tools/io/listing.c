#include "io/listing.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char FALLBACK_PREFIX[] = "art";

// Each run of anything but ASCII letters and digits becomes one underscore, or none at either end.
// Every name has a suffix too, so none can be a keyword, a register or an instruction.
static void make_prefix(const char *name, char prefix[MAX_PREFIX_LENGTH + 1]) {
    Bytes word = {0};
    bool parted = false;
    for (; *name; name++) {
        const unsigned char letter = (unsigned char)*name;
        if (!isascii(letter) || !isalnum(letter)) {
            parted = word.size > 0;
            continue;
        }
        if (word.size == 0 && isdigit(letter)) {
            bytes_print(&word, "%s_", FALLBACK_PREFIX);
        }
        bytes_print(&word, "%s%c", parted ? "_" : "", letter);
        parted = false;
    }
    bytes_push(&word, '\0');
    snprintf(prefix, MAX_PREFIX_LENGTH + 1, "%s",
             *word.data ? (const char *)word.data : FALLBACK_PREFIX);
    free(word.data);
}

// Only what can neither end nor continue a comment is kept of the name.
static void add_credit(Bytes *text, Language language, const char *name) {
    bytes_print(text, "%s Made by kohei from ", language == LANGUAGE_C ? "/*" : ";");
    for (; *name; name++) {
        const unsigned char letter = (unsigned char)*name;
        bytes_push(text,
                   isascii(letter) && (isalnum(letter) || strchr(" .-", letter)) ? letter : '_');
    }
    bytes_print(text, ". Edit that, not this.%s\n", language == LANGUAGE_C ? " */" : "");
}

static char *capital_name(const Listing *listing, const char *name) {
    char *text = format_text("%s_%s", listing->prefix, name);
    for (char *letter = text; *letter; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
    return text;
}

Listing listing_start(Language language, const char *stem, const char *input_path) {
    Listing listing = {.language = language};
    make_prefix(basename(stem), listing.prefix);
    add_credit(&listing.source, language, basename(input_path));
    if (language == LANGUAGE_C) {
        char *guard = capital_name(&listing, "kohei_h");
        add_credit(&listing.header, language, basename(input_path));
        bytes_print(&listing.header, "#ifndef %s\n#define %s\n\n", guard, guard);
        free(guard);
    }
    return listing;
}

void listing_add_number(Listing *listing, const char *name, size_t value) {
    char *symbol = capital_name(listing, name);
    if (listing->language == LANGUAGE_C) {
        bytes_print(&listing->header, "#define %s %zu\n", symbol, value);
    } else {
        bytes_print(&listing->source, "\n.export %s : %s = %zu\n", symbol,
                    value > UINT16_MAX ? "far" : "absolute", value);
    }
    free(symbol);
}

static void add_rows(Listing *listing, const uint8_t *data, size_t size, size_t per_line) {
    for (size_t i = 0; i < size; i++) {
        const bool starts = i % per_line == 0;
        const bool ends = (i + 1) % per_line == 0 || i + 1 == size;
        if (listing->language == LANGUAGE_C) {
            bytes_print(&listing->source, "%s0x%02X,%s", starts ? "    " : "", data[i],
                        ends ? "\n" : "");
        } else {
            bytes_print(&listing->source, "%s$%02X%s", starts ? "    .byte " : "", data[i],
                        ends ? "\n" : ",");
        }
    }
}

static void add_array(Listing *listing, const char *name, const uint8_t *data, size_t size,
                      size_t per_line) {
    const char *prefix = listing->prefix;
    if (listing->language == LANGUAGE_CA65) {
        bytes_print(&listing->source, "\n.export %s_%s\n%s_%s:\n", prefix, name, prefix, name);
        add_rows(listing, data, size, per_line);
        return;
    }
    if (size == 0) { // C has no empty arrays
        data = (const uint8_t *)"";
        size = 1;
    }
    bytes_print(&listing->header, "extern const unsigned char %s_%s[%zu];\n", prefix, name, size);
    bytes_print(&listing->source, "\nconst unsigned char %s_%s[%zu] = {\n", prefix, name, size);
    add_rows(listing, data, size, per_line);
    bytes_print(&listing->source, "};\n");
}

void listing_add_bytes(Listing *listing, const char *name, const Bytes *bytes, size_t per_line) {
    add_array(listing, name, bytes->data, bytes->size, per_line);
}

void listing_add_table(Listing *listing, const char *name, const Bytes *bytes, const size_t *ends,
                       size_t count, size_t per_line) {
    for (size_t i = 0, start = 0; i < count; start = ends[i++]) {
        char *numbered = format_text("%s_%zu", name, i);
        add_array(listing, numbered, bytes->data + start, ends[i] - start, per_line);
        free(numbered);
    }
    const bool is_c = listing->language == LANGUAGE_C;
    char *table = format_text("%s_%ss", listing->prefix, name);
    if (is_c) {
        bytes_print(&listing->header, "extern const unsigned char *const %s[%zu];\n", table, count);
        bytes_print(&listing->source, "\nconst unsigned char *const %s[%zu] = {\n", table, count);
    } else {
        bytes_print(&listing->source, "\n.export %s\n%s:\n", table, table);
    }
    for (size_t i = 0; i < count; i++) {
        bytes_print(&listing->source, is_c ? "    %s_%s_%zu,\n" : "    .addr %s_%s_%zu\n",
                    listing->prefix, name, i);
    }
    bytes_print(&listing->source, "%s", is_c ? "};\n" : "");
    free(table);
}

void listing_finish(Listing *listing) {
    if (listing->language == LANGUAGE_C) {
        bytes_print(&listing->header, "\n#endif\n");
    }
}

void listing_free(Listing *listing) {
    free(listing->source.data);
    free(listing->header.data);
}
