// The pause's second page: Frontier's rules, and the ways to its controls and out.
#ifndef FRONTIER_PRIMER_H
#define FRONTIER_PRIMER_H

#include <stdint.h>

// In the order of the page.
typedef enum {
    PRIMER_CONTROLS, // which primer_page sees to
    PRIMER_RESUME,
    PRIMER_QUIT,
    PRIMER_CHOICES,
    PRIMER_BACK = PRIMER_CHOICES // by B, so it has no line
} PrimerAnswer;

// The picture is off before and after.
uint8_t primer_page(void);

#endif
