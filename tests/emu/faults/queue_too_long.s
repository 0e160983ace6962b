; fails: : the VRAM queue reached the 2 bytes below the CPU stack

.macro in_frame
    sta __CPU_STACK_START__ - 2
.endmacro

.include "cartridge.inc"
