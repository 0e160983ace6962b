#include "play/trails_picture.h"

#include "io/memory.h"
#include "play/land_picture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    PIXELS_A_PACE = CHART_CELL / PACES_PER_CELL,
    KEY_PITCH = 22, // from line to line
    KEY_SIGN = 14,
    FAINTEST_BUILDING = 40, // alpha
    BOLDEST_BUILDING = 190,
};

// Steps in one place, in each game, that make a trail half as dark as it can be.
#define STEPS_FOR_HALF_TONE 1.5
#define DARKEST_TRAIL 0.9
#define SMALLEST_CROSS 2.0 // from its middle, in pixels
#define LARGEST_CROSS 9.0
#define CROSS_FOR_ONE_DEATH 4.0 // in each game

static const Colour CAMP_COLOURS[MAP_MAX_STARTS] = {
    {30, 100, 220, 255}, {225, 55, 45, 255}, {0, 150, 110, 255}, {230, 140, 0, 255}};

static Colour faded(Colour colour, double alpha) {
    colour.alpha = (uint8_t)alpha;
    return colour;
}

static Colour darker(Colour colour) {
    return (Colour){colour.red / 2, colour.green / 2, colour.blue / 2, colour.alpha};
}

// A step is a soft dot, wide enough that those of a slanting walk join.
static double tone_at(const Camp *camp, int x, int y) {
    static const double REACH = 1.5 * PIXELS_A_PACE;
    const int column = x / PIXELS_A_PACE, row = y / PIXELS_A_PACE;
    double steps = 0;
    for (int near_y = MAX(row - 1, 0); near_y <= MIN(row + 1, MAP_PACES - 1); near_y++) {
        for (int near_x = MAX(column - 1, 0); near_x <= MIN(column + 1, MAP_PACES - 1); near_x++) {
            if (camp->steps[near_y][near_x]) {
                const double gap = hypot((near_x + 0.5) * PIXELS_A_PACE - (x + 0.5),
                                         (near_y + 0.5) * PIXELS_A_PACE - (y + 0.5));
                steps += camp->steps[near_y][near_x] * pow(fmax(1 - gap / REACH, 0), 2);
            }
        }
    }
    return steps / (steps + STEPS_FOR_HALF_TONE * camp->games);
}

// Where trails cross, their colours are mixed by tone, so that none hides another.
static void draw_trail_pixel(Picture *picture, const Trails *trails, int x, int y) {
    double red = 0, green = 0, blue = 0, all = 0, darkest = 0;
    for (size_t i = 0; i < trails->camp_count; i++) {
        const double tone = tone_at(&trails->camps[i], x, y);
        red += tone * CAMP_COLOURS[i].red;
        green += tone * CAMP_COLOURS[i].green;
        blue += tone * CAMP_COLOURS[i].blue;
        all += tone;
        darkest = fmax(darkest, tone);
    }
    if (all > 0) {
        const Colour mixed = {(uint8_t)(red / all), (uint8_t)(green / all), (uint8_t)(blue / all),
                              UINT8_MAX};
        draw_pixel(picture, CHART_MARGIN + x, CHART_MARGIN + y, mixed, DARKEST_TRAIL * darkest);
    }
}

static void draw_building(Picture *picture, Point middle, double side, Colour colour) {
    draw_square(picture, middle, side, darker(colour));
    draw_square(picture, middle, side - 3, faded(CHART_PAPER, colour.alpha));
    draw_square(picture, middle, side - 3, faded(colour, colour.alpha / 2));
}

static void draw_keep(Picture *picture, Point middle, double side, Colour colour) {
    draw_square(picture, middle, side, CHART_INK);
    draw_square(picture, middle, side - 3, colour);
    draw_square(picture, middle, side / 2, CHART_PAPER);
    draw_square(picture, middle, side / 4, colour);
}

static void draw_cross(Picture *picture, Point middle, double reach, Colour colour) {
    const Colour coats[] = {faded(CHART_PAPER, 200), darker(colour)};
    for (size_t coat = 0; coat < COUNT_OF(coats); coat++) {
        const double width = 0.6 + reach / 3 + (coat ? 0 : 2);
        for (int slant = -1; slant <= 1; slant += 2) {
            draw_line(picture, moved(middle, -reach, -reach * slant),
                      moved(middle, reach, reach * slant), width, coats[coat]);
        }
    }
}

static void draw_buildings_at(Picture *picture, const Camp *camp, int x, int y, Colour colour) {
    for (size_t kind = 0; kind < MAP_BUILDING_KINDS; kind++) {
        const double size = command_buildings[kind].size;
        const double often = fmin((double)camp->built[y][x][kind] / camp->games, 1);
        if (often > 0) {
            draw_building(
                picture, chart_point(x + size / 2, y + size / 2), size * CHART_CELL - 8,
                faded(colour, FAINTEST_BUILDING + often * (BOLDEST_BUILDING - FAINTEST_BUILDING)));
        }
    }
}

static void draw_deaths_at(Picture *picture, const Camp *camp, int x, int y, Colour colour) {
    const Deaths *deaths = &camp->deaths[y][x];
    const double count = deaths->count;
    if (deaths->count) {
        const double reach = CROSS_FOR_ONE_DEATH * sqrt(count / camp->games);
        draw_cross(picture,
                   chart_point((deaths->x_total / count + 0.5) / PACES_PER_CELL,
                               (deaths->y_total / count + 0.5) / PACES_PER_CELL),
                   fmin(fmax(reach, SMALLEST_CROSS), LARGEST_CROSS), colour);
    }
}

static void draw_each_cell(Picture *picture, const Trails *trails,
                           void (*draw_at)(Picture *, const Camp *, int, int, Colour)) {
    for (int cell = 0; cell < MAP_CELLS; cell++) {
        for (size_t i = 0; i < trails->camp_count; i++) {
            draw_at(picture, &trails->camps[i], cell % MAP_SIZE, cell / MAP_SIZE, CAMP_COLOURS[i]);
        }
    }
}

// Writes beside a sign, and returns where the next sign goes.
static Point label(Picture *picture, Point sign, const char *text) {
    draw_text(picture, moved(sign, KEY_SIGN, -LETTER_HEIGHT / 2.0), text, CHART_INK);
    return moved(sign, 3 * KEY_SIGN + (double)strlen(text) * LETTER_PITCH, 0);
}

static void draw_key(Picture *picture, const Trails *trails, Point line) {
    const Colour grey = {120, 116, 130, 255};
    Point sign = line;
    draw_line(picture, moved(sign, -5, 4), moved(sign, 5, -4), 4, grey);
    sign = label(picture, sign, "walked");
    draw_cross(picture, sign, 5, grey);
    sign = label(picture, sign, "died");
    draw_building(picture, sign, KEY_SIGN, grey);
    sign = label(picture, sign, "built");
    draw_mine(picture, sign, KEY_SIGN + 2);
    label(picture, sign, "mine");
    for (size_t i = 0; i < trails->camp_count; i++) {
        const Camp *camp = &trails->camps[i];
        char *text = format_text("start %d,%d   won %u of %u   %u died", camp->home.x, camp->home.y,
                                 camp->wins, camp->games, camp->dead);
        line = moved(line, 0, KEY_PITCH);
        draw_keep(picture, line, KEY_SIGN + 2, CAMP_COLOURS[i]);
        label(picture, line, text);
        free(text);
    }
}

Picture trails_picture(const char *path, const CommandLevel *map, const Trails *trails) {
    Picture picture = land_picture(path, map, (trails->camp_count + 1) * KEY_PITCH - KEY_SIGN);
    for (int y = 0; y < map->height * CHART_CELL; y++) {
        for (int x = 0; x < map->width * CHART_CELL; x++) {
            draw_trail_pixel(&picture, trails, x, y);
        }
    }
    draw_each_cell(&picture, trails, draw_buildings_at);
    for (size_t i = 0; i < trails->camp_count; i++) {
        const MapCell home = trails->camps[i].home;
        draw_keep(&picture, chart_point(home.x + 1, home.y + 1), 2 * CHART_CELL - 6,
                  CAMP_COLOURS[i]);
    }
    draw_each_cell(&picture, trails, draw_deaths_at);
    draw_key(&picture, trails, moved(chart_point(0, map->height), KEY_SIGN / 2.0, KEY_PITCH));
    return picture;
}
