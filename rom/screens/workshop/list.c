#include "screens/workshop/list.h"

#include <string.h>

#include "nes/asset.h"
#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "nes/sound.h"
#include "nes/sprites.h"
#include "nes/vram.h"
#include "rules/command/command.h"
#include "rules/workshop/room_draft.h"
#include "screens/siege/sprite_sheet.h"
#include "screens/workshop/cards.h"
#include "screens/workshop/map/map_slot.h"
#include "screens/workshop/room/room_slot.h"
#include "screens/workshop/room/room_words.h"
#include "screens/workshop/workshop_screen.h"
#include "ui/menu.h"
#include "ui/text.h"

// chr/pictures/workshop.png has the tiles before these.
#define PLAIN_TILE 16 // of the picture, behind the words
#define FIRST_TEXT_TILE 24
#define LINE_TILES 24
#define LINE_COLUMN 4
#define NOTE_ROW 26
#define KEYS_ROW 27
#define TILES_A_FRAME 12
#define ROOM_LABEL_ROW 7 // within a card
#define MAP_LABEL_ROW 9
#define STATE_ROW 3

#define HEADING_LEFT 96
#define HEADING_TOP 9
#define SAPPER_LEFT 190
#define SAPPER_TOP 168
#define BEAT 0x20 // the bit of the clock that swings his pick and moves the corners

#define LIST_AGAIN (LIST_PLAY + 1)

extern const Asset workshop_tiles, workshop_nametable, workshop_sprites, siege_sprite_tiles;
extern const uint8_t workshop_colours[], workshop_sprite_colours[];

// By slot. Up and Down both lead to the card above or below.
static const uint8_t lefts[SLOTS] = {MAP_SLOT, 0, MAP_SLOT, 2, 1};
static const uint8_t rights[SLOTS] = {1, MAP_SLOT, 3, MAP_SLOT, 0};
static const uint8_t others[SLOTS] = {2, 3, 0, 1, MAP_SLOT};

static SiegeRoom rooms[ROOM_SLOTS];
static uint8_t states[SLOTS], is_valid[SLOTS];
static char notes[SLOTS][2 * LINE_TILES + 1];
static TextLine note, keys;
static uint8_t slot, next_tile;

static void open_line(TextLine *line, uint8_t column, uint8_t row, uint8_t tiles, uint8_t plane) {
    text_place(VRAM_AT(VRAM_NAMETABLE_0, column, row), next_tile, tiles);
    text_open(line, VRAM_BACKGROUND_TILES + next_tile * VRAM_TILE_BYTES + plane, tiles);
    next_tile += tiles;
}

// Across the middle of the card, and so many tiles wide.
static void open_label(uint8_t row, uint8_t tiles) {
    open_line(&note, card_columns[slot] + (CARD_TILES - tiles) / 2, card_rows[slot] + row, tiles,
              0);
}

static void put_name(uint8_t named) {
    if (named == MAP_SLOT) {
        text_put("Map");
    } else {
        text_put("Room ");
        text_number(named + 1);
    }
}

static void label_card(void) {
    if (slot == MAP_SLOT) {
        open_label(MAP_LABEL_ROW, 2);
    } else {
        open_label(ROOM_LABEL_ROW, 4);
        text_char(' ');
    }
    put_name(slot);
    text_send(TEXT_ALL_TILES);
    if (states[slot] != SLOT_FULL) {
        open_label(STATE_ROW, 6);
        text_centre(states[slot] == SLOT_EMPTY ? "Empty" : "Damaged");
        text_send(TEXT_ALL_TILES);
    }
}

static void put_summary(void) {
    if (states[slot] == SLOT_EMPTY) {
        text_put(slot == MAP_SLOT ? "A place for a map of Command" : "A place for a room of Siege");
    } else if (states[slot] == SLOT_DAMAGED) {
        text_put("This save is damaged. The others are safe");
    } else if (!is_valid[slot]) {
        text_put("Unfinished: ");
        if (slot == MAP_SLOT) {
            text_put("Test it in the editor to see why");
        } else {
            room_words_put_flaw(room_draft_flaw(&rooms[slot]));
        }
    } else if (slot == MAP_SLOT) {
        text_number(command.level.width);
        text_put(" by ");
        text_number(command.level.height);
        text_put(" cells");
    } else {
        room_words_put_settings(&rooms[slot]);
    }
}

// The words are composed on a line that is never sent, while the level is at hand.
static void keep_summary(void) {
    char *const words = notes[slot];
    uint8_t n, length = 0;

    text_open(&note, 0, LINE_TILES);
    put_summary();
    for (n = 0; n != 2 * LINE_TILES; ++n) {
        words[n] = note.characters[n] & 0x7F;
        if (words[n] != ' ') {
            length = n + 1;
        }
    }
    words[length] = '\0';
}

// The map's loader has its own uses for RAM, so it goes before anything is noted.
static void draw_cards(void) {
    const uint8_t map_state = map_slot_load(), map_is_valid = map_slot_is_playable();

    states[MAP_SLOT] = map_state;
    is_valid[MAP_SLOT] = map_state == SLOT_FULL && map_is_valid;
    next_tile = FIRST_TEXT_TILE + 2 * LINE_TILES;
    slot = MAP_SLOT;
    label_card();
    keep_summary();
    for (slot = 0; slot != ROOM_SLOTS; ++slot) {
        states[slot] = room_slot_load(slot, &rooms[slot]);
        is_valid[slot] = states[slot] == SLOT_FULL && room_draft_flaw(&rooms[slot]) == CELL_AIR;
        label_card();
        keep_summary();
    }
    cards_begin(next_tile);
    if (map_state == SLOT_FULL) {
        cards_draw_map();
    }
    for (slot = 0; slot != ROOM_SLOTS; ++slot) {
        if (states[slot] == SLOT_FULL) {
            cards_draw_room(slot, &rooms[slot]);
        }
    }
}

static void write_words(void) {
    text_at(&note, 0);
    text_centre(notes[workshop_slot]);
    text_at(&keys, 0);
    if (states[workshop_slot] == SLOT_EMPTY) {
        text_centre("A:Begin one   B:Back");
    } else if (states[workshop_slot] == SLOT_DAMAGED) {
        text_centre("A:Begin afresh   Select:Erase   B:Back");
    } else if (is_valid[workshop_slot]) {
        text_centre("A:Edit   Start:Play   Select:Erase   B:Back");
    } else {
        text_centre("A:Edit   Select:Erase   B:Back");
    }
}

static void put_heading(void) {
    static uint8_t tile;

    sprite_flags = INK_GOLD;
    sprite_x = HEADING_LEFT;
    for (tile = SPRITE_HEADING; tile != SPRITE_HEADING + 8; ++tile, sprite_x += 8) {
        sprite_y = HEADING_TOP;
        sprite_put(tile);
        sprite_y += 8;
        sprite_put(tile + 8);
    }
}

// On the card's frame, clear of the sprites within it.
static void put_corners(void) {
    static uint8_t corner, gap;

    gap = frame_clock & BEAT ? 8 : 7;
    for (corner = 0; corner != 4; ++corner) {
        sprite_x = card_columns[workshop_slot] * 8 - gap;
        sprite_y = card_rows[workshop_slot] * 8 - gap;
        sprite_flags = INK_WHITE;
        if (corner & 1) {
            sprite_x += (CARD_TILES - 1) * 8 + 2 * gap;
            sprite_flags |= SPRITE_FLIP_X;
        }
        if (corner & 2) {
            sprite_y += (workshop_slot == MAP_SLOT ? MAP_LABEL_ROW : ROOM_LABEL_ROW) * 8 + 2 * gap;
            sprite_flags |= SPRITE_FLIP_Y;
        }
        sprite_put_front(SPRITE_CORNER);
    }
}

static void put_sapper(void) {
    sprite_x = SAPPER_LEFT;
    sprite_y = SAPPER_TOP;
    sprite_flags = INK_RED;
    if (frame_clock & BEAT) {
        sprite_put_block_front(FIGURE_SWING_AHEAD);
        sprite_x = SAPPER_LEFT + 14;
        sprite_y = SAPPER_TOP + 6;
        sprite_flags = INK_WHITE;
        sprite_put_front(ICON_LEVEL_PICK);
    } else {
        sprite_put_block_front(FIGURE_WIND_UP);
        sprite_x = SAPPER_LEFT - 5;
        sprite_flags = INK_WHITE | SPRITE_FLIP_X;
        sprite_put_front(ICON_PICK);
    }
}

static void draw_sprites(void) {
    sprites_begin();
    put_corners();
    put_sapper();
    put_heading();
    cards_put_sprites();
}

static uint8_t send_line(TextLine *line, uint8_t row) {
    text_at(line, 0);
    if (!text_send(0)) {
        return 0;
    }
    text_send(TILES_A_FRAME);
    text_reveal(VRAM_AT(VRAM_NAMETABLE_0, LINE_COLUMN, row), PLAIN_TILE);
    return 1;
}

// Returns whether there were any to send.
static uint8_t send_words(void) {
    return send_line(&note, NOTE_ROW) || send_line(&keys, KEYS_ROW);
}

// A press may have written new words, which leaves no time to send them.
static void show_frame(void) {
    draw_sprites();
    if (!pad_pressed[0]) {
        send_words();
    }
    frame_end();
}

static void draw_page(void) {
    vram_fill(VRAM_BACKGROUND_TILES, 0, VRAM_SPRITE_TILES - VRAM_BACKGROUND_TILES);
    asset_unpack(VRAM_BACKGROUND_TILES, &workshop_tiles);
    asset_unpack(VRAM_NAMETABLE_0, &workshop_nametable);
    asset_unpack(VRAM_SPRITE_TILES, &siege_sprite_tiles);
    asset_unpack(VRAM_SPRITE_TILES + SPRITE_HEADING * VRAM_TILE_BYTES, &workshop_sprites);
    palette_load(PALETTE_BACKGROUND, workshop_colours);
    palette_load(PALETTE_SPRITES, workshop_sprite_colours);
    scroll_x = scroll_y = 0;
    draw_cards();
    next_tile = FIRST_TEXT_TILE;
    open_line(&note, LINE_COLUMN, NOTE_ROW, LINE_TILES, 0);
    open_line(&keys, LINE_COLUMN, KEYS_ROW, LINE_TILES, TEXT_PLANE_1);
    write_words();
    while (send_words()) {
    }
    draw_sprites();
}

static void move(void) {
    slot = workshop_slot;
    if (pad_pressed[0] & BUTTON_LEFT) {
        workshop_slot = lefts[slot];
    } else if (pad_pressed[0] & BUTTON_RIGHT) {
        workshop_slot = rights[slot];
    } else {
        workshop_slot = others[slot];
    }
    if (slot != workshop_slot) {
        sound_play(EFFECT_MENU_MOVE);
        write_words();
    }
}

static void write_answers(uint8_t is_yes) {
    text_at(&keys, 0);
    text_centre(is_yes ? "  No, keep it    > Yes, erase it" : "> No, keep it      Yes, erase it");
}

// The answer starts at no, so that a second press of the same button erases nothing.
static uint8_t confirm_erasing(void) {
    uint8_t is_yes = 0;

    sound_play(EFFECT_DOUBT);
    text_at(&note, 0);
    text_centre(states[workshop_slot] == SLOT_DAMAGED ? "Erase this damaged save for good?"
                : workshop_slot == MAP_SLOT           ? "Erase the map for good?"
                                                      : "Erase this room for good?");
    write_answers(is_yes);
    workshop_page = WORKSHOP_ASKING;
    do {
        show_frame();
        if (pad_pressed[0] & (BUTTON_LEFT | BUTTON_RIGHT)) {
            sound_play(EFFECT_MENU_MOVE);
            is_yes ^= 1;
            write_answers(is_yes);
        }
    } while (!(pad_pressed[0] & (MENU_ACCEPT | BUTTON_B)));
    if (is_yes && !(pad_pressed[0] & BUTTON_B)) {
        return 1;
    }
    sound_play(EFFECT_BACK);
    write_words();
    workshop_page = WORKSHOP_LIST;
    return 0;
}

// Start takes a slot that cannot be played to its editor, as A does. That would save over a
// damaged one.
static uint8_t listen(void) {
    workshop_page = WORKSHOP_LIST;
    for (;;) {
        show_frame();
        if (pad_pressed[0] & BUTTON_B) {
            sound_play(EFFECT_BACK);
            return LIST_BACK;
        }
        if (pad_pressed[0] & MENU_ACCEPT) {
            if (states[workshop_slot] == SLOT_DAMAGED && !confirm_erasing()) {
                continue;
            }
            sound_play(EFFECT_ACCEPT);
            return pad_pressed[0] & BUTTON_START && is_valid[workshop_slot] ? LIST_PLAY : LIST_EDIT;
        }
        if (pad_pressed[0] & BUTTON_DIRECTIONS) {
            move();
        } else if (pad_pressed[0] & BUTTON_SELECT && states[workshop_slot] != SLOT_EMPTY &&
                   confirm_erasing()) {
            sound_play(EFFECT_COLLAPSE);
            return LIST_AGAIN;
        }
    }
}

uint8_t list_choose(void) {
    uint8_t choice;

    for (;;) {
        draw_page();
        fade_in_quickly();
        choice = listen();
        workshop_page = WORKSHOP_BUSY;
        fade_out_quickly();
        if (choice != LIST_AGAIN) {
            return choice;
        }
        room_slot_erase(workshop_slot);
    }
}
