#include "play/land_picture.h"

#include "io/memory.h"
#include "rules/command/tables.h"

#include <math.h>
#include <stdio.h>
#include <sys/param.h>

enum {
    CELLS_PER_RULE = 4,
};

const Colour CHART_INK = {44, 40, 52, 255}, CHART_PAPER = {250, 247, 238, 255};

static const Colour GRASS = {234, 235, 208, 255}, RULE = {60, 70, 40, 22},
                    GOLD = {250, 200, 50, 255};

// A mark is a few strokes, each from x,y to x,y in pixels from the middle of a cell.
typedef struct {
    Terrain terrain;
    Colour fill, edge;
    size_t stroke_count;
    int strokes[3][4];
} Ground;

// clang-format off
static const Ground GROUNDS[] = {
    {TERRAIN_WATER,  {190, 220, 230, 255}, {140, 182, 200, 255}, 2, {{-5, -2, 1, -2}, {-1, 2, 5, 2}}},
    {TERRAIN_BAMBOO, {186, 212, 160, 255}, {132, 170, 112, 255}, 3, {{-4, 5, -5, -2}, {0, 5, 0, -6}, {4, 5, 5, -3}}},
    {TERRAIN_ROCK,   {190, 182, 170, 255}, {136, 126, 116, 255}, 2, {{-5, 3, -1, -4}, {-1, -4, 5, 3}}},
    {TERRAIN_VENT,   {226, 206, 190, 255}, {160, 130, 110, 255}, 2, {{-2, 3, -1, -3}, {2, 3, 3, -3}}},
};
// clang-format on

Point chart_point(double x, double y) {
    return (Point){CHART_MARGIN + x * CHART_CELL, CHART_MARGIN + y * CHART_CELL};
}

// The land is taken to go on past its edge as it ends.
static Terrain terrain_at(const CommandLevel *map, int x, int y) {
    const int column = MIN(MAX(x, 0), map->width - 1), row = MIN(MAX(y, 0), map->height - 1);
    return map->cells[row * MAP_SIZE + column] & CELL_TERRAIN_MASK;
}

static double ease(double share) {
    return share * share * (3 - 2 * share);
}

// Falls from 1 in the middle of a cell of this terrain, through a half at its edge, to 0 in the
// middle of any other. Drawing what is over a half rounds the corners.
static double depth_in(const CommandLevel *map, Terrain terrain, int x, int y) {
    const double across = (x + 0.5) / CHART_CELL - 0.5, down = (y + 0.5) / CHART_CELL - 0.5;
    const int left = (int)floor(across), top = (int)floor(down);
    const double right_share = ease(across - left), lower_share = ease(down - top);
    double depth = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int is_right = corner % 2, is_lower = corner / 2;
        if (terrain_at(map, left + is_right, top + is_lower) == terrain) {
            depth += (is_right ? right_share : 1 - right_share) *
                     (is_lower ? lower_share : 1 - lower_share);
        }
    }
    return depth;
}

static void draw_ground_pixel(Picture *picture, const CommandLevel *map, int x, int y) {
    static const double PIXELS_DEEP = CHART_CELL / 1.5; // for a depth of 1, at an edge's slope
    draw_pixel(picture, CHART_MARGIN + x, CHART_MARGIN + y, GRASS, 1);
    for (const Ground *ground = GROUNDS; ground < GROUNDS + COUNT_OF(GROUNDS); ground++) {
        const double inside = (depth_in(map, ground->terrain, x, y) - 0.5) * PIXELS_DEEP;
        draw_pixel(picture, CHART_MARGIN + x, CHART_MARGIN + y, ground->edge, inside + 1.5);
        draw_pixel(picture, CHART_MARGIN + x, CHART_MARGIN + y, ground->fill, inside);
    }
}

static void draw_mark(Picture *picture, Terrain terrain, Point middle) {
    if (terrain == TERRAIN_WALL || terrain == TERRAIN_SECOND_WALL) {
        draw_square(picture, middle, CHART_CELL, CHART_INK);
        draw_square(picture, middle, CHART_CELL - 4, CHART_PAPER);
    }
    for (const Ground *ground = GROUNDS; ground < GROUNDS + COUNT_OF(GROUNDS); ground++) {
        for (size_t i = 0; ground->terrain == terrain && i < ground->stroke_count; i++) {
            const int *ends = ground->strokes[i];
            draw_line(picture, moved(middle, ends[0], ends[1]), moved(middle, ends[2], ends[3]),
                      1.3, ground->edge);
        }
    }
}

static void draw_number(Picture *picture, Point middle, int number) {
    char text[sizeof "-2147483648"];
    const int width = snprintf(text, sizeof text, "%d", number) * LETTER_PITCH;
    draw_text(picture, moved(middle, 1 - width / 2.0, -LETTER_HEIGHT / 2.0), text, CHART_INK);
}

static void draw_rules(Picture *picture, const CommandLevel *map) {
    for (int x = 0; x < map->width; x += CELLS_PER_RULE) {
        draw_line(picture, chart_point(x, 0), chart_point(x, map->height), 1, RULE);
        draw_number(picture, chart_point(x + 0.5, -0.5), x);
    }
    for (int y = 0; y < map->height; y += CELLS_PER_RULE) {
        draw_line(picture, chart_point(0, y), chart_point(map->width, y), 1, RULE);
        draw_number(picture, chart_point(-0.6, y + 0.5), y);
    }
    const Point corners[] = {chart_point(0, 0), chart_point(map->width, 0),
                             chart_point(map->width, map->height), chart_point(0, map->height)};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        draw_line(picture, corners[i], corners[(i + 1) % COUNT_OF(corners)], 2, CHART_INK);
    }
}

void draw_mine(Picture *picture, Point middle, double size) {
    draw_line(picture, middle, middle, size, CHART_INK);
    draw_line(picture, middle, middle, size - 3, GOLD);
    draw_square(picture, middle, size / 4, CHART_INK);
}

Picture land_picture(const char *path, const CommandLevel *map, size_t foot) {
    const Point end = chart_point(map->width, map->height);
    Picture picture = blank_picture(path, (size_t)end.x + CHART_MARGIN,
                                    (size_t)end.y + CHART_MARGIN + foot, CHART_PAPER);
    for (int y = 0; y < map->height * CHART_CELL; y++) {
        for (int x = 0; x < map->width * CHART_CELL; x++) {
            draw_ground_pixel(&picture, map, x, y);
        }
    }
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            draw_mark(&picture, terrain_at(map, x, y), chart_point(x + 0.5, y + 0.5));
        }
    }
    draw_rules(&picture, map);
    for (size_t i = 0; i < map->placement_count; i++) {
        const Placement *placed = &map->placements[i];
        if ((placed->what & ~PLACE_SECOND_SIDE) == (PLACE_BUILDING | BUILDING_MINE)) {
            draw_mine(&picture, chart_point(placed->x + 1, placed->y + 1), 1.5 * CHART_CELL);
        }
    }
    return picture;
}
