; The backdrop's colour comes from a byte that nothing has set.
; depends on power-on RAM

.macro at_reset
    aim_at PALETTE
    lda never_set
    and #$03
    sta PPU_DATA
    aim_at NAMETABLE
.endmacro

.include "cartridge.inc"
