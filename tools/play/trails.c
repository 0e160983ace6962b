#include "play/trails.h"

#include <stdbool.h>
#include <string.h>

static Camp *camp_at(Trails *trails, MapCell home) {
    for (Camp *camp = trails->camps; camp < trails->camps + trails->camp_count; camp++) {
        if (camp->home.x == home.x && camp->home.y == home.y) {
            return camp;
        }
    }
    Camp *camp = &trails->camps[trails->camp_count++];
    camp->home = home;
    return camp;
}

static void remember_places(Trails *trails) {
    memcpy(trails->last_x, command.pieces.x, MAX_UNITS);
    memcpy(trails->last_y, command.pieces.y, MAX_UNITS);
}

static void count_building(Trails *trails, uint8_t piece, uint8_t kind) {
    const MapCell cell = piece_cell(piece);
    trails->held_by[piece_side(piece)]->built[cell.y][cell.x][kind]++;
}

static void on_start(void *context, const MatchResult *result) {
    Trails *trails = context;
    for (size_t side = 0; side < COMMAND_SIDES; side++) {
        trails->held_by[side] = camp_at(trails, result->home[side]);
        trails->held_by[side]->games++;
    }
    for (uint8_t piece = MAX_UNITS; piece < FIRST_WALL_PIECE; piece++) {
        const uint8_t kind = command.pieces.kind[piece];
        if (kind && kind != BUILDING_MINE && piece != command.sides.keep[SIDE_OF(piece)]) {
            count_building(trails, piece, kind);
        }
    }
    remember_places(trails);
}

static void after_tick(void *context) {
    Trails *trails = context;
    for (size_t unit = 0; unit < MAX_UNITS; unit++) {
        const uint8_t x = command.pieces.x[unit], y = command.pieces.y[unit];
        const bool has_moved = x != trails->last_x[unit] || y != trails->last_y[unit];
        if (has_moved && command.pieces.kind[unit] && command.units.job[unit] != JOB_RIDE) {
            trails->held_by[SIDE_OF(unit)]->steps[y][x]++;
        }
    }
    remember_places(trails);
}

static void count_death(Camp *camp, uint8_t unit) {
    const MapCell cell = piece_cell(unit);
    Deaths *deaths = &camp->deaths[cell.y][cell.x];
    camp->dead++;
    deaths->count++;
    deaths->x_total += command.pieces.x[unit];
    deaths->y_total += command.pieces.y[unit];
}

static void on_event(void *context, CommandEvent event, uint8_t piece, uint8_t detail) {
    Trails *trails = context;
    if (event == COMMAND_EVENT_DEATH) {
        count_death(trails->held_by[SIDE_OF(piece)], piece);
    } else if (event == COMMAND_EVENT_BUILT) {
        count_building(trails, piece, detail);
    }
}

static void on_end(void *context, const MatchResult *result) {
    Trails *trails = context;
    if (result->winner != NO_SIDE) {
        trails->held_by[result->winner]->wins++;
    }
}

MatchWatcher trails_watcher(Trails *trails) {
    return (MatchWatcher){.on_start = on_start,
                          .after_tick = after_tick,
                          .on_event = on_event,
                          .on_end = on_end,
                          .context = trails};
}
