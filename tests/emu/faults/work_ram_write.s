; fails: : $7F00 is written

POINTER = $F0

.macro in_frame
    lda #$7F
    sta POINTER + 1
    ldy #0
    sty POINTER
    sta (POINTER),y
.endmacro

.include "cartridge.inc"
