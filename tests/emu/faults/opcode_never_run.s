; The opcode is in another bank, and nothing leads to it.
; fails: : unofficial opcode $A7, at forgotten+2

.setcpu "6502X"
.segment "BANK1"
forgotten:
    inx
    iny
    lax $00
    rts

.include "cartridge.inc"
