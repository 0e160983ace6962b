#include "play/level_picture.h"

#include "console/console.h"
#include "image/nes_colour.h"
#include "rom/labels.h"
#include "rom/packing.h"

#include <stdlib.h>
#include <string.h>

enum {
    CELL_PIXELS = 16
};

// The cartridge's routines and variables that are used here.
typedef enum {
    FADE_IN,
    FRAME_END,
    VIEW_OPEN,
    CAMERA_READ,
    PAINT_BEGIN,
    PAINT_FIELD,
    VIEW_WANTED_X,
    VIEW_WANTED_Y,
    VIEW_TOP,
    VIEW_HEIGHT,
    LABEL_COUNT
} Label;

static const char *const LABEL_NAMES[LABEL_COUNT] = {
    [FADE_IN] = "_fade_in_quickly",     [FRAME_END] = "_frame_end",
    [VIEW_OPEN] = "_view_open",         [CAMERA_READ] = "_camera_read",
    [PAINT_BEGIN] = "_paint_begin",     [PAINT_FIELD] = "_paint_field",
    [VIEW_WANTED_X] = "_view_wanted_x", [VIEW_WANTED_Y] = "_view_wanted_y",
    [VIEW_TOP] = "_view_top",           [VIEW_HEIGHT] = "_view_height",
};

typedef struct {
    Console console;
    uint16_t labels[LABEL_COUNT];
    Frame frame;
} Studio;

static bool call(Studio *studio, Label routine) {
    return console_call(&studio->console, studio->labels[routine]);
}

static void set_word(Studio *studio, Label variable, size_t value) {
    console_write(&studio->console, studio->labels[variable], (uint8_t)value);
    console_write(&studio->console, studio->labels[variable] + 1, (uint8_t)(value >> 8));
}

// A screen is all drawn before it fades in, and nothing on it moves until that is over.
static bool expose(Studio *studio) {
    if (!call(studio, FADE_IN)) {
        return false;
    }
    studio->console.frame = &studio->frame;
    return call(studio, FRAME_END) && call(studio, FRAME_END);
}

// The palette has six bits to a channel, which FCEUX stretches to eight on its screen.
static uint8_t stretched(uint8_t channel) {
    return channel | channel >> 6;
}

static void open_picture(Picture *picture, size_t width, size_t height) {
    picture->width = width;
    picture->height = height;
    picture->entries = allocate(width, height);
    for (uint8_t colour = 0; colour < NES_COLOUR_COUNT; colour++) {
        const Colour shown = nes_colour_shown(colour);
        picture->palette[colour] = (Colour){stretched(shown.red), stretched(shown.green),
                                            stretched(shown.blue), shown.alpha};
    }
}

static bool draw_room(Studio *studio, Picture *picture) {
    if (!console_run_to(&studio->console, studio->labels[FADE_IN]) || !expose(studio)) {
        return false;
    }
    open_picture(picture, PPU_WIDTH, PPU_HEIGHT);
    memcpy(picture->entries, studio->frame.colours, sizeof studio->frame.colours);
    return true;
}

// Draws again as command_screen.c's show_match has just done, but elsewhere and with no cursor.
static bool draw_view(Studio *studio, Area view, size_t first_line, Picture *picture) {
    set_word(studio, VIEW_WANTED_X, view.x);
    set_word(studio, VIEW_WANTED_Y, view.y);
    if (!call(studio, VIEW_OPEN) || !call(studio, CAMERA_READ) || !call(studio, PAINT_BEGIN) ||
        !call(studio, PAINT_FIELD) || !expose(studio)) {
        return false;
    }
    for (size_t y = 0; y < view.height; y++) {
        memcpy(picture->entries + (view.y + y) * picture->width + view.x,
               studio->frame.colours[first_line + y], view.width);
    }
    return true;
}

// Every view starts from the same moment, so they join without a seam.
static bool draw_map(Studio *studio, const CommandLevel *map, Picture *picture) {
    if (!console_run_to(&studio->console, studio->labels[FADE_IN])) {
        return false;
    }
    const size_t first_line = console_read(&studio->console, studio->labels[VIEW_TOP]);
    const size_t lines = console_read(&studio->console, studio->labels[VIEW_HEIGHT]);
    const Console start = studio->console;
    open_picture(picture, map->width * CELL_PIXELS, map->height * CELL_PIXELS);
    bool done = lines > 0 && first_line + lines <= PPU_HEIGHT;
    for (size_t y = 0; done && y < picture->height; y += lines) {
        for (size_t x = 0; done && x < picture->width; x += PPU_WIDTH) {
            const Area view = {MIN(x, picture->width - PPU_WIDTH), MIN(y, picture->height - lines),
                               PPU_WIDTH, lines};
            studio->console = start;
            done = draw_view(studio, view, first_line, picture);
        }
    }
    return done;
}

static bool draw_packed(const Level *level, const Bytes *cartridge, const char *path,
                        Picture *picture) {
    Studio *studio = allocate(1, sizeof *studio);
    bool done = console_power_on(&studio->console, cartridge) ||
                report_file(path, "only the full cartridge can draw a level; use kohei.nes");
    done = done && labels_find(path, LABEL_NAMES, LABEL_COUNT, studio->labels);
    if (done && !(level->kind == LEVEL_ROOM ? draw_room(studio, picture)
                                            : draw_map(studio, &level->map, picture))) {
        done = report_file(path, "it did not draw the level; use the kohei.nes and kohei.lbl that "
                                 "came with this command");
    }
    free(studio);
    return done;
}

bool draw_level(const Level *level, const char *cartridge, Picture *picture) {
    *picture = (Picture){.path = "the level's picture"};
    Level shown = *level;
    if (shown.kind == LEVEL_MAP) {
        shown.map.options |= MAP_NO_FOG;
    }
    const Playlist playlist = {&shown, 1, shown.kind == LEVEL_ROOM};
    char *path = cartridge_path(cartridge);
    Bytes packed = {0};
    const bool done = path && pack_playlist(&playlist, path, &packed) &&
                      draw_packed(&shown, &packed, path, picture);
    free(packed.data);
    free(path);
    return done;
}
