// The pause's second page: Frontier's rules, and the ways to its controls and out.
#ifndef FRONTIER_PRIMER_H
#define FRONTIER_PRIMER_H

#include <stdint.h>

typedef enum {
    PRIMER_RESUME,
    PRIMER_QUIT,
    PRIMER_BACK
} PrimerAnswer;

// The picture is off before and after.
uint8_t primer_page(void);

#endif
