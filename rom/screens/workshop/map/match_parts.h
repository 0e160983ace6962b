// A match's views, sprites and bars, as the editor must call them from its own bank.
#ifndef SCREENS_WORKSHOP_MAP_MATCH_PARTS_H
#define SCREENS_WORKSHOP_MAP_MATCH_PARTS_H

#include <stddef.h>

#include "nes/bands.h"
#include "rules/command/command.h"
#include "screens/command/sheet.h"
#include "screens/command/words/bar.h"

FAR_BEGIN(BANK_COMMAND_SCREEN)
#include "screens/command/cursor.h"
#include "screens/command/paint.h"
#include "screens/command/view_parts.h"

// memcpy, with their constants in reach.
void *copy_from_views(void *to, const void *from, size_t size);
FAR_END

#define VIEW_COLUMNS (VIEW_WIDTH / CELL_PIXELS)

#endif
