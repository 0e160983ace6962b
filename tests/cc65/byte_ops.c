// Prints a checksum of each byte operator's results, with each kind of right operand.
#include <stdint.h>
#include <stdio.h>

static uint16_t checksum;
static uint8_t left, right, narrow, place = 1;
static uint8_t table[2];

static void note(uint16_t result) {
    checksum = (uint16_t)(checksum * 5 + (checksum >> 15) + result);
}

#define NOTE_IF(condition)                                                                         \
    if (condition) {                                                                               \
        note(1);                                                                                   \
    }                                                                                              \
    note(condition)

#define NOTE_BOTH_WIDTHS(value)                                                                    \
    note(value);                                                                                   \
    narrow = (uint8_t)(value);                                                                     \
    note(narrow)

#define EVERY_OPERATOR(a, b)                                                                       \
    NOTE_BOTH_WIDTHS((a) & (b));                                                                   \
    NOTE_BOTH_WIDTHS((a) | (b));                                                                   \
    NOTE_BOTH_WIDTHS((a) ^ (b));                                                                   \
    NOTE_BOTH_WIDTHS((a) + (b));                                                                   \
    NOTE_BOTH_WIDTHS((a) - (b));                                                                   \
    NOTE_IF((a) & (b));                                                                            \
    NOTE_IF((a) - (b));                                                                            \
    NOTE_IF((a) == (b));                                                                           \
    NOTE_IF((a) != (b));                                                                           \
    NOTE_IF((a) < (b));                                                                            \
    NOTE_IF((a) <= (b));                                                                           \
    NOTE_IF((a) > (b));                                                                            \
    NOTE_IF((a) >= (b))

static void try_operands(uint8_t first, uint8_t second) {
    left = first;
    right = table[place] = second;
    EVERY_OPERATOR(left, right);
    EVERY_OPERATOR(left, table[place]);
    EVERY_OPERATOR(left, second);
    EVERY_OPERATOR(first, second);
    EVERY_OPERATOR((uint8_t)(left + 3), right);
    EVERY_OPERATOR(left >> 1, right);
    EVERY_OPERATOR((int8_t)left, (int8_t)right);
}

int main(void) {
    static const uint8_t edges[] = {0, 1, 2, 63, 85, 126, 127, 128, 129, 170, 253, 254, 255};
    uint8_t first, second;
    for (first = 0; first < sizeof edges; ++first) {
        for (second = 0; second < sizeof edges; ++second) {
            try_operands(edges[first], edges[second]);
        }
    }
    printf("%04X\n", checksum);
    return 0;
}
