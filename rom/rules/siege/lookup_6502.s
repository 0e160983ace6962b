; The twin of lookup.c.
; Each routine takes its argument in A and returns a byte in A, with X zero, as cc65 expects.

.include "rules/siege/lookup_6502.inc"

.export _siege_kind_of, _siege_flags_of, _siege_left_of, _siege_right_of, _siege_cell_at
.export _siege_is_open_to_site, _siege_seek_restless
.import _siege_cell_flags
.importzp _siege_probe_y, _siege_site, _siege_effort

COLUMN_MASK = SIEGE_COLUMNS - 1
.assert CELL_IS_RESTLESS = $80, error, "siege_seek_restless tests this flag as the sign bit"

.segment "SIEGE_RULES"

; In: a cell. Out: its kind. Clobbers Y.
.proc _siege_kind_of
    ldx #0
    cmp #SIEGE_CELLS
    bcs outside
    tay
    lda cells, y
    and #SIEGE_KIND_MASK
    rts
outside:
    lda #CELL_BEDROCK
    rts
.endproc

; In: a cell. Out: the flags of its kind. Clobbers Y.
.proc _siege_flags_of
    ldx #0
    ldy #CELL_BEDROCK
    cmp #SIEGE_CELLS
    bcs known
    tay
    lda cells, y
    and #SIEGE_KIND_MASK
    tay
known:
    lda _siege_cell_flags, y
    rts
.endproc

; In: a cell. Out: the cell to its left, or SIEGE_OUTSIDE. Clobbers Y.
.proc _siege_left_of
    ldx #0
    tay
    and #COLUMN_MASK
    beq past_the_edge
    dey
    tya
    rts
.endproc

; In: a cell. Out: the cell to its right, or SIEGE_OUTSIDE. Clobbers Y.
.proc _siege_right_of
    ldx #0
    tay
    iny
    tya
    and #COLUMN_MASK
    beq past_the_edge
    tya
    rts
.endproc

past_the_edge:
    lda #SIEGE_OUTSIDE
    rts

; In: a pixel column, and a pixel row in siege_probe_y. Out: their cell. Clobbers nothing else.
.proc _siege_cell_at
    ldx #0
    lsr
    lsr
    lsr
    lsr
    eor _siege_probe_y
    and #COLUMN_MASK
    eor _siege_probe_y
    rts
.endproc

; In: a cell, siege_site. Out: 1 if the way is open, or 0. Clobbers Y. 30 cycles a cell.
.proc _siege_is_open_to_site
    tay
next:
    cpy _siege_site
    beq open
    lda cells, y
    iny
    bcc :+
    dey
    dey
:   and #SIEGE_KIND_MASK
    tax
    lda _siege_cell_flags, x
    and #CELL_IS_SOLID
    beq next
    lda #0
    tax
    rts
open:
    ldx #0
    lda #1
    rts
.endproc

; In and out: siege_site, siege_effort. Out: the contents of the cell found, or CELL_AIR. Clobbers Y.
; 29 cycles for a quiet cell, 65 for supported masonry.
.proc _siege_seek_restless
    ldy _siege_site
next:
    tya
    beq none
    dec _siege_effort
    bmi spent
    dey
    lda cells, y
    and #SIEGE_KIND_MASK
    tax
    lda _siege_cell_flags, x
    bpl next
    cpx #CELL_MASONRY
    bne found
    lda sweep_tests
    beq next
    cpy #SIEGE_CELLS - SIEGE_COLUMNS
    bcs supported
    lda cells + SIEGE_COLUMNS, y
    and #SIEGE_KIND_MASK
    tax
    lda _siege_cell_flags, x
    and #CELL_IS_SUPPORT
    beq found
supported:
    dec _siege_effort
    jmp next
found:
    lda cells, y
    bne done ; always
spent:
    inc _siege_effort
none:
    lda #CELL_AIR
done:
    sty _siege_site
    ldx #0
    rts
.endproc
