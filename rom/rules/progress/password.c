// Every room past the third unsolved one is unsolved too, so those three say everything. If they
// are a < b < c, then C(a,1) + C(b,2) + C(c,3) numbers the progress with no gaps.
#include "rules/progress/password.h"

#include "rules/progress/progress.h"

// Three rooms past the end stand in when fewer than three are unsolved.
#define PLACES (PROGRESS_ROOM_LIMIT + PROGRESS_OPEN_ROOMS)
#define PAIRS (PLACES * (PLACES - 1u) / 2)
#define TRIPLES (PAIRS * (PLACES - 2u) / 3)

#define LETTER_BITS 4
#define LETTER_MASK 0x0Fu
#define NUMBER_LETTERS 4 // the rest are the check
#define KIND_SHIFT 14
#define NUMBER_MASK 0x3FFFu
#define DISGUISE 0x9D6Bu // so that early passwords are not a row of one letter

// A CRC-8 notices any damage that lies within two neighbouring letters.
#define CHECK_POLYNOMIAL 0x2Fu
#define CHECK_START 0xFFu

uint8_t password[PASSWORD_LENGTH];
uint16_t password_number;

static uint16_t pairs, triples; // C(room,2) and C(room,3)
static uint8_t room, unsolved, letter, check;

static void work_out_check(void) {
    static uint8_t bits;

    check = CHECK_START;
    for (letter = 0; letter < NUMBER_LETTERS; ++letter) {
        check ^= (uint8_t)(password[letter] << LETTER_BITS);
        for (bits = LETTER_BITS; bits != 0; --bits) {
            if (check & 0x80) {
                check = (uint8_t)(check << 1) ^ CHECK_POLYNOMIAL;
            } else {
                check <<= 1;
            }
        }
    }
}

void password_spell(uint8_t kind) {
    password_number ^= (uint16_t)(kind << KIND_SHIFT) ^ DISGUISE;
    for (letter = 0; letter < NUMBER_LETTERS; ++letter) {
        password[letter] = (uint8_t)password_number & LETTER_MASK;
        password_number >>= LETTER_BITS;
    }
    work_out_check();
    password[NUMBER_LETTERS] = check >> LETTER_BITS;
    password[NUMBER_LETTERS + 1] = check & LETTER_MASK;
}

uint8_t password_read(uint8_t kind) {
    work_out_check();
    check ^= (uint8_t)(password[NUMBER_LETTERS] << LETTER_BITS);
    if (check != password[NUMBER_LETTERS + 1]) {
        return PASSWORD_MISTYPED;
    }
    while (letter != 0) {
        --letter;
        password_number = (uint16_t)(password_number << LETTER_BITS) | password[letter];
    }
    password_number ^= DISGUISE;
    if (password_number >> KIND_SHIFT != kind) {
        return PASSWORD_FOREIGN;
    }
    password_number &= NUMBER_MASK;
    return PASSWORD_ACCEPTED;
}

// C(room, unsolved)
static uint16_t ways(void) {
    if (unsolved == 1) {
        return room;
    }
    return unsolved == 2 ? pairs : triples;
}

void password_make(uint8_t kind) {
    password_number = pairs = triples = 0;
    for (room = unsolved = 0; unsolved < PROGRESS_OPEN_ROOMS; ++room) {
        if (!progress_is_solved(room)) {
            ++unsolved;
            password_number += ways();
        }
        triples += pairs;
        pairs += room;
    }
    password_spell(kind);
}

// Goes from the last room down, so a room that does not exist is met before anything is changed.
static uint8_t solve_numbered_rooms(uint8_t rooms) {
    static uint8_t solved, place; // a byte of the set: progress_win would outlast the frame

    solved = 0;
    pairs = PAIRS;
    triples = TRIPLES;
    unsolved = PROGRESS_OPEN_ROOMS;
    for (room = PLACES; room != 0;) {
        --room;
        pairs -= room;
        triples -= pairs;
        solved <<= 1;
        if (unsolved != 0 && ways() <= password_number) {
            password_number -= ways();
            --unsolved;
        } else if (unsolved != PROGRESS_OPEN_ROOMS) {
            if (room >= rooms) {
                return PASSWORD_MISTYPED;
            }
            ++solved;
        }
        if (room < PROGRESS_ROOM_LIMIT && (uint8_t)(room & 7) == 0) {
            place = room >> 3;
            progress.solved[place] = progress.solved[place] | solved;
        }
    }
    return PASSWORD_ACCEPTED;
}

uint8_t password_accept(uint8_t kind, uint8_t rooms) {
    const uint8_t answer = password_read(kind);
    if (answer == PASSWORD_FOREIGN &&
        password_number == ((uint16_t)PASSWORD_MASTER << KIND_SHIFT | PASSWORD_MASTER_NUMBER)) {
        progress_is_unlocked = 1;
        return PASSWORD_ACCEPTED;
    }
    if (answer != PASSWORD_ACCEPTED) {
        return answer;
    }
    return password_number < TRIPLES ? solve_numbered_rooms(rooms) : PASSWORD_MISTYPED;
}
