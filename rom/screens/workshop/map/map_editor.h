// The Workshop's map editor. Command's flow leads to it, and from it to a test and back.
#ifndef SCREENS_WORKSHOP_MAP_EDITOR_H
#define SCREENS_WORKSHOP_MAP_EDITOR_H

#include <stdint.h>

#include "portable.h"

FAR_BEGIN(BANK_MAP_EDITOR)

// Follows overlay_clear. Loads the map, edits it and saves it, and returns whether to test it,
// which it then may be. The picture is off before and after.
uint8_t map_editor_edit(void);

FAR_END

#endif
