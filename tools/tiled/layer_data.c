#include "tiled/layer_data.h"

#include "io/input.h"

#include <ctype.h>
#include <endian.h>
#include <resolv.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

enum {
    GID_BYTES = sizeof(uint32_t),
    ZLIB_OR_GZIP = MAX_WBITS + 32,
    DECIMAL = 10,
};

// A decoder returns how many cells there were, or one of these.
enum {
    DAMAGED = -1,
    TOO_MANY = -2,
    UNKNOWN_FORM = -3,
};

typedef struct {
    uint32_t *gids;
    size_t count;
} Cells;

static long from_list(const json_t *list, Cells cells) {
    for (size_t i = 0; i < json_array_size(list) && i < cells.count; i++) {
        const json_t *item = json_array_get(list, i);
        const double gid = json_is_object(item)   ? number_in(item, "gid", 0)
                           : json_is_number(item) ? json_number_value(item)
                                                  : -1;
        if (!is_whole(gid, 0, UINT32_MAX)) {
            return DAMAGED;
        }
        cells.gids[i] = (uint32_t)gid;
    }
    return (long)json_array_size(list);
}

static long from_csv(const char *text, Cells cells) {
    static const char BLANKS[] = " \t\r\n";
    size_t count = 0;
    while (*(text += strspn(text, BLANKS))) {
        char *end;
        const unsigned long long gid = strtoull(text, &end, DECIMAL);
        end += strspn(end, BLANKS);
        if (!isdigit((unsigned char)*text) || gid > UINT32_MAX || (*end && *end != ',')) {
            return DAMAGED;
        }
        if (count < cells.count) {
            cells.gids[count] = (uint32_t)gid;
        }
        count++;
        text = *end ? end + 1 : end;
    }
    return (long)count;
}

// Each unpacker stops at the size that the layer declares, and returns bytes.
static long from_zlib(const uint8_t *packed, size_t size, Cells cells) {
    z_stream stream = {.next_in = packed,
                       .avail_in = (uInt)size,
                       .next_out = (Bytef *)cells.gids,
                       .avail_out = (uInt)(cells.count * GID_BYTES)};
    const int result =
        inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK ? inflate(&stream, Z_FINISH) : Z_MEM_ERROR;
    inflateEnd(&stream);
    if (result == Z_STREAM_END) {
        return (long)stream.total_out;
    }
    return result == Z_BUF_ERROR && !stream.avail_out && stream.avail_in ? TOO_MANY : DAMAGED;
}

static long from_zstd(const uint8_t *packed, size_t size, Cells cells) {
    const size_t result = ZSTD_decompress(cells.gids, cells.count * GID_BYTES, packed, size);
    if (ZSTD_isError(result)) {
        return ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall ? TOO_MANY : DAMAGED;
    }
    return (long)result;
}

static long unpack(const uint8_t *packed, size_t size, const char *compression, Cells cells) {
    if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0) {
        return from_zlib(packed, size, cells);
    }
    if (strcmp(compression, "zstd") == 0) {
        return from_zstd(packed, size, cells);
    }
    if (*compression) {
        return UNKNOWN_FORM;
    }
    memcpy(cells.gids, packed, MIN(size, cells.count * GID_BYTES));
    return (long)size;
}

static long from_base64(const char *text, const char *compression, Cells cells) {
    uint8_t *packed = allocate(strlen(text) + 1, 1);
    const int size = b64_pton(text, packed, strlen(text) + 1);
    const long bytes = size < 0 ? DAMAGED : unpack(packed, (size_t)size, compression, cells);
    free(packed);
    for (size_t i = 0; i < cells.count; i++) {
        cells.gids[i] = le32toh(cells.gids[i]);
    }
    return bytes < 0 ? bytes : bytes % GID_BYTES ? DAMAGED : bytes / GID_BYTES;
}

static long decode(const json_t *layer, const json_t *block, Cells cells) {
    const json_t *data = json_object_get(block, "data");
    const char *encoding = text_in(layer, "encoding");
    if (!json_is_string(data)) {
        return from_list(data ? data : json_object_get(block, "tiles"), cells);
    }
    if (strcmp(encoding, "base64") == 0) {
        return from_base64(json_string_value(data), text_in(layer, "compression"), cells);
    }
    return !*encoding || strcmp(encoding, "csv") == 0 ? from_csv(json_string_value(data), cells)
                                                      : UNKNOWN_FORM;
}

uint32_t *read_gids(Reading *reading, const json_t *layer, const json_t *block, double width,
                    double height) {
    const Name name = printable(text_in(layer, "name"));
    if (!is_whole(width, 1, UINT32_MAX) || !is_whole(height, 1, UINT32_MAX)) {
        complain(reading, "layer '%s': its size cannot be %gx%g; save it again from Tiled",
                 name.text, width, height);
        return NULL;
    }
    if (width * height * GID_BYTES > (double)(MAX_TEXT_BYTES - reading->unpacked_bytes)) {
        complain(reading,
                 "layer '%s': its %.0fx%.0f cells take the level over the limit of 4 MB "
                 "unpacked; crop it, or remove layers",
                 name.text, width, height);
        return NULL;
    }
    const size_t count = (size_t)(width * height);
    reading->unpacked_bytes += count * GID_BYTES;
    uint32_t *gids = allocate(count, sizeof *gids);
    const long found = decode(layer, block, (Cells){gids, count});
    if (found == (long)count) {
        return gids;
    }
    free(gids);
    char *fault =
        found == UNKNOWN_FORM ? format_text("is not CSV, or base64 with zlib, gzip or zstd")
        : found == DAMAGED    ? format_text("is damaged")
        : found == TOO_MANY
            ? format_text("unpacks to more than the limit of its %.0fx%.0f cells", width, height)
            : format_text("has %ld cells, not %.0fx%.0f", found, width, height);
    complain(reading, "layer '%s': its data %s; save it again from Tiled", name.text, fault);
    free(fault);
    return NULL;
}
