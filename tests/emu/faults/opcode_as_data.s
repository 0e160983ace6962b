; fails: : unofficial opcode $1A

.macro in_frame
    .byte $1A
.endmacro

.include "cartridge.inc"
