; The sprite builder for assembly loops that write OAM themselves. sprites.h describes it.

OAM_Y     = 0                   ; one less than the first line shown
OAM_TILE  = 1
OAM_FLAGS = 2
OAM_X     = 3
OAM_ENTRY = 4

FRONT_SLOTS = 11
TURN_SLOTS  = 64 - FRONT_SLOTS  ; a prime, so any stride visits every slot
TURN_STRIDE = 23                ; scatters sprites that are drawn one after another

.global _oam
.globalzp _sprite_x, _sprite_y, _sprite_flags
.globalzp sprite_slot           ; offset in _oam of the next sprite that takes turns
.globalzp sprites_left          ; how many more of those there is room for

; In: A = an offset in _oam. Out: A = the offset `slots` further round. 7 or 8 cycles.
.macro ADVANCE_SLOT slots
        .local in_range
        clc
        adc #slots * OAM_ENTRY
        bcc in_range
        adc #FRONT_SLOTS * OAM_ENTRY - 1
in_range:
.endmacro
