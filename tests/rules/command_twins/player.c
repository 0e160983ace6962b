// Runs on sim65: repeats a journal from standard input, and names the first difference.
#include "rules/command/command.h"
#include "rules/frontier/frontier.h"
#include "rules/frontier/ledger/ledger.h"
#include "support/command_journal.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static CommandState expected;

static int report_state(void) {
    unsigned at = 0;

    while (((uint8_t *)&command)[at] == ((uint8_t *)&expected)[at]) {
        ++at;
    }
    printf("byte %u of the state differs at tick %u\n", at, expected.tick);
    return JOURNAL_DIFFERS;
}

int main(void) {
    uint8_t byte;

    while (read(STDIN_FILENO, &byte, 1) == 1) {
        if (byte == JOURNAL_START) {
            read(STDIN_FILENO, &command, COMMAND_SETUP_BYTES);
            command_start();
        } else if (byte == JOURNAL_SLICE) {
            command_slice();
        } else if (byte == JOURNAL_ORDER) {
            read(STDIN_FILENO, &command_order, sizeof command_order);
            read(STDIN_FILENO, &byte, 1);
            if (command_check_order() != byte || command_give_order() != byte) {
                printf("an order of kind %u is not answered with %u\n", command_order.kind, byte);
                return JOURNAL_DIFFERS;
            }
        } else if (byte == JOURNAL_FRONTIER) {
            read(STDIN_FILENO, &ledger, sizeof ledger);
            frontier_start();
        } else if (byte == JOURNAL_LEDGER) {
            read(STDIN_FILENO, &expected, sizeof ledger);
            if (memcmp(&ledger, &expected, sizeof ledger)) {
                printf("the ledger differs at tick %u\n", command.tick);
                return JOURNAL_DIFFERS;
            }
        } else {
            read(STDIN_FILENO, &expected, sizeof expected);
            if (memcmp(&command, &expected, sizeof expected)) {
                return report_state();
            }
        }
    }
    return 0;
}
