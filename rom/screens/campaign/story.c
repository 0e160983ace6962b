#include "screens/campaign/story.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "portable.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/campaign/map_sprites.h"
#include "screens/campaign/panel.h"
#include "screens/campaign/scenery.h"
#include "screens/campaign/sheet.h"
#include "ui/menu.h"
#include "ui/text.h"

FAVOUR_SIZE

#define TYPING_TILES 1     // a frame
#define READING_STEPS 240u // for which a page that turns itself stays, once typed
#define ARROW_X 124
#define ARROW_Y 217
#define TALLY_COLUMN 17
#define TALLY_NUMBERS_COLUMN 31

#define VICTORY_SCROLL 80 // lifts the panel to the middle of the screen
#define ROWS_ABOVE_PANEL (PANEL_TOP / 8 - 1)
#define BLANK_TILE 255 // the end of the last line
#define CHAMPION_X 120
#define CHAMPION_Y (ROWS_ABOVE_PANEL * 8 - VICTORY_SCROLL - 16)

// Each is pages of two lines, parted by an empty line.
extern const char story_opening[], story_ending_words[];
extern const char *const story_arrivals[], *const story_falls[], *const story_verdicts[];

static uint8_t is_over_map, turns_itself;
static uint8_t skipping; // these buttons skip all that is left of the story
static uint8_t is_skipped;

static void draw_scenery(void) {
    sprites_begin();
    if (is_over_map) {
        map_draw_province();
    }
#ifndef BOARD_UNROM
    if (!is_over_map) {
        scenery_draw();
    }
#endif
}

static void open(uint8_t picture) {
#ifdef BOARD_UNROM
    picture = PICTURE_MAP;
#endif
    is_over_map = picture == PICTURE_MAP;
    panel_open(picture, LINE_MIDDLE);
#ifndef BOARD_UNROM
    if (!is_over_map) {
        scenery_open(picture);
    }
#endif
    map_survey();
    draw_scenery();
    panel_show(PAGE_STORY);
    skipping = BUTTON_START;
    is_skipped = 0;
}

static void blank(uint8_t line) {
    panel_pen(line);
    text_pad(PANEL_COLUMNS);
    panel_reveal();
}

// Both lines go at once, and each is out of sight until its tiles are clean.
static void wipe(void) {
    for (;; draw_scenery()) { // the first frame's is already drawn
        blank(LINE_MIDDLE);
        blank(LINE_BOTTOM);
        is_skipped |= pad_pressed[0] & skipping;
        if (!panel_frame(TEXT_ALL_TILES)) {
            break;
        }
    }
}

// Types the page and waits for it to be read. A press hurries the typing.
static void show_page(void) {
    static uint8_t tiles, steps, is_typing;

    tiles = TYPING_TILES;
    for (steps = 0; !(is_skipped |= pad_pressed[0] & skipping) && steps < READING_STEPS;) {
        is_typing = panel_frame(tiles);
        draw_scenery();
        if (pad_pressed[0] & MENU_ACCEPT) {
            tiles = TEXT_ALL_TILES;
            if (!is_typing) {
                sound_play(EFFECT_MENU_MOVE);
                break;
            }
        }
        if (is_typing) {
            continue;
        }
        if (turns_itself) {
            steps += frame_steps;
        } else {
            sprite_x = ARROW_X;
            sprite_flags = TINT_GOLD | SPRITE_FLIP_Y;
            panel_put_arrow(ARROW_Y);
        }
    }
    wipe();
}

static void tell(const char *words) {
    // No frame has time both to write a page and to wipe it.
    while (!(is_skipped |= pad_pressed[0] & skipping)) {
        panel_pen(LINE_MIDDLE);
        words = panel_centre(words) + 1;
        panel_pen(LINE_BOTTOM);
        words = panel_centre(words) + 1;
        show_page();
        if (*words++ == '\0') {
            break;
        }
    }
}

static uint8_t fortress(void) {
    return campaign_theme(campaign_room);
}

void story_arrival(void) {
    open(fortress());
    // A newcomer is one press from the first room, whichever button it is.
    if ((campaign_rooms_solved() | fortress()) == 0) {
        music_play(SONG_MAP);
        skipping = MENU_ACCEPT | BUTTON_B;
        turns_itself = 1;
        tell(story_opening);
        turns_itself = 0;
    }
    tell(story_arrivals[fortress()]);
    panel_close();
}

void story_fall(void) {
    music_play(SONG_WIN);
    open(PICTURE_MAP); // where it is seen to burn
    tell(story_falls[fortress()]);
    panel_close();
}

static void write_tally_line(uint8_t line, const char *name, uint8_t count) {
    panel_pen(line);
    text_pad(TALLY_COLUMN);
    text_put(name);
    text_pad(TALLY_NUMBERS_COLUMN);
    panel_put_share(count);
}

void story_ending(void) {
    music_play(SONG_ENDING);
    open(PICTURE_ENDING);
    tell(story_ending_words);
    tell(story_verdicts[campaign_standing()]);

    write_tally_line(LINE_MIDDLE, "Rooms taken", campaign_rooms_solved());
    write_tally_line(LINE_BOTTOM, "Medals won", campaign_medals());
    campaign_page = PAGE_TALLY;
    skipping = is_skipped = 0;
    show_page();
    panel_close();
}

void story_plain_victory(void) {
    music_play(SONG_WIN);
    panel_open(PICTURE_MAP, LINE_TOP);
    vram_fill(VRAM_NAMETABLE_0, BLANK_TILE, VRAM_AT(0, 0, ROWS_ABOVE_PANEL));
    scroll_y = VICTORY_SCROLL;
    panel_pen(LINE_MIDDLE);
    panel_centre("The campaign is over"); // a level may have been given up
    panel_pen(LINE_BOTTOM);
    panel_centre("Start:Play again");
    sprite_x = CHAMPION_X;
    sprite_y = CHAMPION_Y;
    sprite_flags = TINT_RED;
    sprite_put_block_front(BLOCK_CHEERING);
    panel_show(PAGE_VICTORY);
    while (!(pad_pressed[0] & MENU_ACCEPT)) {
        frame_end();
    }
    panel_close();
}
