#include "watch.h"

#include "core.h"

#include <limits.h>
#include <stdio.h>

enum {
    MAX_WATCHES = 12,
    LAND_SIZE = 512,
    SEEN = 1 << 24, // above a colour's bits
};

// A still area is land whose camera never moves.
typedef struct {
    Area area;
    bool has_camera;
    unsigned x_address, y_address;
    unsigned x, y;
    uint32_t land[LAND_SIZE][LAND_SIZE];
} Watch;

static Watch watches[MAX_WATCHES];
static size_t watch_total;
static struct {
    unsigned address, sum, frames;
    uint8_t last;
} counter;

static uint8_t byte_at(unsigned address) {
    uint8_t value = 0;
    core_read(address, &value);
    return value;
}

static unsigned word_at(unsigned address) {
    return byte_at(address) | (unsigned)byte_at(address + 1) << CHAR_BIT;
}

// What RAM holds at the end of one frame is what the next shows.
static void follow_camera(Watch *watch) {
    if (watch->has_camera) {
        watch->x = word_at(watch->x_address);
        watch->y = word_at(watch->y_address);
    }
}

static const char *compare(Watch *watch) {
    static char fault[100];
    const Area area = watch->area;
    for (unsigned y = 0; y < area.height; y++) {
        for (unsigned x = 0; x < area.width; x++) {
            uint32_t *known = &watch->land[(watch->y + y) % LAND_SIZE][(watch->x + x) % LAND_SIZE];
            const uint32_t shown = core_pixel(area.left + x, area.top + y) | SEEN;
            if (*known && *known != shown) {
                snprintf(fault, sizeof fault, "the pixel at %u,%u is #%06X, and was #%06X",
                         area.left + x, area.top + y, shown ^ SEEN, *known ^ SEEN);
                return fault;
            }
            *known = shown;
        }
    }
    return NULL;
}

static Watch *add_watch(Area area) {
    if (watch_total == MAX_WATCHES || area.left + area.width > SCREEN_WIDTH ||
        area.top + area.height > SCREEN_HEIGHT) {
        return NULL;
    }
    watches[watch_total].area = area;
    return &watches[watch_total++];
}

bool watch_still(Area area) {
    return add_watch(area) != NULL;
}

bool watch_land(Area area, unsigned x_address, unsigned y_address) {
    Watch *watch = add_watch(area);
    if (watch) {
        watch->has_camera = true;
        watch->x_address = x_address;
        watch->y_address = y_address;
        follow_camera(watch);
    }
    return watch != NULL;
}

void watch_count(unsigned address) {
    counter.address = address;
    counter.last = byte_at(address);
    counter.sum = counter.frames = 0;
}

double watch_rate(void) {
    return counter.frames ? counter.sum * core_frame_rate() / counter.frames : 0;
}

const char *watch_frame(void) {
    const uint8_t now = byte_at(counter.address);
    counter.sum += (uint8_t)(now - counter.last);
    counter.last = now;
    counter.frames++;

    const char *fault = NULL;
    for (size_t i = 0; !fault && i < watch_total; i++) {
        fault = compare(&watches[i]);
        follow_camera(&watches[i]);
    }
    return fault;
}
