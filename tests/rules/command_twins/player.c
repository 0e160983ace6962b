// Runs on sim65: repeats a journal from standard input, and names the first difference.
#include "rules/command/command.h"
#include "rules/frontier/frontier.h"
#include "rules/frontier/ledger/ledger.h"
#include "support/command_journal.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

// A piece at a time, for the rules all but fill the simulator's memory.
static uint8_t differs(const char *name, const void *state, unsigned size) {
    static uint8_t expected[256];
    const uint8_t *bytes = state;
    unsigned at, count;

    for (at = 0; at < size; at += count) {
        count =
            read(STDIN_FILENO, expected, size - at < sizeof expected ? size - at : sizeof expected);
        if (memcmp(bytes + at, expected, count)) {
            for (count = 0; bytes[at + count] == expected[count]; ++count) {
            }
            printf("byte %u of the %s differs at tick %u\n", at + count, name, command.tick);
            return 1;
        }
    }
    return 0;
}

int main(void) {
    uint8_t byte;

    while (read(STDIN_FILENO, &byte, 1) == 1) {
        if (byte == JOURNAL_START) {
            read(STDIN_FILENO, &command, COMMAND_SETUP_BYTES);
            command_start();
        } else if (byte == JOURNAL_FRONTIER) {
            read(STDIN_FILENO, &ledger, sizeof ledger);
            frontier_start();
        } else if (byte == JOURNAL_SLICE) {
            command_slice();
        } else if (byte == JOURNAL_ORDER) {
            read(STDIN_FILENO, &command_order, sizeof command_order);
            read(STDIN_FILENO, &byte, 1);
            if (command_check_order() != byte || command_give_order() != byte) {
                printf("an order of kind %u is not answered with %u\n", command_order.kind, byte);
                return JOURNAL_DIFFERS;
            }
        } else if (byte == JOURNAL_LEDGER ? differs("ledger", &ledger, sizeof ledger)
                                          : differs("state", &command, sizeof command)) {
            return JOURNAL_DIFFERS;
        }
    }
    return 0;
}
