// The drawing of a pad that heads each game's page of controls.
#ifndef CONTROLS_PAD_PICTURE_H
#define CONTROLS_PAD_PICTURE_H

#include <stdint.h>

#include "portable.h"

FAR_BEGIN(BANK_TITLE_SCREEN)

// With the picture off. It takes sprite tiles $C0 to $DF and the second sprite palette, and all
// eight sprites of its 32 lines.
void pad_picture_put(uint8_t top);

FAR_END

#endif
