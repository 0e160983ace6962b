; fails: : the C stack overflowed its 64 bytes

.macro in_frame
    lda #<(__C_STACK_START__ - 1)
    sta sp
.endmacro

.include "cartridge.inc"
