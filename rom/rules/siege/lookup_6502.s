; The twin of lookup.c, at a third of the compiled cost.
; Each routine takes its argument in A and returns a byte in A, with X zero, as cc65 expects.

.export _siege_kind_of, _siege_flags_of, _siege_left_of, _siege_right_of, _siege_cell_at
.export _siege_seek_restless
.import _siege, _siege_cell_flags
.importzp _siege_probe_y, _siege_site, _siege_effort

; As in cells.h.
CELLS = 208
OUTSIDE = $FF
KIND_MASK = $1F
COLUMN_MASK = $0F
COLUMNS = 16
AIR = 0
BEDROCK = 1
MASONRY = 4
IS_SUPPORT = $04 ; and the flag for restless is the sign bit

cells = _siege

.segment "SIEGE_RULES"

; In: a cell. Out: its kind. Clobbers Y.
.proc _siege_kind_of
    ldx #0
    cmp #CELLS
    bcs outside
    tay
    lda cells, y
    and #KIND_MASK
    rts
outside:
    lda #BEDROCK
    rts
.endproc

; In: a cell. Out: the flags of its kind. Clobbers Y.
.proc _siege_flags_of
    ldx #0
    ldy #BEDROCK
    cmp #CELLS
    bcs known
    tay
    lda cells, y
    and #KIND_MASK
    tay
known:
    lda _siege_cell_flags, y
    rts
.endproc

; In: a cell. Out: the cell to its left, or OUTSIDE. Clobbers Y.
.proc _siege_left_of
    ldx #0
    tay
    and #COLUMN_MASK
    beq past_the_edge
    dey
    tya
    rts
.endproc

; In: a cell. Out: the cell to its right, or OUTSIDE. Clobbers Y.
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
    lda #OUTSIDE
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

; In and out: siege_site, siege_effort. Out: the contents of the cell found, or AIR. Clobbers Y.
; 29 cycles for a quiet cell, 59 for supported masonry.
.proc _siege_seek_restless
    ldy _siege_site
next:
    tya
    beq none
    dec _siege_effort
    bmi spent
    dey
    lda cells, y
    and #KIND_MASK
    tax
    lda _siege_cell_flags, x
    bpl next
    cpx #MASONRY
    bne found
    cpy #CELLS - COLUMNS
    bcs supported
    lda cells + COLUMNS, y
    and #KIND_MASK
    tax
    lda _siege_cell_flags, x
    and #IS_SUPPORT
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
    lda #AIR
done:
    sty _siege_site
    ldx #0
    rts
.endproc
