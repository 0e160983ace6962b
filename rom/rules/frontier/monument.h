// The window's monument, and the marker that points to the next.
#ifndef FRONTIER_MONUMENT_H
#define FRONTIER_MONUMENT_H

#include <stdint.h>

// Puts it up if its ground is opened. It is a find only if `is_new`.
void raise_monument(uint8_t is_new);

// Looks at one more site for the marker if it has none, and aims it.
void aim_marker(void);

#endif
