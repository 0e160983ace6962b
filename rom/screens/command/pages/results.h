// The page after a match: who won and why, how long it took, and what each side lost.
#ifndef COMMAND_RESULTS_H
#define COMMAND_RESULTS_H

#include <stdint.h>

typedef enum {
    RESULTS_GO_ON,
    RESULTS_AGAIN
} ResultsAnswer;

// Either pad may answer. The picture is off before and after.
uint8_t results_page(void);

#endif
