; fails: : stray write to $200F

.macro in_frame
    sta PPU_DATA + 8
.endmacro

.include "cartridge.inc"
