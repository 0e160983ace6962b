; Expands a room's cells from the runs of shelf_format.h.

.include "screens/shelf/runs.inc"
.include "zeropage.inc"

.export _shelf_expand_runs

.segment "SHELF"

; In: AX = the runs. Clobbers A, X, Y, ptr1, tmp1. About 6,000 cycles.
.proc _shelf_expand_runs
runs = ptr1
kind = tmp1
        sta runs
        stx runs+1
        ldx #0
        ldy #0
next_run:
        lda (runs),y
        and #SIEGE_KIND_MASK
        sta kind
        lda (runs),y
        iny
        sec
:       pha
        lda kind
        sta cells,x
        inx
        pla
        sbc #SHELF_RUN_STEP
        bcs :-
        cpx #SIEGE_CELLS
        bne next_run
        rts
.endproc
