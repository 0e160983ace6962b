// A record of calls to Command's rules: each is one of these bytes, then the data named.
#ifndef SUPPORT_COMMAND_JOURNAL_H
#define SUPPORT_COMMAND_JOURNAL_H

typedef enum {
    JOURNAL_START, // a CommandLevel
    JOURNAL_SLICE,
    JOURNAL_ORDER,    // a CommandOrder, and the byte that it returned
    JOURNAL_STATE,    // the CommandState as it should now be
    JOURNAL_FRONTIER, // the Ledger from which it starts
    JOURNAL_LEDGER    // the Ledger as it should now be
} JournalEntry;

// The exit status of a player whose results are not those recorded.
#define JOURNAL_DIFFERS 3

#endif
