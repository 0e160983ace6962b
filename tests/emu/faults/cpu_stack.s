; fails: : the CPU stack overflowed its 72 bytes

.macro in_frame
    .repeat 73
    pha
    .endrepeat
    ldx #$FF
    txs
.endmacro

.include "cartridge.inc"
