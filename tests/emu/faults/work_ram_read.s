; Only watchdog/pointers.lua sees this.
; passes:

POINTER = $F0

.macro in_frame
    lda #$7F
    sta POINTER + 1
    ldy #0
    sty POINTER
    lda (POINTER),y
.endmacro

.include "cartridge.inc"
