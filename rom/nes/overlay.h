// The modes share their RAM, since only one runs at a time.
#ifndef NES_OVERLAY_H
#define NES_OVERLAY_H

// Zeroes every mode's variables. Saves are left alone.
void overlay_clear(void);

#endif
