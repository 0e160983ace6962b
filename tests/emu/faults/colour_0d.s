; The palette ignores a colour's top bits, and reading the status forgets half an address.
; fails: : colour $0D written to palette entry 6

.macro in_vblank
    sta PPU_ADDRESS
    bit PPU_STATUS
    aim_at PALETTE + 5
    sta PPU_DATA
    lda #$4D
    sta PPU_DATA
.endmacro

.include "cartridge.inc"
