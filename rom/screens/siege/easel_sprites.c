// The easel's sprites: the cursor, the figures at rest, and those of the tray and the bar.
#include "nes/deadline.h"
#include "nes/frame.h"
#include "nes/sprites.h"
#include "rules/siege/siege.h"
#include "screens/siege/easel.h"
#include "screens/siege/easel_layout.h"
#include "screens/siege/easel_tray.h"
#include "screens/siege/garrison.h"
#include "screens/siege/particle_phases.h"
#include "screens/siege/sky.h"
#include "screens/siege/sprite_sheet.h"
#include "screens/siege/stage.h"
#include "screens/siege/terrain.h"

#define HALF 8
#define BLINK 0x10 // the bit of the clock that changes the cursor's colour
#define POINTER_DROP 1

DESK_RAM_BEGIN
static uint8_t x, y, flip; // of the figure in hand
static uint8_t n, pose, prop, offset;
DESK_RAM_END

static void take_cell(uint8_t cell) {
    offset = cell;
    x = SIEGE_CELL_X(offset);
    y = SIEGE_CELL_Y(offset) + STAGE_TOP;
}

static void put_figure(uint8_t figure, uint8_t ink) {
    sprite_x = x;
    sprite_y = y;
    sprite_flags = ink | flip;
    sprite_put_block(figure);
}

// A prop must not wrap round the screen.
static void put_prop(void) {
    offset = prop_across[prop];
    if (flip) {
        offset = HALF - offset;
    }
    sprite_x = x + offset;
    if (offset & 0x80 ? sprite_x > x : sprite_x < x) {
        return;
    }
    sprite_y = y + prop_down[prop];
    sprite_flags = prop_ink[prop] | flip;
    sprite_put(prop_icon[prop]);
}

// In his first pose.
static void put_defender(uint8_t kind) {
    pose = garrison_first_pose[kind];
    prop = pose_prop[pose];
    if (prop != PROP_NONE) {
        prop -= PROP_FIRST_HELD + 1;
        do {
            ++prop;
            put_prop();
        } while (prop_ink[prop] & AND_NEXT);
    }
    put_figure(pose_figure[pose], garrison_ink[kind]);
}

static void put_material(uint8_t material) {
    sprite_x = x;
    sprite_y = y + HALF / 2;
    sprite_flags = material == MATERIAL_POWDER ? INK_WHITE : INK_GOLD;
    sprite_put(ICON_MATERIALS + material);
    sprite_x += HALF;
    sprite_flags = INK_WHITE;
    sprite_put(ICON_DIGITS + siege.room.carry[material]);
}

static void put_picture(uint8_t picture) {
    flip = 0;
    if (picture >= PICTURE_MATERIAL + SIEGE_MATERIALS || picture < PICTURE_SAPPER) {
        return;
    }
    if (picture >= PICTURE_MATERIAL) {
        put_material(picture - PICTURE_MATERIAL);
    } else if (picture >= PICTURE_DEFENDER) {
        put_defender(picture - PICTURE_DEFENDER);
    } else {
        put_figure(FIGURE_STAND, INK_RED);
    }
}

static void put_bracket_pair(void) {
    sprite_put_front(CURSOR_TILE);
    sprite_x += HALF;
    sprite_flags ^= SPRITE_FLIP_X;
    sprite_put_front(CURSOR_TILE);
    sprite_x -= HALF;
    sprite_flags ^= SPRITE_FLIP_X;
}

static void put_cursor(void) {
    sprite_x = x;
    sprite_y = y;
    sprite_flags = frame_clock & BLINK ? INK_GOLD : INK_WHITE;
    put_bracket_pair();
    sprite_y += HALF;
    sprite_flags |= SPRITE_FLIP_Y;
    put_bracket_pair();
}

// Every second defender stands a row lower, since a line shows only eight sprites.
static void draw_tray(void) {
    for (n = 0; n != easel_shown.count; ++n) {
        take_cell(TRAY_FIRST_CELL + 2 * n);
        if (n & 1 && (easel_shown.pictures[n] & 0xF0) == PICTURE_DEFENDER) {
            y += SIEGE_CELL_SIZE;
        }
        put_picture(easel_shown.pictures[n]);
        if (n == easel_shown.chosen) {
            sprite_x = x + HALF / 2;
            sprite_y = y == STAGE_TOP ? y + SIEGE_CELL_SIZE + POINTER_DROP : y - HALF;
            sprite_flags = y == STAGE_TOP ? INK_GOLD | SPRITE_FLIP_Y : INK_GOLD;
            sprite_put_front(ICON_POINTER);
        }
    }
}

// Returns 0 for a cell that the tray hides.
static uint8_t take_cell_in_sight(uint8_t cell) {
    take_cell(cell);
    return !easel_shown.is_tray_open || cell >= TRAY_CELLS;
}

static void draw_room(void) {
    if (take_cell_in_sight(easel.cursor)) {
        put_cursor();
    }
    if (take_cell_in_sight(siege.room.start)) {
        flip = siege.facing == FACING_LEFT ? SPRITE_FLIP_X : 0;
        put_figure(FIGURE_STAND, INK_RED);
    }
    for (n = 0; n != siege.room.defender_count; ++n) {
        if (take_cell_in_sight(siege.room.defender_cell[n])) {
            flip = siege.room.defender_facing[n] == FACING_LEFT ? SPRITE_FLIP_X : 0;
            put_defender(siege.room.defender_kind[n]);
        }
    }
}

void easel_draw_sprites(void) {
    easel_tray_show();
    stage_begin();
    if (easel_shown.is_tray_open) {
        draw_tray();
    } else {
        x = BADGE_COLUMN * HALF;
        y = BADGE_ROW * HALF;
        put_picture(easel_shown.pictures[easel_shown.chosen]);
    }
    draw_room();
    if (terrain_frames_behind) {
        terrain_paint_one(0);
    }
    if (siege.room.sky == SKY_RAIN && !easel_shown.is_tray_open && deadline_ahead()) {
        sky_draw();
    }
}
