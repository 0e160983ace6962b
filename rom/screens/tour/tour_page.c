#include "screens/tour/tour.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "rules/frontier/frontier.h"
#include "screens/command/pages/card.h"
#include "screens/command/pages/heading.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/pavilion.h"
#include "screens/command/player.h"
#include "screens/frontier/pages/figures.h"
#include "ui/menu.h"

#define NAME_ROW 6
#define STORY_ROW 9
#define KEYS_ROW 18
#define PASSWORD_ROW 21
#define NOTICE_ROW 24
#define KEY_COLUMN 6
#define USE_COLUMN 15
#define ROW_PITCH 2
#define STORY_LINES 3
#define KEYS 3
#define REST_STEPS 30
#define TURN_PAGE (BUTTON_LEFT | BUTTON_RIGHT)

typedef struct {
    uint8_t card;
    uint8_t seconds; // of play, which the Workshop does not count
    const char *name;
    const char *story[STORY_LINES];
    const char *keys[KEYS][2];
} Stop;

// clang-format off
static const Stop STOPS[TOUR_END] = {
    {CARD_SIEGE, 60, "1 of 5: Siege",
     {"Dig out the prop.", "Down comes the tower,", "and the gold with it."},
     {{"Pad", "Run"}, {"A", "Jump"}, {"B", "Dig"}}},
    {CARD_POWDER, 75, "2 of 5: Siege, with powder",
     {"Dig the sacks for kegs.", "Stand a step from the", "wall, set one, light it!"},
     {{"B", "Dig, set, light"}, {"Select", "Choose the keg"}, {"Select+Left", "Undo"}}},
    {CARD_SKIRMISH, 75, "3 of 5: Command",
     {"Charge the red army!", "For a duel, press A", "on the second pad."},
     {{"Pad", "Point"}, {"B", "Send your army there"}, {"Select+Right", "Find your army"}}},
    {CARD_FRONTIER, 75, "4 of 5: Frontier",
     {"An endless minefield.", "A number counts the", "mines round it."},
     {{"Pad", "Point"}, {"A", "Open a lighter cell"}, {"B", "Flag a mine"}}},
    {CARD_WORKSHOP, 0, "5 of 5: The Workshop",
     {"Build a room of your", "own, and play it.", "The cartridge keeps it."},
     {{"A", "Draw"}, {"Select", "Choose what to draw"}, {"Start", "Test it"}}},
    {CARD_CAMPAIGN, 0, "That was a taste. The cartridge holds:",
     {"40 rooms of Siege,", "20 missions of Command,", "12 maps for one or two,"}},
};
// clang-format on

static void draw_notice(const Stop *stop, uint8_t was_cut_short) {
    page_row = NOTICE_ROW;
    if (was_cut_short) {
        print_centred("Time ran out. Press Left to try that stop again.");
    } else if (stop->seconds) {
        print_centred("The Tour moves on after about a minute.");
    } else {
        print_centred("The last stop. Stay as long as you like.");
    }
}

static void draw_keys(const Stop *stop) {
    uint8_t line;
    for (line = 0; line < KEYS; ++line) {
        page_ink = INK_BRIGHT;
        print_at(KEY_COLUMN, stop->keys[line][0]);
        page_row -= ROW_PITCH;
        page_ink = INK_PLAIN;
        print_at(USE_COLUMN, stop->keys[line][1]);
    }
}

static void draw_farewell(void) {
    print_centred("a Frontier without end, and two editors.");
    page_row = PASSWORD_ROW;
    print_centred("This password opens every room and mission:");
    page_ink = INK_BRIGHT;
    print_centred("V V V F F F");
}

static void draw_page(const Stop *stop, uint8_t was_cut_short) {
    uint8_t line;
    page_open();
    heading_draw(HEADING_TOUR);
    card_draw(stop->card, 0);
    card_light(0, 1);
    page_row = NAME_ROW;
    page_ink = INK_BRIGHT;
    print_centred(stop->name);
    page_row = STORY_ROW;
    page_ink = INK_PLAIN;
    for (line = 0; line < STORY_LINES; ++line) {
        print_at(BESIDE_CARD, stop->story[line]);
    }
    page_row = KEYS_ROW;
    if (tour_stop == TOUR_END) {
        draw_farewell();
    } else {
        draw_keys(stop);
        draw_notice(stop, was_cut_short);
    }
    page_row = PAGE_KEYS_ROW;
    page_ink = INK_BRIGHT;
    print_centred(tour_stop == TOUR_END ? "Start:Title   Left/Right:The stops"
                                        : "Start:Play   Left/Right:Other stops   B:Leave");
    heading_put_sprites();
}

// A player who was busy when the time ran out is still pressing, so the pad must first come to
// rest. Nobody hammers Start.
static void await_rest(void) {
    uint8_t still = 0;
    while (still < REST_STEPS && !(pad_pressed[0] & BUTTON_START)) {
        still = pad_held[0] & (BUTTON_A | BUTTON_B | TURN_PAGE) ? 0 : still + frame_steps;
        pavilion_animate();
        frame_end();
    }
}

// Returns the press.
static uint8_t listen(void) {
    for (seating = SEATS_ALONE; !(pad_pressed[0] & (MENU_ACCEPT | BUTTON_B | TURN_PAGE));
         frame_end()) {
        if (tour_stop == TOUR_BATTLE && pad_pressed[1] & MENU_ACCEPT) {
            seating = SEATS_VERSUS;
            return BUTTON_START;
        }
        pavilion_animate();
    }
    return pad_pressed[0];
}

uint8_t tour_page(void) {
    uint8_t pressed, was_playing = tour_stop;

    music_play(SONG_MAP);
    for (++tour_stop;; was_playing = 0) {
        draw_page(STOPS + tour_stop - 1, was_playing && !tour_seconds_left);
        fade_in_quickly();
        if (was_playing) {
            await_rest();
        }
        pressed = listen();
        page_close(!(pressed & BUTTON_B));
        if (pressed & MENU_ACCEPT && tour_stop != TOUR_END) {
            tour_set_clock(STOPS[tour_stop - 1].seconds);
            music_stop();
            return tour_stop;
        }
        if (pressed & (MENU_ACCEPT | BUTTON_B)) {
            break;
        }
        if (pressed & BUTTON_LEFT) {
            tour_stop = tour_stop == TOUR_COLLAPSE ? TOUR_END : tour_stop - 1;
        } else {
            tour_stop = tour_stop == TOUR_END ? TOUR_COLLAPSE : tour_stop + 1;
        }
    }
    music_stop();
    return tour_stop = TOUR_NONE;
}

uint8_t tour_find_expedition(void) {
    const uint8_t state = ledger_open();
    if (state == LEDGER_BLANK || (state == LEDGER_SOUND && SAVED.status == EXPEDITION_NONE)) {
        frontier_found(TOUR_SEED);
        return 1;
    }
    return state == LEDGER_SOUND && SAVED.status == EXPEDITION_LIVE && SAVED_SEED == TOUR_SEED;
}
