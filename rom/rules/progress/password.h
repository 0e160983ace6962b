// Six letters that say which rooms are solved, or which mission is open.
// docs/saves.md gives the format.
#ifndef RULES_PROGRESS_PASSWORD_H
#define RULES_PROGRESS_PASSWORD_H

#include <stdint.h>

#define PASSWORD_LENGTH 6
#define PASSWORD_LETTERS 16
#define PASSWORD_ALPHABET "23467CDFJLMQRTVX"

enum {
    PASSWORD_FULL_SIEGE,
    PASSWORD_COMPO_SIEGE,
    PASSWORD_COMMAND,
    PASSWORD_MASTER // has one number, and the rest are free
};
#define PASSWORD_MASTER_NUMBER 9093u

enum {
    PASSWORD_ACCEPTED,
    PASSWORD_MISTYPED,
    PASSWORD_FOREIGN // sound, but of another kind
};

// Each letter as its place in the alphabet.
extern uint8_t password[PASSWORD_LENGTH];

// What a password says besides its kind, in 14 bits.
extern uint16_t password_number;

// From the number, which is spoiled, to the letters.
void password_spell(uint8_t kind);
// From the letters to the number, if the answer is PASSWORD_ACCEPTED.
uint8_t password_read(uint8_t kind);

// Spells `progress` in `password`.
void password_make(uint8_t kind);

// Adds the rooms that `password` names to `progress`, if it suits a campaign of this kind and size.
// The master password suits any, and sets progress_is_unlocked instead.
// Never takes anything away, and leaves `password` as it was.
uint8_t password_accept(uint8_t kind, uint8_t rooms);

#endif
