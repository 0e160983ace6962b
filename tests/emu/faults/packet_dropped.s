; fails: : a VRAM packet was dropped

.macro in_frame
    jsr vram_overflow
.endmacro

.include "cartridge.inc"
