#include "screens/command/events.h"

#include "nes/sound.h"
#include "screens/command/effects.h"
#include "screens/command/gauges.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/selection.h"

#define ALARM_TICKS 120
#define SHOWN_PER_FRAME 2 // in a big battle the other blows go unseen

uint8_t alarm_piece;
uint8_t alarm_raised;
uint8_t fallen_keep;

static uint8_t alarm_ticks; // of peace, before it can sound again
static uint8_t read;
static uint8_t piece, detail;

void events_open(void) {
    read = command.events.written;
    alarm_piece = NO_PIECE;
}

// Leaves the piece's place in paint_x and paint_y.
static uint8_t is_watched(uint8_t which) {
    static uint8_t index;
    index = which;
    paint_x = command.pieces.x[index];
    paint_y = command.pieces.y[index];
    if ((uint8_t)(paint_x - player.camera_x) < VIEW_PACES &&
        (uint8_t)(paint_y - player.camera_y) < paint_height) {
        return 1;
    }
    if (player_count == 2 && (uint8_t)(paint_x - other_player.camera_x) < VIEW_PACES &&
        (uint8_t)(paint_y - other_player.camera_y) < paint_height) {
        return 1;
    }
    return 0;
}

static void strike(void) {
    static uint8_t watched;
    watched = is_watched(detail);
    if (!(detail & SECOND_SIDE_BIT)) {
        alarm_piece = detail;
        if (watched) {
            alarm_raised = 0;
        } else if (!alarm_ticks) {
            alarm_raised = 1;
            sound_play(EFFECT_ALARM);
        }
        alarm_ticks = ALARM_TICKS;
    }
    if (!watched) {
        return;
    }
    if (detail >= MAX_UNITS) {
        gauge_pieces[GAUGE_BESIEGED] = detail;
    }
    if (piece >= MAX_UNITS || command.pieces.kind[piece] == UNIT_RIFLEMAN) {
        paint_x = command.pieces.x[piece];
        paint_y = command.pieces.y[piece];
        effect_shoot(detail);
        sound_play(EFFECT_SHOT);
    } else {
        effect_start(SHOW_HIT);
        sound_play(EFFECT_CLASH);
    }
}

static void forget(Player *whom) {
    if (whom->hover == piece) {
        whom->hover = NO_PIECE;
    }
    if (whom->building == piece) {
        whom->building = NO_PIECE;
    }
    whom->stale |= STALE_COUNT;
}

static void death(void) {
    if (piece < UNITS_PER_SIDE && unit_selectors[piece]) {
        unit_selectors[piece] = 0;
        player.stale |= STALE_COUNT;
        other_player.stale |= STALE_COUNT;
    }
    if (is_watched(piece)) {
        effect_start(piece & SECOND_SIDE_BIT ? SHOW_ENEMY_DEATH : SHOW_OWN_DEATH);
        sound_play(EFFECT_UNIT_FALLS);
    }
}

static void destruction(void) {
    if (detail == BUILDING_KEEP) {
        fallen_keep = piece;
    }
    forget(&player);
    forget(&other_player);
    effect_collapse(piece, command_buildings[detail].size);
    sound_play(EFFECT_BUILDING_FALLS);
}

static void news(uint8_t sound) {
    if (!(piece & SECOND_SIDE_BIT)) {
        sound_play(sound);
        if (is_watched(piece)) {
            effect_start(SHOW_SMOKE);
        }
    }
}

static void lesser_event(uint8_t kind) {
    if (kind == COMMAND_EVENT_STRIKE) {
        strike();
    } else if (is_watched(piece)) {
        switch (kind) {
        case COMMAND_EVENT_HAMMER:
            gauge_pieces[GAUGE_SITE] = detail;
            sound_play(EFFECT_HAMMER);
            break;
        case COMMAND_EVENT_CHOP:
            sound_play(EFFECT_CHOP);
            break;
        case COMMAND_EVENT_GOLD:
        case COMMAND_EVENT_WOOD:
            if (!(piece & SECOND_SIDE_BIT)) {
                effect_start(SHOW_HIT);
                sound_play(EFFECT_COIN);
            }
            break;
        case COMMAND_EVENT_MINE_SPENT:
        case COMMAND_EVENT_NO_WAY:
            effect_start(SHOW_SMOKE);
            break;
        }
    }
}

void events_tick(void) {
    if (alarm_ticks && !--alarm_ticks) {
        alarm_raised = 0;
    }
}

void events_read(void) {
    static uint8_t at, kind, shown;
    shown = 0;
    for (; read != command.events.written; ++read) {
        at = read & (COMMAND_EVENT_RING - 1);
        kind = command.events.kind[at];
        piece = command.events.piece[at];
        detail = command.events.detail[at];
        switch (kind) {
        case COMMAND_EVENT_DEATH:
            death();
            ++shown;
            break;
        case COMMAND_EVENT_DESTROYED:
            destruction();
            break;
        case COMMAND_EVENT_TRAINED:
            news(EFFECT_TRAINED);
            break;
        case COMMAND_EVENT_BUILT:
            news(EFFECT_FINISHED);
            break;
        default:
            if (shown < SHOWN_PER_FRAME) {
                ++shown;
                lesser_event(kind);
            }
        }
    }
}
