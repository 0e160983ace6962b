; What paint.s and paint_field.s share.

.include "nes/sprites.inc"
.include "screens/command/player.inc"
.include "zeropage.inc"

.globalzp paint_lefts, paint_tops, next_sprite, _paint_heights, _paint_origins

PACES_ACROSS = 125              ; at which a whole sprite fits
HIDDEN = $FF
WAITING = 44 * OAM_ENTRY        ; from here, what C paints waits for the first quarter to be placed
