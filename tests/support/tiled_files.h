// Makes Tiled files for a FOLDER_TEST without kohei's writer, and has the real Tiled save them.
#ifndef SUPPORT_TILED_FILES_H
#define SUPPORT_TILED_FILES_H

#include "io/memory.h"

#define TEXT(...) ((const char *)until_test_ends(format_text(__VA_ARGS__)))

// A room, and the tiles that paint it. A letter's tile id is its place in SAMPLE_LETTERS.
extern const char SAMPLE_ROOM[];
#define SAMPLE_LETTERS ".#%E@G"
#define SAMPLE_TILES                                                                               \
    "<tile id=\"0\" type=\"air\"/><tile id=\"1\" type=\"bedrock\"/>"                               \
    "<tile id=\"2\" type=\"earth\"/><tile id=\"3\" type=\"exit\"/>"                                \
    "<tile id=\"4\" type=\"start\"/><tile id=\"5\" type=\"guard\"/>"
#define SAMPLE_SET                                                                                 \
    "name=\"own\" tilewidth=\"16\" tileheight=\"16\" tilecount=\"36\" columns=\"6\">"              \
    "<image source=\"kohei-river.png\" width=\"96\" height=\"96\"/>" SAMPLE_TILES "</tileset>\n"
#define SAMPLE_TILESET "<tileset firstgid=\"1\" " SAMPLE_SET

// Part of the sample room as a <data> or <chunk>'s content.
typedef struct {
    const char *form;    // csv, xml, base64, zlib, gzip or zstd
    const char *letters; // those to paint; NULL for all
    uint32_t first_gid;  // with any flags
    int left, width;     // in columns; 0 for the whole width
} Painting;

const char *painted_cells(Painting painting);
// The opening tag.
const char *data_tag(const char *form);
const char *painted_layer(const char *name, Painting painting);
// A 16x13 map round these tilesets and layers.
const char *sample_map(const char *content);
const char *in_base64(const void *data, size_t size);
// `form` is base64, zlib, gzip or zstd.
const char *packed(const char *form, const void *data, size_t size);

// Runs a command line, and fails unless it exits with 0.
void assert_runs(const char *command);
// The format goes by the extension.
void save_with_tiled(const char *from, const char *to);

#endif
