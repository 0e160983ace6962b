#include "screens/frontier/pages/figures.h"

#include <string.h>

#include "nes/sprites.h"
#include "rules/frontier/tuning.h"
#include "screens/command/pages/card.h"
#include "screens/command/pages/page.h"
#include "screens/command/sheet.h"
#include "screens/command/words/bar.h"

#define MIDDLE_COLUMN 16
#define TABLE_TILES 13
#define AMOUNT_END 18 // columns of text
#define POINTS_END (2 * TABLE_TILES)

void print_at(uint8_t column, const char *string) {
    page_reserve(bar_lines, column, text_tiles(string));
    text_put(string);
    text_send(TEXT_ALL_TILES);
}

void print_centred(const char *string) {
    print_at(MIDDLE_COLUMN - (uint8_t)(strlen(string) + 2) / 4, string);
}

uint8_t figures_in(const uint8_t *count) {
    uint8_t digit = COUNT_DIGITS - 1;
    while (digit && !count[digit]) {
        --digit;
    }
    return 2 * digit + (count[digit] < 10 ? 1 : 2);
}

void put_count(const uint8_t *count) {
    uint8_t figure = figures_in(count);
    while (figure--) {
        text_char('0' + (figure & 1 ? count[figure / 2] / 10 : count[figure / 2] % 10));
    }
}

void put_hex_digit(uint8_t digit) {
    text_char("0123456789ABCDEF"[digit & 0x0F]);
}

void put_seed(void) {
    put_hex_digit(SAVED.seed_high >> 4);
    put_hex_digit(SAVED.seed_high);
    put_hex_digit(SAVED.seed_low >> 4);
    put_hex_digit(SAVED.seed_low);
}

static void put_count_up_to(uint8_t end, const uint8_t *count) {
    text_pad(end - figures_in(count));
    put_count(count);
}

static void begin_row(const char *name) {
    page_reserve(bar_lines, BESIDE_CARD, TABLE_TILES + 1); // wide figures overhang;
    --page_row;
    text_put(name);
}

static void end_row(const uint8_t *count) {
    put_count_up_to(POINTS_END, count);
    text_send(TEXT_ALL_TILES);
}

static const uint8_t *as_count(uint8_t *count, uint8_t number) {
    count[0] = number % COUNT_BASE;
    count[1] = number / COUNT_BASE;
    count[2] = 0;
    return count;
}

// Takes the row's points from what is left of the score.
static void print_part(const char *name, const uint8_t *amount, uint8_t worth, uint8_t *left) {
    uint8_t points[COUNT_DIGITS], digit;
    uint16_t carry = 0;
    uint8_t owed = 0;

    for (digit = 0; digit < COUNT_DIGITS; ++digit) {
        carry += (uint16_t)amount[digit] * worth;
        points[digit] = carry % COUNT_BASE;
        carry /= COUNT_BASE;
        owed += points[digit];
        left[digit] -= owed;
        owed = left[digit] >= COUNT_BASE;
        if (owed) {
            left[digit] += COUNT_BASE;
        }
    }
    if (owed) {
        memset(left, 0, COUNT_DIGITS); // a power cut can leave the score behind its parts
    }
    begin_row(name);
    put_count_up_to(AMOUNT_END, amount);
    end_row(points);
}

// Camps differ in worth, so theirs is what the other parts leave.
void print_score_table(void) {
    uint8_t left[COUNT_DIGITS], amount[COUNT_DIGITS];

    memcpy(left, SAVED.score, COUNT_DIGITS);
    page_row = CARD_ROW;
    page_ink = INK_BRIGHT;
    begin_row("Land ");
    put_seed();
    text_pad(POINTS_END - (sizeof "Points" - 1));
    text_put("Points");
    text_send(TEXT_ALL_TILES);
    ++page_row;
    page_ink = INK_PLAIN;
    print_part("Cells", SAVED.cleared, 1, left);
    print_part("Defused", SAVED.defused, SCORE_DEFUSED, left);
    print_part("Monuments", as_count(amount, SAVED.monuments), SCORE_MONUMENT, left);
    begin_row("Camps");
    put_count_up_to(AMOUNT_END, as_count(amount, SAVED.camps));
    end_row(left);
    ++page_row;
    page_ink = INK_BRIGHT;
    begin_row("Score");
    end_row(SAVED.score);
}

void point_at(uint8_t column, uint8_t row) {
    sprite_x = column * 8 - 10;
    sprite_y = row * 8;
    sprite_flags = PAINT_RED;
    sprite_put_front(CHART_TILE_ARROW);
}
