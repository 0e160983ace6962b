#include "screens/command/pages/muster.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "rules/progress/slots.h"
#include "screens/command/pages/chart.h"
#include "screens/command/pages/fields.h"
#include "screens/command/pages/heading.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/preview.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"
#include "screens/shelf/shelf.h"
#include "screens/workshop/map/map_slot.h"
#include "ui/menu.h"

#define DIAL_ROW 8
#define DIAL_PITCH 5
#define DIAL_TILES 10
#define NOTE_TILES (DIAL_TILES + 1)
#define HINT_ROW 23
#define HINT_COLUMN 2
#define HINT_TILES 28
#define ARROW_BEAT 0x10

#define LARGEST_SMALL_MAP (22 * 22) // cells
#define LARGEST_MEDIUM_MAP (28 * 28)

typedef enum {
    DIAL_MAP,
    DIAL_SEATS,
    DIAL_SKILL,
    DIALS
} Dial;

// A dial shows its setting above a note on it.
typedef enum {
    FIELD_NAME,
    FIELD_SIZE,
    FIELD_SEATS,
    FIELD_SEATS_NOTE,
    FIELD_SKILL,
    FIELD_SKILL_NOTE,
    FIELD_NUMBER,
    FIELD_SUN,
    FIELD_HINT
} Field;

#define DIAL_FIELDS(dial) (3 << 2 * (dial))

static const char *const SEATS[SEATINGS][2] = {
    {"One player", "Against the computer"},
    {"Versus", "Two pads, two armies"},
    {"Allies", "Two pads, one army"},
};
static const char *const SKILLS[SKILL_OWN][2] = {
    {"Practice", "It only stands guard"},
    {"Easy", "Slow to strike"},
    {"Normal", "It gives a fair fight"},
    {"Hard", "Quick, and merciless"},
};
static const char *const RIVAL[2] = {"The second player", "Red, on the lower half"};

MATCH_RAM_BEGIN
uint8_t muster_skill;
MATCH_RAM_END

uint8_t muster_dial;

// The Workshop's map follows those of the shelf, if it can be played.
static uint8_t map_count;

static uint8_t map_place(void) {
    return map_is_workshops() ? map_count - 1 : page_map;
}

const char *muster_skill_name(void) {
    return SKILLS[muster_skill][0];
}

static void write_size(void) {
    const uint16_t cells = command.level.width * command.level.height;
    text_put(cells <= LARGEST_SMALL_MAP    ? "Small, "
             : cells <= LARGEST_MEDIUM_MAP ? "Medium, "
                                           : "Large, ");
    text_number(command.level.width);
    text_put(" by ");
    text_number(command.level.height);
}

static void write_sun_and_power(void) {
    if (command.level.options & MAP_SUN) {
        text_put(command.level.options & MAP_POWER ? "Day and night, power" : "Day and night");
    } else if (command.level.options & MAP_POWER) {
        text_put("Power, and no night");
    }
}

static void write_field(uint8_t field) {
    switch (field) {
    case FIELD_NAME:
        text_put(page_map_name());
        break;
    case FIELD_SIZE:
        write_size();
        break;
    case FIELD_SUN:
        write_sun_and_power();
        break;
    case FIELD_SEATS:
    case FIELD_SEATS_NOTE:
        text_put(SEATS[seating][field & 1]);
        break;
    case FIELD_SKILL:
    case FIELD_SKILL_NOTE:
        text_put(seating == SEATS_VERSUS ? RIVAL[field & 1] : SKILLS[muster_skill][field & 1]);
        break;
    case FIELD_HINT:
        text_centre(page_map_hint());
        break;
    default:
        text_put("Map ");
        text_number(map_place() + 1);
        text_put(" of ");
        text_number(map_count);
    }
}

static void put_sprites(void) {
    static uint8_t nudge;
    nudge = (frame_clock & ARROW_BEAT) != 0;
    sprites_begin();
    heading_put_sprites();
    sprite_y = (DIAL_ROW + muster_dial * DIAL_PITCH) * 8;
    sprite_x = (PANEL_COLUMN - 1) * 8 - nudge;
    sprite_flags = PAINT_RED | SPRITE_FLIP_X;
    sprite_put_front(CHART_TILE_ARROW);
    sprite_x = (PANEL_COLUMN + DIAL_TILES) * 8 - 1 + nudge;
    sprite_flags = PAINT_RED;
    sprite_put_front(CHART_TILE_ARROW);
    preview_put_landmarks();
}

static void lay_out_fields(void) {
    static uint8_t dial;
    fields_open(write_field);
    for (dial = 0; dial < DIALS; ++dial) {
        page_row = DIAL_ROW + dial * DIAL_PITCH;
        page_ink = INK_BRIGHT;
        fields_add(PANEL_COLUMN, DIAL_TILES);
        page_ink = INK_PLAIN;
        fields_add(PANEL_COLUMN, NOTE_TILES);
    }
    page_row = DIAL_ROW - 1;
    fields_add(PANEL_COLUMN, DIAL_TILES);
    page_row = DIAL_ROW + 2;
    fields_add(PANEL_COLUMN, NOTE_TILES);
    page_row = HINT_ROW;
    fields_add(HINT_COLUMN, HINT_TILES);
}

static void draw_page(void) {
    page_open();
    heading_draw(HEADING_SKIRMISH);
    chart_open();
    lay_out_fields();
    page_row = DIAL_ROW + DIAL_SEATS * DIAL_PITCH - 1;
    page_print(PANEL_COLUMN, "Players");
    page_row = DIAL_ROW + DIAL_SKILL * DIAL_PITCH - 1;
    page_print(PANEL_COLUMN, "Enemy");
    page_ink = INK_BRIGHT;
    page_row = PAGE_KEYS_ROW;
    page_print_centred(shelf_is_packed() ? "Pad:Choose   A:Begin   B:Next level"
                                         : "Pad:Choose   A:Begin   B:Back");
    preview_begin();
    preview_finish();
    put_sprites();
}

static uint8_t can_turn(void) {
    return muster_dial == DIAL_MAP ? !shelf_is_packed()
                                   : muster_dial == DIAL_SEATS || seating != SEATS_VERSUS;
}

static void move_between_dials(void) {
    do {
        muster_dial = menu_move(muster_dial, DIALS);
    } while (!can_turn());
}

static uint8_t turned(uint8_t setting, uint8_t count) {
    if (pad_pressed[0] & BUTTON_LEFT) {
        return (setting ? setting : count) - 1;
    }
    return ++setting == count ? 0 : setting;
}

static void turn_map(void) {
    const uint8_t old_width = command.level.width, old_height = command.level.height;
    const uint8_t old_options = command.level.options;
    uint16_t changed = FIELD_BIT(FIELD_NAME) | FIELD_BIT(FIELD_NUMBER) | FIELD_BIT(FIELD_HINT);
    page_map = turned(map_place(), map_count);
    if (page_map == map_shelf_skirmishes()) {
        page_map = WORKSHOP_MAP_IN_SKIRMISH;
    }
    preview_begin();
    if (command.level.width != old_width || command.level.height != old_height) {
        changed |= FIELD_BIT(FIELD_SIZE);
    }
    if ((command.level.options ^ old_options) & (MAP_SUN | MAP_POWER)) {
        changed |= FIELD_BIT(FIELD_SUN);
    }
    fields_change(changed);
}

static void turn_seats(void) {
    const uint8_t old_seating = seating;
    seating = turned(seating, SEATINGS);
    fields_change(old_seating == SEATS_VERSUS || seating == SEATS_VERSUS
                      ? DIAL_FIELDS(DIAL_SEATS) | DIAL_FIELDS(DIAL_SKILL)
                      : DIAL_FIELDS(DIAL_SEATS));
}

static void turn_dial(void) {
    sound_play(EFFECT_MENU_MOVE);
    switch (muster_dial) {
    case DIAL_MAP:
        turn_map();
        break;
    case DIAL_SEATS:
        turn_seats();
        break;
    default:
        muster_skill = turned(muster_skill, SKILL_OWN);
        fields_change(DIAL_FIELDS(DIAL_SKILL));
    }
}

uint8_t muster_page(void) {
    map_count = map_shelf_skirmishes();
    if (!shelf_is_packed() && map_slot_load() == SLOT_FULL && map_slot_is_playable()) {
        ++map_count;
    }
    muster_dial = shelf_is_packed() ? DIAL_SEATS : DIAL_MAP;
    draw_page();
    fade_in_quickly();
    while (!(pad_pressed[0] & (MENU_ACCEPT | BUTTON_B))) {
        move_between_dials();
        if (pad_pressed[0] & (BUTTON_LEFT | BUTTON_RIGHT)) {
            turn_dial();
        } else {
            preview_draw_some();
        }
        put_sprites();
        frame_end();
    }
    return page_close(pad_pressed[0] & MENU_ACCEPT);
}
