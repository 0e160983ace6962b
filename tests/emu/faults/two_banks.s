; No fault: two routines at one address in different banks, and both pads, for runner_test.sh.
; passes:

PAD_PORT = $4016

.macro in_vblank
    ldx #1
    stx PAD_PORT
    dex
    stx PAD_PORT
    .repeat 16, read
    lda PAD_PORT + read / 8
    lsr
    rol pads + read / 8
    .endrepeat
.endmacro

.macro call_in_bank bank, routine
    lda #bank
    sta bank_numbers + bank
    jsr routine
    nop
.endmacro

.macro in_frame
    call_in_bank 0, quick
    call_in_bank 1, slow
.endmacro

.zeropage
pads: .res 2

.include "cartridge.inc"

.segment "BANK0"
quick:
    .repeat 50
    nop
    .endrepeat
    rts

.segment "BANK1"
slow:
    spend 40000
    rts
