; fails: : bus conflict: $01 written over $02

.macro in_frame
    lda #1
    sta bank_numbers + 2
.endmacro

.include "cartridge.inc"
