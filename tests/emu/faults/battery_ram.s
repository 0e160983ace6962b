; The backdrop's colour comes from battery RAM.
; depends on power-on RAM

BOARD_FLAGS = $43 ; MMC3, with a battery
BATTERY_CONTROL = $A001
BATTERY_ON = $80

.macro at_reset
    lda #BATTERY_ON
    sta BATTERY_CONTROL
    aim_at PALETTE
    lda $6123
    and #$03
    sta PPU_DATA
    aim_at NAMETABLE
.endmacro

.include "cartridge.inc"
