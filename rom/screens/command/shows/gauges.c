#include "screens/command/shows/gauges.h"

#include <string.h>

#include "nes/sprites.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"
#include "screens/command/shows/effects.h"
#include "screens/command/sight.h"

#define TILE_PIXELS 8
#define GAUGE_PIXELS (2 * TILE_PIXELS)
#define TILE_PACES (TILE_PIXELS / PIXELS_PER_PACE)

// Each player's own comes first.
typedef enum {
    GAUGE_DAMAGE = MAX_VIEWS,
    GAUGE_SITES,
    GAUGES = (FIRST_SHIKIGAMI_MARK - FIRST_GAUGE_MARK) / 2
} Gauge;

static uint8_t pieces[GAUGES];
static uint8_t gauge, piece;

void gauges_open(void) {
    memset(pieces, NO_PIECE, GAUGES);
}

// With more sites than gauges, those that have one keep it until they are finished.
void gauge_site(uint8_t site) {
    static uint8_t spare;
    piece = site;
    spare = 0;
    for (gauge = GAUGE_SITES; gauge < GAUGES; ++gauge) {
        if (pieces[gauge] == piece) {
            return;
        }
        if (pieces[gauge] == NO_PIECE) {
            spare = gauge;
        }
    }
    if (spare) {
        pieces[spare] = piece;
    }
}

void gauge_damage(uint8_t building) {
    pieces[GAUGE_DAMAGE] = building;
}

// Rounds up, so that only nothing is empty. Four steps of long division.
static uint8_t pixels_filled(uint8_t part, uint8_t whole) {
    static uint8_t rest, gap, pixels, bit;
    if (part >= whole) {
        return GAUGE_PIXELS;
    }
    rest = part;
    pixels = 0;
    for (bit = GAUGE_PIXELS / 2; bit; bit >>= 1) {
        gap = whole - rest;
        if (rest >= gap) {
            rest -= gap;
            pixels |= bit;
        } else {
            rest <<= 1;
        }
    }
    return rest ? pixels + 1 : pixels;
}

static void hide(void) {
    mark_views = 0;
    mark_place(FIRST_GAUGE_MARK + gauge * 2);
    mark_place(FIRST_GAUGE_MARK + 1 + gauge * 2);
}

void gauges_forget(uint8_t building) {
    for (gauge = 0; gauge < GAUGES; ++gauge) {
        if (pieces[gauge] == building) {
            pieces[gauge] = NO_PIECE;
            hide();
        }
    }
}

// Also sets sprite_flags.
static uint8_t measure(void) {
    static uint8_t slot, recruit, pixels;
    static const BuildingInfo *info;
    slot = SLOT_OF(piece);
    info = command_buildings + command.pieces.kind[piece];
    sprite_flags = PAINT_BLUE;
    if (command.buildings.stage[slot] < STAGE_FINISHED) {
        return pixels_filled(command.buildings.progress[slot], info->labour);
    }
    if (gauge < GAUGE_DAMAGE && PLAYER_OWNS(piece)) {
        recruit = command.buildings.queue[slot] & QUEUE_ENTRY_MASK;
        if (recruit) {
            recruit += info->first_trained - 1;
            return pixels_filled(command.buildings.progress[slot], command_units[recruit].training);
        }
    }
    pixels = pixels_filled(command.pieces.health[piece], info->health);
    if (gauge == GAUGE_DAMAGE && pixels <= GAUGE_PIXELS / 2 && !match_paused) {
        effect_scatter(SHOW_FIRE, PACES_PER_CELL / 2);
    }
    sprite_flags = pixels <= GAUGE_PIXELS / 2 ? PAINT_RED : PAINT_GREEN;
    return pixels;
}

static void locate_piece(void) {
    paint_x = command.pieces.x[piece];
    paint_y = command.pieces.y[piece];
}

static void show(uint8_t views) {
    static uint8_t pixels;
    pixels = measure();
    mark_views = views;
    locate_piece();
    --paint_x;
    paint_y &= ~(PACES_PER_CELL - 1);
    // Just above the building, clear of the corners that frame it, unless the map ends there.
    if (!paint_y) {
        paint_y = HALF_SPRITE;
    }
    mark_tile = TILE_GAUGE + (pixels < TILE_PIXELS ? pixels : TILE_PIXELS);
    mark_place(FIRST_GAUGE_MARK + gauge * 2);
    paint_x += TILE_PACES;
    mark_tile = 2 * TILE_GAUGE + pixels - mark_tile;
    mark_place(FIRST_GAUGE_MARK + 1 + gauge * 2);
}

void gauge_measure_own(void) {
    gauge = player.seat;
    piece = player.hover >= MAX_UNITS && player.mode == MODE_POINT ? player.hover : NO_PIECE;
    if (piece == NO_PIECE) {
        piece = player.building;
    }
    if (piece != NO_PIECE && command.pieces.kind[piece] && !command.outcome) {
        locate_piece();
        if (is_in_sight()) {
            pieces[gauge] = piece;
            show(VIEW_BIT(gauge));
            return;
        }
    }
    if (pieces[gauge] != NO_PIECE) {
        pieces[gauge] = NO_PIECE;
        hide();
    }
}

// A building that is mended, or a site that is finished.
static uint8_t is_done_with(void) {
    if (gauge == GAUGE_DAMAGE) {
        return command.pieces.health[piece] == command_buildings[command.pieces.kind[piece]].health;
    }
    return command.buildings.stage[SLOT_OF(piece)] >= STAGE_FINISHED;
}

void gauge_measure_next(void) {
    static uint8_t next, views;
    if (next < GAUGE_DAMAGE) {
        next = GAUGES - 1;
    }
    gauge = next;
    --next;
    piece = pieces[gauge];
    if (piece == NO_PIECE) {
        return;
    }
    locate_piece();
    views = views_watching();
    if (!views || !command.pieces.kind[piece] || command.outcome || is_done_with()) {
        pieces[gauge] = NO_PIECE;
        hide();
    } else {
        show(views);
    }
}
