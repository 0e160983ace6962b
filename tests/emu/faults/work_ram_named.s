; fails: : an instruction names work RAM

.macro in_frame
    lda $6000
.endmacro

.include "cartridge.inc"
