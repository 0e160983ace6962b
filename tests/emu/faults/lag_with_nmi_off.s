; passes:
; prints: lag frames 31,

.macro in_frame
    lda #0
    sta PPU_CONTROL
.endmacro

.include "cartridge.inc"
