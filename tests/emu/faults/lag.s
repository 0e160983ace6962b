; Every eighth frame takes too long. That is counted, and is for a test to judge.
; passes:
; prints: lag frames 3,

.macro in_frame
    lda nmi_count
    and #7
    bne in_time
    spend 30000
in_time:
.endmacro

.include "cartridge.inc"
