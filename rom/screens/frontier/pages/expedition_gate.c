#include "screens/frontier/pages/expedition_gate.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/probe.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "rules/frontier/frontier.h"
#include "screens/command/pages/card.h"
#include "screens/command/pages/heading.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/pavilion.h"
#include "screens/command/sheet.h"
#include "screens/command/words/bar.h"
#include "screens/frontier/pages/figures.h"
#include "ui/menu.h"

#define MOTTO_ROW 6
#define CHOICE_COLUMN 9
#define CONTINUE_ROW 18
#define NEW_ROW 20
#define SEED_COLUMN 21
#define SEED_TILES 6
#define DIGIT_PIXELS 12
#define NOTE_ROW 23
#define NOTE_COLUMN 3
#define NOTE_TILES 26
#define NOTE_PLACE VRAM_AT(VRAM_NAMETABLE_0, NOTE_COLUMN, NOTE_ROW)
#define PROGRESS_SLACK 13 // columns of the note that are left for two counts
#define TILES_A_FRAME 11
#define QUESTION_ROW 18
#define ANSWER_COLUMN 13
#define ANSWER_ROW 21

#define LAST_DIGIT (EXPEDITION_FIRST_DIGIT + SEED_DIGITS - 1)
#define IS_ON_DIGIT (expedition_choice >= EXPEDITION_FIRST_DIGIT)
// With an odd number added, it takes the seed through all of its values.
#define STIRRING 25173u
// For a first expedition. In some lands the opening ripple uncovers a camp, and war begins at once.
#define GENTLE_SEED 0x70C5u

uint8_t expedition_choice;
uint16_t expedition_seed;
static uint16_t seed_address; // of its tiles
static uint8_t state, is_live, is_dialled;

static uint8_t digit_shift(uint8_t choice) {
    return (uint8_t)(LAST_DIGIT - choice) * 4;
}

static void write_progress(void) {
    text_pad((uint8_t)(PROGRESS_SLACK - figures_in(SAVED.score) - figures_in(SAVED.cleared)) / 2);
    text_put("Score ");
    put_count(SAVED.score);
    text_put(", cells ");
    put_count(SAVED.cleared);
    text_put(", camps ");
    text_number(SAVED.camps);
    text_put(", monuments ");
    text_number(SAVED.monuments);
}

static void write_note(void) {
    if (expedition_choice == EXPEDITION_CONTINUE) {
        write_progress();
    } else if (IS_ON_DIGIT) {
        text_put("Up/Down: the same number gives the same land");
    } else if (state == LEDGER_DAMAGED) {
        text_put("     A new expedition will be saved in its place");
    } else {
        text_put("   Press A to set out, or Right to choose the land");
    }
}

static void write_seed(void) {
    uint8_t digit;
    if (!is_dialled) {
        text_put("Any");
        return;
    }
    for (digit = EXPEDITION_FIRST_DIGIT; digit <= LAST_DIGIT; ++digit) {
        put_hex_digit((uint8_t)(expedition_seed >> digit_shift(digit)));
        text_put("  ");
    }
}

// There is RAM for one line, so the seed is sent at once. The note's tiles follow its own.
static void write_lines(uint8_t is_note_stale) {
    text_open(bar_lines, seed_address, SEED_TILES);
    write_seed();
    text_send(4 * SEED_TILES); // enough for wide ones
    if (is_note_stale) {
        text_open(bar_lines, seed_address + SEED_TILES * VRAM_TILE_BYTES, NOTE_TILES);
        write_note();
        text_reveal(NOTE_PLACE, PAGE_BLANK_TILE);
    }
}

static void put_sprites(void) {
    sprites_begin();
    heading_put_sprites();
    point_at(CHOICE_COLUMN, expedition_choice == EXPEDITION_CONTINUE ? CONTINUE_ROW : NEW_ROW);
    if (IS_ON_DIGIT) {
        sprite_x =
            SEED_COLUMN * 8 - 1 + (expedition_choice - EXPEDITION_FIRST_DIGIT) * DIGIT_PIXELS;
        sprite_y = NEW_ROW * 8 - 7;
        sprite_put_front(CHART_TILE_UP);
        sprite_y = NEW_ROW * 8 + 6;
        sprite_flags |= SPRITE_FLIP_Y;
        sprite_put_front(CHART_TILE_UP);
    }
}

static void open_page(uint8_t is_lit) {
    page_open();
    heading_draw(HEADING_FRONTIER);
    card_draw(CARD_FRONTIER, 0);
    card_light(0, is_lit);
}

static void print_beside_card(const char *words) {
    print_at(BESIDE_CARD, words);
    --page_row;
}

static void print_story(void) {
    page_ink = INK_BRIGHT;
    page_row = MOTTO_ROW;
    print_centred("Settle a minefield without end");
    page_ink = INK_PLAIN;
    print_beside_card("Numbers count mines.");
    print_beside_card("Flag them, and your");
    print_beside_card("defusers earn gold.");
    ++page_row;
    print_beside_card("Build, find monuments,");
    print_beside_card("and take enemy camps.");
    if (state == LEDGER_SOUND) {
        page_row = CARD_ROW + CARD_ROWS - 1;
        page_ink = INK_BRIGHT;
        page_reserve(bar_lines, BESIDE_CARD, sizeof "Best score 999999" / 2 + 1);
        text_put("Best score ");
        put_count(SAVED.best);
        text_send(TEXT_ALL_TILES);
    }
}

static void draw_gate(void) {
    open_page(1);
    print_story();
    page_ink = INK_BRIGHT;
    page_row = PAGE_KEYS_ROW;
    print_centred("Pad:Choose   A:Go   B:Back");
    page_row = CONTINUE_ROW;
    if (is_live) {
        print_at(CHOICE_COLUMN, "Continue");
    } else if (state == LEDGER_DAMAGED) {
        page_ink = INK_PLAIN;
        print_centred("The saved frontier is damaged");
        page_ink = INK_BRIGHT;
    }
    page_row = NEW_ROW;
    print_at(CHOICE_COLUMN, "New expedition   Land:");
    page_ink = INK_PLAIN;
    page_row = NEW_ROW;
    page_reserve(bar_lines, SEED_COLUMN, SEED_TILES);
    seed_address = bar_lines->address;
    page_row = NOTE_ROW;
    page_reserve(bar_lines, NOTE_COLUMN, NOTE_TILES);
    write_lines(1);
    text_send(TEXT_ALL_TILES);
    text_reveal(NOTE_PLACE, PAGE_BLANK_TILE);
    put_sprites();
}

static void turn_digit(uint8_t by) {
    const uint8_t shift = digit_shift(expedition_choice);
    const uint16_t mask = 0x0Fu << shift;
    expedition_seed =
        (expedition_seed & ~mask) | ((expedition_seed + ((uint16_t)by << shift)) & mask);
}

// Returns whether anything changed.
static uint8_t steer(uint8_t pressed) {
    if (pressed & BUTTON_RIGHT && expedition_choice != EXPEDITION_CONTINUE &&
        expedition_choice != LAST_DIGIT) {
        ++expedition_choice;
        is_dialled = 1;
    } else if (IS_ON_DIGIT) {
        if (pressed & BUTTON_LEFT) {
            --expedition_choice;
        } else if (pressed & (BUTTON_UP | BUTTON_DOWN)) {
            turn_digit(pressed & BUTTON_UP ? 1 : 0x0F);
        } else {
            return 0;
        }
    } else if (is_live && pad_pressed[0] & (BUTTON_UP | BUTTON_DOWN | BUTTON_SELECT)) {
        expedition_choice ^= EXPEDITION_NEW;
    } else {
        return 0;
    }
    return 1;
}

// Until the player looks at it, the seed changes with every frame and every button.
static uint8_t choose(void) {
    draw_gate();
    fade_in_quickly();
    while (!(pad_pressed[0] & (MENU_ACCEPT | BUTTON_B))) {
        const uint8_t was_on_digit = IS_ON_DIGIT;
        if (!is_dialled) {
            expedition_seed = expedition_seed * STIRRING + (pad_held[0] << 1 | 1);
        }
        if (pad_held[0] && steer(menu_repeat())) {
            sound_play(EFFECT_MENU_MOVE);
            // The digits share one note, which is begun again only if it was not yet whole.
            write_lines(!was_on_digit || !IS_ON_DIGIT || text_send(0));
            put_sprites();
        } else if (text_send(0)) {
            text_send(TILES_A_FRAME);
            text_reveal(NOTE_PLACE, PAGE_BLANK_TILE);
        }
        pavilion_animate();
        frame_end();
    }
    return page_close(pad_pressed[0] & MENU_ACCEPT);
}

static void point_at_answer(uint8_t is_yes) {
    sprites_begin();
    heading_put_sprites();
    point_at(ANSWER_COLUMN, ANSWER_ROW + 2 * is_yes);
}

static uint8_t may_erase(void) {
    uint8_t is_yes = 0;
    open_page(0);
    if (state == LEDGER_SOUND) {
        print_score_table();
    }
    page_row = QUESTION_ROW;
    page_ink = INK_PLAIN;
    print_centred(state == LEDGER_SOUND ? "Erase this expedition? Only the best score is kept."
                                        : "Erase the damaged expedition, and its best score?");
    page_row = ANSWER_ROW;
    page_ink = INK_BRIGHT;
    print_at(ANSWER_COLUMN, "No, keep it");
    print_at(ANSWER_COLUMN, "Yes, erase it");
    point_at_answer(is_yes);
    fade_in_quickly();
    while (!(pad_pressed[0] & (MENU_ACCEPT | BUTTON_B))) {
        is_yes = menu_move(is_yes, 2);
        point_at_answer(is_yes);
        pavilion_animate();
        frame_end();
    }
    return page_close(is_yes && !(pad_pressed[0] & BUTTON_B));
}

// Whether live, lost or damaged.
static uint8_t holds_expedition(void) {
    return state == LEDGER_DAMAGED || (state == LEDGER_SOUND && SAVED.status != EXPEDITION_NONE);
}

uint8_t expedition_gate_page(void) {
    state = ledger_open();
    is_live = state == LEDGER_SOUND && SAVED.status == EXPEDITION_LIVE;
    is_dialled = 0;
    expedition_seed = frames_done << 8;
    if (state == LEDGER_SOUND) {
        expedition_seed ^= SAVED_SEED;
    }
    do {
        expedition_choice = is_live ? EXPEDITION_CONTINUE : EXPEDITION_NEW;
        if (!choose()) {
            return 0;
        }
        if (expedition_choice == EXPEDITION_CONTINUE) {
            return 1;
        }
    } while (holds_expedition() && !may_erase());
    frontier_found(state == LEDGER_BLANK && !is_dialled ? GENTLE_SEED : expedition_seed);
    return 1;
}
