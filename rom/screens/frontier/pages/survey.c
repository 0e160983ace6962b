#include "screens/frontier/pages/survey.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "rules/frontier/land/land.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/pause.h"
#include "screens/command/pages/pavilion.h"
#include "screens/command/paint.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"
#include "screens/command/words/bar.h"
#include "screens/frontier/pages/atlas.h"
#include "screens/frontier/pages/canvas.h"
#include "screens/frontier/pages/figures.h"
#include "screens/frontier/pages/primer.h"
#include "screens/frontier/pages/scale.h"
#include "screens/frontier/pages/survey_figures.h"
#include "screens/frontier/pages/travel.h"

#define CAPTION_ROW 2
#define CAPTION_TILES CANVAS_COLUMNS
#define WIDTH_END (2 * CAPTION_TILES) // a column of text
#define TILES_A_FRAME 11
#define BEAT 0x10
#define SNAP 4            // pixels, within which the cursor is on a landmark
#define PLAINLY_APART 8   // pixels
#define FRAMES_TO_WALK 10 // for which a held direction moves one pixel only
#define FRAMES_TO_RUN 40

// The first three have a sprite, and draw the cursor to themselves.
typedef enum {
    SPOT_KEEP,
    SPOT_CAMP,
    SPOT_MARKER,
    SPOT_CURSOR, // the match's
    SPOT_VIEW_FIRST,
    SPOT_VIEW_LAST,
    SPOTS
} Spot;

#define LANDMARKS SPOT_CURSOR

static const uint8_t TILES[LANDMARKS] = {CHART_TILE_KEEP, CHART_TILE_KEEP, CHART_TILE_MONUMENT};
static const uint8_t PAINTS[LANDMARKS] = {PAINT_BLUE, PAINT_RED, PAINT_SELECTED};
static const char *const NAMES[SPOT_CURSOR + 1] = {"Your Keep", "A camp at war",
                                                   "The next monument", "You are here"};

uint8_t survey_x, survey_y;
static uint8_t spot_x[SPOTS], spot_y[SPOTS]; // pixels; an x of 0 if there is none
static uint8_t aim;                          // a Spot, or SPOTS
static uint8_t frames_held;

static void place_in_window(uint8_t x, uint8_t y) {
    place_x = LAND_CELL(SAVED.origin.block_x, SAVED.origin.x + CELL_OF(x));
    place_y = LAND_CELL(SAVED.origin.block_y, SAVED.origin.y + CELL_OF(y));
}

// The cell whose top left is the middle of a big building.
static void place_on_site(const WorldCell *site) {
    place_x = LAND_CELL(site->block_x, site->x + 1);
    place_y = LAND_CELL(site->block_y, site->y + 1);
}

// Returns whether there is such a thing.
static uint8_t find_spot(uint8_t which) {
    switch (which) {
    case SPOT_KEEP:
        place_on_site(&SAVED.keep);
        break;
    case SPOT_CAMP:
        place_x = LAND_CELL(FRONTIER.camp.block_x, CAMP_X + SITE_INSET + 1);
        place_y = LAND_CELL(FRONTIER.camp.block_y, CAMP_Y + SITE_INSET + 1);
        return FRONTIER.camp.health;
    case SPOT_MARKER:
        place_on_site(&FRONTIER.marker.place);
        return FRONTIER.marker.is_known;
    case SPOT_CURSOR:
        place_in_window(player.x, player.y);
        break;
    case SPOT_VIEW_FIRST:
        place_in_window(player.camera_x, player.camera_y);
        break;
    default:
        place_in_window(player.camera_x + (VIEW_PACES - 1), player.camera_y + view_spans[1] - 1);
    }
    return 1;
}

static void draw_map(void) {
    uint8_t which;
    find_spot(SPOT_KEEP);
    scale_begin();
    for (which = 0; which != SPOTS; ++which) {
        if (find_spot(which)) {
            scale_include();
        }
    }
    atlas_draw();
    for (which = 0; which != SPOTS; ++which) {
        spot_x[which] = 0;
        if (find_spot(which)) {
            scale_to_canvas();
            spot_x[which] = canvas_x;
            spot_y[which] = canvas_y;
        }
    }
}

// A tunnel can go more than half way round the land, so when it is far the picture tells the way.
static void put_distance(uint16_t cells, uint8_t pixel, uint8_t keep_pixel, const char *back,
                         const char *forth) {
    uint8_t is_back;
    cells &= LAND_CELLS - 1;
    is_back =
        atlas_gap(pixel, keep_pixel) < PLAINLY_APART ? cells >= LAND_CELLS / 2 : pixel < keep_pixel;
    text_number(is_back ? LAND_CELLS - cells : cells);
    text_put(is_back ? back : forth);
}

static void write_caption(void) {
    text_at(bar_lines, 0);
    if (aim != SPOTS) {
        text_put(NAMES[aim]);
    } else {
        canvas_x = survey_x;
        canvas_y = survey_y;
        scale_from_canvas();
        put_distance(place_x - LAND_CELL(SAVED.keep.block_x, SAVED.keep.x), survey_x,
                     spot_x[SPOT_KEEP], " west, ", " east, ");
        put_distance(place_y - LAND_CELL(SAVED.keep.block_y, SAVED.keep.y), survey_y,
                     spot_y[SPOT_KEEP], " north", " south");
        text_put(" of the Keep");
    }
    text_pad(WIDTH_END - sizeof "14336 cells across");
}

static void write_width(void) {
    const uint16_t cells = (CANVAS_COLUMNS * 8 >> ZOOM_CELL) << scale_zoom;
    text_at(bar_lines, WIDTH_END - (sizeof "99 cells across" - 1) - (cells >= 100) -
                           (cells >= 1000) - (cells >= 10000));
    text_number(cells);
    text_put(" cells across");
}

static void put_corner(uint8_t right, uint8_t bottom) {
    const uint8_t cell = scale_zoom < ZOOM_CELL ? 4 >> scale_zoom : 1;
    sprite_x = right ? spot_x[SPOT_VIEW_LAST] + cell - 7 : spot_x[SPOT_VIEW_FIRST] - 1;
    sprite_y = bottom ? spot_y[SPOT_VIEW_LAST] + cell - 7 : spot_y[SPOT_VIEW_FIRST] - 1;
    sprite_flags = PAINT_GREEN | right | bottom;
    sprite_put_front(CHART_TILE_CORNER);
}

static void put_sprites(void) {
    static uint8_t which;
    sprites_begin();
    sprite_x = survey_x - 3;
    sprite_y = survey_y - 3;
    sprite_flags = PAINT_GREEN;
    sprite_put_front(frame_clock & BEAT ? CHART_TILE_CURSOR + 1 : CHART_TILE_CURSOR);
    for (which = 0; which != LANDMARKS; ++which) {
        if (spot_x[which]) {
            sprite_x = spot_x[which] - 4;
            sprite_y = spot_y[which] - 4;
            if (which != SPOT_KEEP && frame_clock & BEAT) {
                --sprite_y;
            }
            sprite_flags = PAINTS[which];
            sprite_put_front(TILES[which]);
        }
    }
    put_corner(0, 0);
    put_corner(SPRITE_FLIP_X, SPRITE_FLIP_Y);
    // From further off two corners close the frame, and a line has only eight sprites.
    if (scale_zoom < ZOOM_BLOCK_TILE) {
        put_corner(SPRITE_FLIP_X, 0);
        put_corner(0, SPRITE_FLIP_Y);
    }
    sprite_flags = PAINT_RED;
    for (which = 0; which != atlas_monuments; ++which) {
        sprite_x = atlas_monument_x[which] - 4;
        sprite_y = atlas_monument_y[which] - 4;
        sprite_put(CHART_TILE_MONUMENT);
    }
}

static void aim_at(uint8_t which) {
    aim = which;
    survey_x = spot_x[aim];
    survey_y = spot_y[aim];
}

static void draw_page(void) {
    page_open();
    survey_print_figures();
    page_row = PAGE_KEYS_ROW;
    page_ink = INK_BRIGHT;
    print_centred("A:Go  B:Keep  Select:Controls, quit  Start:Resume");
    page_row = CAPTION_ROW;
    page_ink = INK_PLAIN;
    page_reserve(bar_lines, CANVAS_COLUMN, CAPTION_TILES);
    canvas_frame();
    draw_map();
    aim_at(SPOT_CURSOR);
    write_width();
    write_caption();
    text_send(TEXT_ALL_TILES);
    put_sprites();
}

static uint8_t steered(uint8_t pixel, uint8_t back, uint8_t forth, uint8_t first, uint8_t last) {
    uint8_t stride = frames_held < FRAMES_TO_RUN ? frame_steps : 2 * frame_steps;
    if (frames_held < FRAMES_TO_WALK) {
        stride = (pad_pressed[0] & (back | forth)) != 0;
    }
    for (; stride; --stride) {
        if (pad_held[0] & back && pixel != first) {
            --pixel;
        } else if (pad_held[0] & forth && pixel != last) {
            ++pixel;
        }
    }
    return pixel;
}

// Where landmarks crowd, the nearest.
static void move_cursor(void) {
    uint8_t which, across, down, least = UINT8_MAX;
    survey_x = steered(survey_x, BUTTON_LEFT, BUTTON_RIGHT, CANVAS_COLUMN * 8,
                       (CANVAS_COLUMN + CANVAS_COLUMNS) * 8 - 1);
    survey_y = steered(survey_y, BUTTON_UP, BUTTON_DOWN, CANVAS_ROW * 8,
                       (CANVAS_ROW + CANVAS_ROWS) * 8 - 1);
    if (frames_held != FRAMES_TO_RUN) {
        ++frames_held;
    }
    aim = SPOTS;
    for (which = 0; which != LANDMARKS; ++which) {
        across = atlas_gap(spot_x[which], survey_x);
        down = atlas_gap(spot_y[which], survey_y);
        if (across < SNAP && down < SNAP && across + down < least) {
            least = across + down;
            aim = which;
        }
    }
}

// Figures change in place, so that they can be read while the cursor moves.
static uint8_t send_caption(void) {
    const uint8_t has_more = text_send(TILES_A_FRAME);
    if (TEXT_WAS_REWORDED) {
        text_reveal(VRAM_AT(VRAM_NAMETABLE_0, CANVAS_COLUMN, CAPTION_ROW), PAGE_BLANK_TILE);
    }
    return has_more;
}

// Writing and sending take turns, as a frame has no time for both.
static uint8_t listen(void) {
    uint8_t is_stale = 0, is_sending = 0;
    frames_held = 0;
    while (!(pad_pressed[0] & (BUTTON_A | BUTTON_SELECT | BUTTON_START))) {
        if (pad_pressed[0] & BUTTON_B) {
            sound_play(EFFECT_MENU_MOVE);
            aim_at(SPOT_KEEP);
            is_stale = 1;
        } else if (pad_held[0] & BUTTON_DIRECTIONS) {
            move_cursor();
            is_stale = 1;
        } else {
            frames_held = 0;
        }
        if (is_sending) {
            is_sending = send_caption();
        } else if (is_stale) {
            text_changes = 0;
            write_caption();
            is_stale = 0;
            is_sending = 1;
        } else {
            pavilion_animate();
        }
        put_sprites();
        frame_end();
    }
    return pad_pressed[0];
}

static void set_out(void) {
    WorldCell cell;
    if (aim == SPOTS) {
        atlas_find_place(survey_x, survey_y);
    } else {
        find_spot(aim);
    }
    cell.block_x = (uint8_t)(place_x / MAP_SIZE);
    cell.block_y = (uint8_t)(place_y / MAP_SIZE);
    cell.x = place_x % MAP_SIZE;
    cell.y = place_y % MAP_SIZE;
    travel_to_cell(&cell);
}

uint8_t survey_page(void) {
    uint8_t pressed, answer;
    do {
        draw_page();
        fade_in_quickly();
        pause_listening = 1;
        pressed = listen();
        pause_listening = 0;
        page_close(1);
        if (!(pressed & BUTTON_SELECT)) {
            if (pressed & BUTTON_A && aim != SPOT_CURSOR) {
                set_out();
            }
            return PAUSE_RESUME;
        }
        answer = primer_page();
    } while (answer == PRIMER_BACK);
    return answer == PRIMER_QUIT ? PAUSE_QUIT : PAUSE_RESUME;
}
