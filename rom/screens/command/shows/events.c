#include "screens/command/shows/events.h"

#include "nes/sound.h"
#include "screens/command/pace.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"
#include "screens/command/shows/effect_frames.h"
#include "screens/command/shows/effects.h"
#include "screens/command/shows/frontier_events.h"
#include "screens/command/shows/gauges.h"
#include "screens/command/shows/omens.h"
#include "screens/command/sight.h"

#define ALARM_TICKS 120

uint8_t alarm_piece[COMMAND_SIDES];
uint8_t alarm_ticks[COMMAND_SIDES];
uint8_t alarm_raised;
uint8_t fallen_keep, fallen_ward;

static uint8_t read;
static uint8_t piece, detail, side;

void events_open(void) {
    read = command.events.written;
}

static void locate(uint8_t which) {
    static uint8_t index;
    index = which;
    paint_x = command.pieces.x[index];
    paint_y = command.pieces.y[index];
}

static uint8_t is_watched(void) {
    locate(piece);
    return views_watching();
}

static uint8_t is_played(void) {
    side = piece_side(piece);
    return !side || seating == SEATS_VERSUS;
}

static void tell(Player *whom, uint8_t notice) {
    if (whom->side == side && whom->mode == MODE_POINT) {
        whom->notice = notice;
        whom->notice_steps = NOTICE_STEPS;
        whom->stale |= STALE_BUTTONS;
    }
}

static void tell_side(uint8_t notice) {
    tell(&player, notice);
    tell(&other_player, notice);
}

static void raise_alarm(uint8_t views) {
    side = piece_side(detail);
    if (seating == SEATS_VERSUS) {
        views &= VIEW_BIT(side);
    } else if (side) {
        return;
    }
    if (views) {
        alarm_raised = 0;
    } else if (!alarm_ticks[side]) {
        alarm_raised = 1;
        tell_side(NOTICE_ALARM);
        sound_play(EFFECT_ALARM);
    }
    alarm_piece[side] = detail;
    alarm_ticks[side] = ALARM_TICKS;
}

static void strike(void) {
    static uint8_t views, kind;
    locate(detail);
    views = views_watching();
    raise_alarm(views);
    if (!views) {
        return;
    }
    if (detail >= MAX_UNITS) {
        gauge_damage(detail);
    }
    if (slices_owed >= SLICES_LONG_OVERDUE) {
        return;
    }
    kind = piece < MAX_UNITS ? command.pieces.kind[piece] : UNIT_RIFLEMAN;
    if (kind <= UNIT_SPEARMAN) {
        effect_start(SHOW_HIT);
        sound_play(EFFECT_CLASH);
        return;
    }
    locate(piece);
    effect_target = detail;
    if (kind == UNIT_CANNON || kind == UNIT_TANK) {
        effect_shoot(SHOW_SHELL);
        sound_play(EFFECT_CANNONADE);
    } else {
        effect_shoot(SHOW_SHOT);
        sound_play(EFFECT_SHOT);
    }
}

static void forget(Player *whom) {
    if (whom->hover == piece) {
        whom->hover = NO_PIECE;
        whom->stale |= STALE_DETAIL;
    }
    if (whom->building == piece) {
        whom->building = NO_PIECE;
        whom->stale |= STALE_BAR;
    }
}

static void recount(void) {
    player.stale |= STALE_COUNT;
    other_player.stale |= STALE_COUNT;
}

static void death(void) {
    static uint8_t look;
    look = LOOK_HIDDEN | SIDE_OF(piece);
    unit_looks[0][piece] = look;
    unit_looks[1][piece] = look;
    if (detail == command.scenario.ward && piece < UNITS_PER_SIDE) {
        fallen_ward = piece;
    }
    if (is_played()) {
        recount();
    }
    if (!is_watched()) {
        return;
    }
    if (detail >= UNIT_CANNON && detail <= UNIT_CENTIPEDE) {
        effect_start(SHOW_WRECK);
        sound_play(EFFECT_CANNONADE);
    } else {
        effect_start(side ? SHOW_SECOND_DEATH : SHOW_DEATH);
        sound_play(EFFECT_UNIT_FALLS);
    }
}

static void destruction(void) {
    if (detail == BUILDING_KEEP && command.outcome) {
        fallen_keep = piece;
    }
    omens_forget_lack();
    gauges_forget(piece);
    forget(&player);
    forget(&other_player);
    locate(piece);
    if (views_in_sight() || is_played()) {
        effect_collapse((paint_x & (PACES_PER_CELL - 1)) + 1);
        sound_play(EFFECT_BUILDING_FALLS);
    }
}

static void show_if_watched(uint8_t show, uint8_t sound) {
    if (is_watched()) {
        effect_start(show);
        sound_play(sound);
    }
}

static void trained(void) {
    if (is_played()) {
        sound_play(EFFECT_TRAINED);
        show_if_watched(SHOW_SMOKE, EFFECT_TRAINED);
    }
}

static void built(void) {
    if (detail == BUILDING_WALL) {
        forget(&player);
        forget(&other_player);
        show_if_watched(SHOW_SMOKE, EFFECT_PLACE);
    } else {
        if (is_played()) {
            sound_play(EFFECT_FINISHED);
        }
        if (is_watched()) {
            effect_spray(SHOW_DUST);
        }
        recount(); // its menu is another now
    }
}

// Where the worker's tool lands.
static void show_work(uint8_t show, uint8_t sound) {
    const uint8_t reach =
        command.units.flags[piece] & UNIT_FACES_LEFT ? (uint8_t)-HALF_SPRITE : HALF_SPRITE;
    paint_x += reach;
    effect_start(show);
    effect_leg_xs[effect_place] = reach == HALF_SPRITE ? (uint8_t)-1 : 1; // back over his head
    effect_leg_ys[effect_place] = (uint8_t)-1;
    sound_play(sound);
}

static void hammer(void) {
    if (is_watched()) {
        show_work(SHOW_SPARKS, EFFECT_HAMMER);
        gauge_site(detail);
    }
}

static void repair(void) {
    if (is_watched()) {
        show_work(SHOW_SPARKS, EFFECT_HAMMER);
        gauge_damage(detail);
    }
}

static void chop(void) {
    if (is_watched()) {
        show_work(SHOW_LEAVES, EFFECT_CHOP);
    }
}

static void show_income(uint8_t show) {
    if (is_played()) {
        show_if_watched(show, EFFECT_COIN);
    }
}

static void gold(void) {
    show_income(SHOW_GOLD);
}

static void wood(void) {
    show_income(SHOW_WOOD);
}

// A whole squad may report the same thing, so it sounds only while the notice is new.
static void tell_aloud(uint8_t notice, uint8_t sound) {
    if (is_played() && player.notice != notice && other_player.notice != notice) {
        sound_play(sound);
    }
    tell_side(notice);
}

static void mine_spent(void) {
    tell_aloud(REFUSAL_MINE_SPENT, EFFECT_MINE_SPENT);
}

static void no_way(void) {
    tell_aloud(NOTICE_NO_WAY, EFFECT_NO_WAY);
}

// Whoever had picked a rider now has its centipede.
static void burrow(void) {
    static uint8_t view, *looks;
    show_if_watched(SHOW_SMOKE, EFFECT_BURROW);
    if (command.units.job[piece] != JOB_RIDE) {
        return;
    }
    for (view = 0; view < MAX_VIEWS; ++view) {
        looks = unit_looks[view];
        if (looks[piece] & PAINT_SELECTED) {
            looks[piece] = LOOK_HIDDEN | SIDE_OF(piece);
            looks[command.units.target[piece]] = PAINT_SELECTED;
            recount();
        }
    }
}

static void cast(void) {
    static const uint8_t SHOWS[SPELLS] = {SHOW_SMOKE, SHOW_SMOKE, SHOW_KNOT};
    static const uint8_t SOUNDS[SPELLS] = {EFFECT_MIASMA, EFFECT_SPORES, EFFECT_KNOT};
    show_if_watched(SHOWS[detail], SOUNDS[detail]);
    recount(); // the mana, and what the menu offers
    if (detail == SPELL_SPORES) {
        paint_x = command.magic.spores_x;
        paint_y = command.magic.spores_y;
        effect_billow(SHOW_SPORES);
    }
}

static void rewound(void) {
    show_if_watched(SHOW_KNOT, EFFECT_UNKNOT);
}

static void teleport(void) {
    show_if_watched(SHOW_PAPER, EFFECT_TELEPORT);
    if (command.buildings.stage[SLOT_OF(piece)] < STAGE_FINISHED) {
        gauge_site(piece);
    }
}

static void captured(void) {
    show_if_watched(SHOW_SMOKE, EFFECT_CAPTURED);
}

static void surge(void) {
    omen_surge(SIDE_OF(piece));
}

static void flare(void) {
    omen_flare(detail);
}

// By CommandEvent.
static void (*const HANDLERS[COMMAND_EVENTS])(void) = {
    strike, death,      destruction, trained, hammer, built,   chop,     gold,     wood,  gold,
    repair, mine_spent, no_way,      burrow,  cast,   rewound, teleport, captured, surge, flare};

void events_tick(void) {
    if (alarm_ticks[0] && !--alarm_ticks[0]) {
        alarm_raised = 0;
    }
    if (alarm_ticks[1]) {
        --alarm_ticks[1];
    }
}

// Two a frame, unless the ring is filling up.
void events_read(void) {
    static uint8_t at, left, waiting;
    waiting = command.events.written - read;
    if (waiting > COMMAND_EVENT_RING) {
        read = command.events.written - COMMAND_EVENT_RING;
    }
    left = waiting > COMMAND_EVENT_RING / 2 ? 4 : 2;
    for (; left && read != command.events.written; ++read, --left) {
        at = read & (COMMAND_EVENT_RING - 1);
        piece = command.events.piece[at];
        detail = command.events.detail[at];
        if (command.events.kind[at] < COMMAND_EVENTS) {
            HANDLERS[command.events.kind[at]]();
        } else {
            paint_x = piece;
            paint_y = detail;
            frontier_event_show(command.events.kind[at]);
        }
    }
}
