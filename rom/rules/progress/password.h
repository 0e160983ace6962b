// Six letters that say which rooms are solved. docs/saves.md gives the format.
#ifndef RULES_PROGRESS_PASSWORD_H
#define RULES_PROGRESS_PASSWORD_H

#include <stdint.h>

#define PASSWORD_LENGTH 6
#define PASSWORD_LETTERS 16
#define PASSWORD_ALPHABET "23467CDFJLMQRTVX"

// The other two of the four kinds are free.
enum {
    PASSWORD_FULL_SIEGE,
    PASSWORD_COMPO_SIEGE
};

enum {
    PASSWORD_ACCEPTED,
    PASSWORD_MISTYPED,
    PASSWORD_FOREIGN // sound, but of another kind
};

// Each letter as its place in the alphabet.
extern uint8_t password[PASSWORD_LENGTH];

// Spells `progress` in `password`.
void password_make(uint8_t kind);

// Adds the rooms that `password` names to `progress`, if it suits a campaign of this kind and size.
// Never takes anything away, and leaves `password` as it was.
uint8_t password_accept(uint8_t kind, uint8_t rooms);

#endif
