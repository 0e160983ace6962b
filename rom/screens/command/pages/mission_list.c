#include "screens/command/pages/mission_list.h"

#include <string.h>

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "rules/progress/missions.h"
#include "screens/command/pages/chart.h"
#include "screens/command/pages/fields.h"
#include "screens/command/pages/heading.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/preview.h"
#include "screens/command/pages/road.h"
#include "screens/command/words/objective.h"
#include "ui/menu.h"

#define NAME_ROW 5
#define GOAL_ROW 23
#define LOWEST_STANDING_ROW (GOAL_ROW - 2)
#define PANEL_TILES 11
#define PAGE_TILES 28

#define NOT_WON MISSION_UNTIMED
#define PASSED UINT16_MAX

typedef enum {
    FIELD_NAME,
    FIELD_STANDING,
    FIELD_PASSWORD,
    FIELD_GOAL,
    FIELD_HINT,
    FIELD_TALLY // the only one that is not the chosen mission's
} Field;

static void write_goal(void) {
    text_put("Goal: ");
    objective_open();
    objective_write_task();
    if (COMMAND_LIMIT) {
        text_put(" within ");
        page_put_time(COMMAND_LIMIT);
    }
}

// The best time in seconds, or else PASSED or NOT_WON.
static uint16_t standing(void) {
    const uint16_t best = missions_best(match_mission);
    return best == NOT_WON && match_mission <= missions.won ? PASSED : best;
}

static void write_standing(void) {
    const uint16_t best = standing();
    if (best == NOT_WON) {
        text_put("Not yet won");
    } else if (best == PASSED) {
        text_put("Passed by password");
    } else {
        text_put("Won in ");
        page_put_time(best);
    }
}

static void write_field(uint8_t field) {
    switch (field) {
    case FIELD_NAME:
        text_number(match_mission);
        text_put(". ");
        text_put(page_map_name());
        break;
    case FIELD_GOAL:
        write_goal();
        break;
    case FIELD_HINT:
        text_put(page_map_hint());
        break;
    case FIELD_STANDING:
        write_standing();
        break;
    case FIELD_PASSWORD:
        text_put("Password ");
        mission_put_password(match_mission);
        break;
    default:
        text_number(missions.won);
        text_put(" of ");
        text_number(map_shelf_missions());
        text_put(" won");
    }
}

static void lay_out_fields(void) {
    const uint8_t below_road = page_row < LOWEST_STANDING_ROW ? page_row + 1 : LOWEST_STANDING_ROW;
    fields_open(write_field);
    page_ink = INK_BRIGHT;
    page_row = NAME_ROW;
    fields_add(CHART_COLUMN, CHART_ROWS - 4);
    page_ink = INK_PLAIN;
    page_row = below_road;
    fields_add(PANEL_COLUMN, PANEL_TILES);
    fields_add(PANEL_COLUMN, PANEL_TILES);
    page_ink = INK_BRIGHT;
    page_row = GOAL_ROW;
    fields_add(CHART_COLUMN, PAGE_TILES - 4);
    page_ink = INK_PLAIN;
    fields_add(CHART_COLUMN, PAGE_TILES);
    page_row = NAME_ROW;
    fields_add(PANEL_COLUMN, PANEL_TILES);
}

static void put_sprites(void) {
    sprites_begin();
    heading_put_sprites();
    road_put_cursor();
    preview_put_landmarks();
}

static void draw_page(void) {
    page_open();
    heading_draw(HEADING_CAMPAIGN);
    page_add_battle_sprites();
    chart_open();
    road_draw();
    lay_out_fields();
    page_ink = INK_BRIGHT;
    page_row = PAGE_KEYS_ROW;
    page_print_centred("Pad:Choose   A:Briefing   B:Back");
    preview_begin();
    preview_finish();
    put_sprites();
}

// Only an escort names its ward, and that is a kind of muster.
static uint8_t named_ward(void) {
    return command.scenario.goal.kind == GOAL_MUSTER ? command.scenario.ward : 0;
}

static void choose(uint8_t mission) {
    static CommandGoal old_goal;
    const uint16_t old_standing = standing(), old_limit = COMMAND_LIMIT;
    const uint8_t old_ward = named_ward();
    uint16_t changed = FIELD_BIT(FIELD_NAME) | FIELD_BIT(FIELD_PASSWORD) | FIELD_BIT(FIELD_HINT);
    memcpy(&old_goal, &command.scenario.goal, sizeof old_goal);
    map_choose_mission(mission);
    preview_begin();
    if (standing() != old_standing) {
        changed |= FIELD_BIT(FIELD_STANDING);
    }
    if (memcmp(&old_goal, &command.scenario.goal, sizeof old_goal) != 0 ||
        COMMAND_LIMIT != old_limit || named_ward() != old_ward) {
        changed |= FIELD_BIT(FIELD_GOAL);
    }
    fields_change(changed);
}

static void go_to(uint8_t mission) {
    if (mission == 0 || !MISSION_IS_OPEN(mission)) {
        sound_play(EFFECT_REFUSE);
        return;
    }
    sound_play(EFFECT_MENU_MOVE);
    choose(mission);
}

uint8_t mission_list_page(void) {
    draw_page();
    fade_in_quickly();
    while (!(pad_pressed[0] & (MENU_ACCEPT | BUTTON_B))) {
        if (pad_pressed[0] & BUTTON_DIRECTIONS) {
            go_to(road_neighbour(pad_pressed[0]));
        } else {
            preview_draw_some();
        }
        put_sprites();
        frame_end();
    }
    return page_close(pad_pressed[0] & MENU_ACCEPT);
}
