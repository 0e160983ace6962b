#include "support/tiled_files.h"

#include "io/input.h"
#include "rules/siege/cells.h"
#include "support/run.h"

#include <endian.h>
#include <resolv.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

enum {
    GZIP_WINDOW = MAX_WBITS + 16
};

const char SAMPLE_ROOM[] = "................\n................\n................\n"
                           "................\n................\n................\n"
                           "................\n................\n................\n"
                           ".....%%.........\n.E@..%%...G.....\n%%%%%%%%%%%%%%%%\n"
                           "################\n";

const char *in_base64(const void *data, size_t size) {
    char *text = until_test_ends(allocate(2 * size + sizeof "====", 1));
    assert_true(b64_ntop(data, size, text, 2 * size + sizeof "====") >= 0);
    return text;
}

const char *packed(const char *form, const void *data, size_t size) {
    const size_t room = ZSTD_compressBound(size);
    uint8_t *out = until_test_ends(allocate(room, 1));
    if (strcmp(form, "base64") == 0) {
        return in_base64(data, size);
    }
    if (strcmp(form, "zstd") == 0) {
        return in_base64(out, ZSTD_compress(out, room, data, size, 1));
    }
    z_stream stream = {
        .next_in = data, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)room};
    deflateInit2(&stream, 1, Z_DEFLATED, strcmp(form, "gzip") == 0 ? GZIP_WINDOW : MAX_WBITS,
                 MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    return in_base64(out, stream.total_out);
}

const char *painted_cells(Painting painting) {
    const int width = painting.width ? painting.width : SIEGE_COLUMNS;
    const bool is_xml = strcmp(painting.form, "xml") == 0;
    uint32_t gids[SIEGE_CELLS];
    Bytes text = {0};
    for (int i = 0; i < width * SIEGE_ROWS; i++) {
        const char letter =
            SAMPLE_ROOM[i / width * (SIEGE_COLUMNS + 1) + painting.left + i % width];
        uint32_t gid = 0;
        if (!painting.letters || strchr(painting.letters, letter)) {
            gid = painting.first_gid + (uint32_t)strcspn(SAMPLE_LETTERS, (char[]){letter, '\0'});
        }
        gids[i] = htole32(gid);
        if (is_xml) {
            bytes_print(&text, gid ? "<tile gid=\"%u\"/>" : "<tile/>", gid);
        } else {
            bytes_print(&text, "%s%u", i ? "," : "", gid);
        }
    }
    bytes_push(&text, '\0');
    until_test_ends(text.data);
    return is_xml || strcmp(painting.form, "csv") == 0
               ? (const char *)text.data
               : TEXT("\n   %s\n",
                      packed(painting.form, gids, (size_t)width * SIEGE_ROWS * sizeof *gids));
}

const char *data_tag(const char *form) {
    if (strcmp(form, "xml") == 0) {
        return "<data>";
    }
    return strcmp(form, "csv") == 0 || strcmp(form, "base64") == 0
               ? TEXT("<data encoding=\"%s\">", form)
               : TEXT("<data encoding=\"base64\" compression=\"%s\">", form);
}

const char *painted_layer(const char *name, Painting painting) {
    return TEXT("<layer name=\"%s\" width=\"16\" height=\"13\">%s%s</data></layer>\n", name,
                data_tag(painting.form), painted_cells(painting));
}

const char *sample_map(const char *content) {
    return TEXT("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<map version=\"1.10\" orientation=\"orthogonal\" width=\"16\" height=\"13\" "
                "tilewidth=\"16\" tileheight=\"16\" infinite=\"0\">\n%s</map>\n",
                content);
}

void assert_runs(const char *command) {
    if (system(TEXT("(%s) >log 2>&1", command)) != 0) {
        fail_msg("%s failed:\n%s", command, (const char *)read_file("log").data);
    }
}

void save_with_tiled(const char *from, const char *to) {
    assert_runs(TEXT("HOME=$PWD QT_QPA_PLATFORM=offscreen tiled --export-map %s '%s' '%s'",
                     has_extension(to, ".tmx") ? "tmx" : "json", from, to));
}
