#include "screens/command/cursor.h"

#include "buttons.h"
#include "nes/frame.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/view.h"

#define NEAREST_EDGE 2
#define FARTHEST_EDGE 4 // room for the pointer
#define SETTLING_STEPS 12
#define TAP_STEPS 10 // a run too short to leave SNAP_REACH is not pulled back
#define SNAP_REACH 6
#define CROWDED_REACH 3 // over something else that can be pointed at
#define ASIDE 16
#define MARGIN_X 32

// Paces in each step of a run: a tap moves two pixels, a long hold four pixels a step.
static const uint8_t SPEEDS[] = {1, 0, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 2, 1, 2};

static uint8_t first_x, first_y, last_x, last_y;
static uint8_t margin_y;

void cursor_open(void) {
    margin_y = paint_height / 4 + 2;
}

// The cursor waits at the edge of the view for a camera that has fallen behind.
static void find_edges(void) {
    first_x = player.camera_x + NEAREST_EDGE;
    first_y = player.camera_y + NEAREST_EDGE;
    last_x = player.camera_x + (VIEW_PACES - FARTHEST_EDGE);
    last_y = player.camera_y + paint_height - FARTHEST_EDGE;
}

static void settle(void) {
    static uint8_t goal;
    --player.settling;
    if (player.hover >= MAX_UNITS || player.mode != MODE_POINT) {
        return;
    }
    goal = command.pieces.x[player.hover];
    if (player.x < goal && player.x < last_x) {
        ++player.x;
    } else if (player.x > goal && player.x > first_x) {
        --player.x;
    }
    goal = command.pieces.y[player.hover];
    if (player.y < goal && player.y < last_y) {
        ++player.y;
    } else if (player.y > goal && player.y > first_y) {
        --player.y;
    }
}

void cursor_move(uint8_t directions) {
    static uint8_t held, steps, paces;
    held = directions;
    steps = frame_steps;
    find_edges();
    if (!held) {
        player.run = 0;
        for (; player.settling && steps; --steps) {
            settle();
        }
        return;
    }
    player.settling = player.run < TAP_STEPS ? 0 : SETTLING_STEPS;
    player.centring = 0;
    paces = 0;
    do {
        paces += SPEEDS[player.run];
        if (player.run < sizeof SPEEDS - 1) {
            ++player.run;
        }
    } while (--steps);
    for (; paces; --paces) {
        if ((held & BUTTON_LEFT) && player.x > first_x) {
            --player.x;
        } else if ((held & BUTTON_RIGHT) && player.x < last_x) {
            ++player.x;
        }
        if ((held & BUTTON_UP) && player.y > first_y) {
            --player.y;
        } else if ((held & BUTTON_DOWN) && player.y < last_y) {
            ++player.y;
        }
    }
}

void cursor_locate(void) {
    find_edges();
    paint_x = player.x < first_x ? first_x : player.x > last_x ? last_x : player.x;
    paint_y = player.y < first_y ? first_y : player.y > last_y ? last_y : player.y;
}

void cursor_jump(uint8_t piece) {
    player.x = command.pieces.x[piece];
    player.y = command.pieces.y[piece];
    player.settling = 0;
    player.centring = 1;
}

void cursor_step_aside(void) {
    if (player.x < ASIDE + NEAREST_EDGE) {
        player.x += ASIDE;
    } else {
        player.x -= ASIDE;
    }
}

// One axis: the map pixel at which the view should begin, to keep the cursor `margin` inside it.
static uint8_t camera, cursor, margin, span;

static int16_t follow(void) {
    static uint8_t gap;
    if (player.centring) {
        margin = span / 2;
    }
    span -= margin;
    gap = cursor - camera;
    if (cursor < camera || gap < margin) {
        gap = margin;
    } else if (gap > span) {
        gap = span;
    }
    return (cursor - gap) * PIXELS_PER_PACE;
}

void camera_aim(void) {
    static int16_t x, y;
    camera = player.camera_x;
    cursor = player.x;
    margin = MARGIN_X;
    span = VIEW_PACES;
    x = follow();
    camera = player.camera_y;
    cursor = player.y;
    margin = margin_y;
    span = paint_height;
    y = follow();
    if (player.seat) {
        view_wanted_x[1] = x;
        view_wanted_y[1] = y;
    } else {
        view_wanted_x[0] = x;
        view_wanted_y[0] = y;
    }
}

void camera_read(void) {
    if (player.seat) {
        player.camera_x = view_x[1] / PIXELS_PER_PACE;
        player.camera_y = view_y[1] / PIXELS_PER_PACE;
    } else {
        player.camera_x = view_x[0] / PIXELS_PER_PACE;
        player.camera_y = view_y[0] / PIXELS_PER_PACE;
    }
    paint_top = view_top[player.seat];
}

uint8_t cursor_cell(void) {
    static const uint8_t *row;
    static uint8_t column;
    row = command.level.cells +
          (uint8_t)(player.y & ~(PACES_PER_CELL - 1)) * (MAP_SIZE / PACES_PER_CELL);
    column = CELL_OF(player.x);
    return row[column];
}

static uint8_t building; // under the cursor, or NO_PIECE
static uint8_t on_bamboo;

static uint8_t obvious_action(void) {
    if (player.building != NO_PIECE) {
        if (command_buildings[command.pieces.kind[player.building]].trained_kinds) {
            return ACTION_RALLY;
        }
        return ACTION_NONE;
    }
    if (!player.unit_count) {
        return ACTION_NONE;
    }
    if (player.hover != NO_PIECE && (player.hover & SECOND_SIDE_BIT)) {
        return ACTION_ATTACK;
    }
    if (building != NO_PIECE && (building & SECOND_SIDE_BIT)) {
        player.hover = building; // not one of the player's own, standing against it
        return ACTION_ATTACK;
    }
    if (player.unit_kinds & KIND_BIT_WORKER) {
        if (on_bamboo) {
            return ACTION_CUT;
        }
        if (building != NO_PIECE) {
            if (command.pieces.kind[building] == BUILDING_MINE) {
                return ACTION_MINE;
            }
            if (command.buildings.stage[SLOT_OF(building)] < STAGE_FINISHED) {
                return ACTION_BUILD;
            }
        }
    }
    return player.unit_kinds == KIND_BIT_WORKER ? ACTION_WALK : ACTION_MARCH;
}

void cursor_look(void) {
    static uint8_t cell, previous, action;
    previous = player.hover;
    cell = cursor_cell();
    building = NO_PIECE;
    on_bamboo = 0;
    if (cell & CELL_IS_BUILDING) {
        building = BUILDING_PIECE(SLOT_OF(cell));
    } else if ((cell & CELL_TERRAIN_MASK) == TERRAIN_BAMBOO) {
        on_bamboo = 1;
    }
    paint_x = player.x;
    paint_y = player.y;
    player.hover = unit_near(on_bamboo || building != NO_PIECE ? CROWDED_REACH : SNAP_REACH);
    if (player.hover == NO_PIECE) {
        player.hover = building;
    }
    action = obvious_action();
    if (action != player.action || player.hover != previous) {
        player.action = action;
        if (building != NO_PIECE) {
            player.hover_span =
                command_buildings[command.pieces.kind[building]].size * PACES_PER_CELL;
        }
        player.stale |= STALE_BUTTONS | STALE_DETAIL;
    }
}
