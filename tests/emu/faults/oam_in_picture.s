; fails: : OAM write while the picture is drawn

.macro in_frame
    spend 10000
    sta OAM_DATA
.endmacro

.include "cartridge.inc"
