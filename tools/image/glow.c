#include "image/glow.h"

#include "image/tiles.h"

#include <sys/param.h>

enum {
    SIXTH_TURN = FULL_TURN / 6,
    NEVER = INT32_MAX, // the distance of a pixel that no window takes
};

// Whole degrees and percent, as a paint program shows them.
typedef struct {
    int32_t hue, saturation, value;
} Hsv;

static int32_t divide_rounding(int32_t dividend, int32_t divisor) {
    return (2 * dividend + divisor) / (2 * divisor);
}

// Fails for grey and transparent, which have no hue.
static bool to_hsv(Colour colour, Hsv *hsv) {
    const int32_t most = MAX(colour.red, MAX(colour.green, colour.blue));
    const int32_t chroma = most - MIN(colour.red, MIN(colour.green, colour.blue));
    if (is_transparent(colour) || chroma == 0) {
        return false;
    }
    // Red counts from a whole turn, so that the sum is never negative.
    const int32_t sixths = most == colour.red     ? 6 * chroma + colour.green - colour.blue
                           : most == colour.green ? 2 * chroma + colour.blue - colour.red
                                                  : 4 * chroma + colour.red - colour.green;
    *hsv = (Hsv){
        .hue = divide_rounding(SIXTH_TURN * sixths, chroma) % FULL_TURN,
        .saturation = divide_rounding(FULL_PERCENT * chroma, most),
        .value = divide_rounding(FULL_PERCENT * most, UINT8_MAX),
    };
    return true;
}

static int32_t degrees_up(int32_t from, int32_t to) {
    return to - from + (to < from ? FULL_TURN : 0);
}

static int32_t hue_span(GlowWindow window) {
    return degrees_up(window.hue_from, window.hue_to);
}

// The least change to the window that lets this colour in.
static GlowWindow widened(GlowWindow window, Hsv hsv) {
    if (degrees_up(window.hue_from, hsv.hue) > hue_span(window)) {
        if (degrees_up(hsv.hue, window.hue_from) < degrees_up(window.hue_to, hsv.hue)) {
            window.hue_from = hsv.hue;
        } else {
            window.hue_to = hsv.hue;
        }
    }
    window.min_saturation = MIN(window.min_saturation, hsv.saturation);
    window.min_value = MIN(window.min_value, hsv.value);
    return window;
}

// The degrees and points by which the window would have to grow: 0 for a match.
static int32_t distance_from(GlowWindow window, Hsv hsv) {
    const GlowWindow wider = widened(window, hsv);
    return hue_span(wider) - hue_span(window) + window.min_saturation - wider.min_saturation +
           window.min_value - wider.min_value;
}

typedef struct {
    int32_t distance;
    size_t x, y;
    Hsv hsv;
} Miss;

static void report_miss(const char *path, GlowWindow window, Miss miss) {
    if (miss.distance == NEVER) {
        report_file(path, "no pixel matches, as all are grey or transparent; paint what should "
                          "glow in colour");
        return;
    }
    const GlowWindow wider = widened(window, miss.hsv);
    report_pixel(path, miss.x, miss.y,
                 "no pixel matches, and this is the nearest, with hue %d, saturation %d and value "
                 "%d; repaint it, or use --hue %d-%d --saturation %d --value %d",
                 miss.hsv.hue, miss.hsv.saturation, miss.hsv.value, wider.hue_from, wider.hue_to,
                 wider.min_saturation, wider.min_value);
}

// It works in place. Clearing a palette entry clears later pixels too, but those would be no
// nearer a miss than the first.
size_t keep_glow(Picture *picture, GlowWindow window) {
    Miss nearest = {.distance = NEVER};
    size_t count = 0;
    for (size_t y = 0; y < picture->height; y++) {
        for (size_t x = 0; x < picture->width; x++) {
            const size_t at = y * picture->width + x;
            Colour *colour =
                picture->entries ? &picture->palette[picture->entries[at]] : &picture->colours[at];
            Hsv hsv = {0};
            const int32_t distance = to_hsv(*colour, &hsv) ? distance_from(window, hsv) : NEVER;
            if (distance == 0) {
                count++;
                continue;
            }
            *colour = (Colour){0};
            if (distance < nearest.distance) {
                nearest = (Miss){distance, x, y, hsv};
            }
        }
    }
    if (count == 0) {
        report_miss(picture->path, window, nearest);
    }
    return count;
}

void encode_mask(const Picture *picture, Bytes *mask) {
    for (size_t tile = 0; tile < picture_square_count(picture, TILE_SIDE); tile++) {
        const Area area = picture_square(picture, TILE_SIDE, tile);
        for (size_t y = area.y; y < area.y + area.height; y++) {
            uint8_t bits = 0;
            for (size_t x = area.x; x < area.x + area.width; x++) {
                bits = (uint8_t)(bits << 1 | !is_transparent(picture_colour(picture, x, y)));
            }
            bytes_push(mask, bits);
        }
    }
}
