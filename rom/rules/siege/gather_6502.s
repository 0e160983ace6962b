; The twin of gather.c.

.include "rules/siege/gather_6502.inc"
.include "zeropage.inc"

.export _siege_gather
.importzp _gather_to, _gather_length

.segment "SIEGE_RULES"

; In: AX = the offsets, gather_to, gather_length. Clobbers A, X, Y, ptr1. 22 cycles a byte.
.proc _siege_gather
offsets = ptr1
    sta offsets
    stx offsets + 1
    ldy _gather_length
    dey
:   lda (offsets), y
    tax
    lda gathered_from, x
    sta (_gather_to), y
    dey
    bpl :-
    rts
.endproc
