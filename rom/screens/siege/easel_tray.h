// The two rows of cells that the easel's tray covers. They are made ready out of sight, and change
// in one frame together with the tray's sprites.
#ifndef SCREENS_SIEGE_EASEL_TRAY_H
#define SCREENS_SIEGE_EASEL_TRAY_H

#include <stdint.h>

#include "screens/siege/easel.h"

// The tray as it is on screen, which may be a few frames behind `easel`.
extern Easel easel_shown;

// With the picture off, once the room is painted.
void easel_tray_open(void);

// The room under the tray may have changed.
void easel_tray_start_again(void);

// Gets on with a change for as long as there is time. Only while the sketch is up to date.
void easel_tray_prepare(void);

// Shows a change that is ready, and the chosen picture in the bar. It may fill the VRAM queue, so
// it comes first in a frame.
void easel_tray_show(void);

#endif
