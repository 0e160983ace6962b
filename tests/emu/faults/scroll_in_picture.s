; fails: : scroll or address write outside an IRQ

.macro in_frame
    spend 10000
    sta PPU_SCROLL
.endmacro

.include "cartridge.inc"
