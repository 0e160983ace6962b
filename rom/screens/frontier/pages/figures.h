// The words and numbers that Frontier's pages share. The numbers are the ledger's.
#ifndef FRONTIER_FIGURES_H
#define FRONTIER_FIGURES_H

#include "rules/frontier/ledger/ledger.h"

#define SAVED LEDGER.expedition
#define SEED_DIGITS 4
#define SAVED_SEED ((uint16_t)(SAVED.seed_high << 8 | SAVED.seed_low))

#define BESIDE_CARD 16 // a column

// As page_print and page_print_centred, which cannot read this bank's strings.
void print_at(uint8_t column, const char *string);
void print_centred(const char *string);

// How many put_count writes.
uint8_t figures_in(const uint8_t *count);

// These write at the pen.
void put_count(const uint8_t *count);
void put_hex_digit(uint8_t digit);
void put_seed(void);

// Beside a card: the score, and how it was made.
void print_score_table(void);

// Puts the pointer before the words that begin at this tile.
void point_at(uint8_t column, uint8_t row);

#endif
