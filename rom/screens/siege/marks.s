; The set of cells to paint. marks.h describes the calls; each clobbers A, X, Y and tmp1.

.include "screens/siege/grid.inc"
.include "zeropage.inc"

.export _marks_add_around, _marks_add_column, _marks_take
.importzp _painter_cell

UPPER_ROWS = 8
EVERY_ROW = (1 << SIEGE_ROWS) - 1

.segment "SIEGE_RAM"
; By column, with the top row in bit 0. The spare columns on each side are never read.
                .res 1
upper:          .res SIEGE_COLUMNS + 2
lower:          .res SIEGE_COLUMNS + 1
column:         .res 1          ; where the search goes on
unsearched:     .res 1          ; columns to pass before the set is known to be empty

.segment "SIEGE_SCREEN"

; About 150 cycles.
.proc _marks_add_around
        pha
        lsr
        lsr
        lsr
        lsr
        tay
        pla
        and #SIEGE_COLUMNS - 1
        tax
        .repeat 3, side
        lda upper_spread,y
        ora upper - 1 + side,x
        sta upper - 1 + side,x
        lda lower_spread,y
        ora lower - 1 + side,x
        sta lower - 1 + side,x
        .endrepeat
        jmp search_all
.endproc

_marks_add_column:
        tax
        lda #<EVERY_ROW
        sta upper,x
        lda #>EVERY_ROW
        sta lower,x
search_all:
        lda #SIEGE_COLUMNS
        sta unsearched
        rts

; About 90 cycles, and 28 for each empty column.
.proc _marks_take
marks = tmp1
        ldx column
        lda unsearched
        beq empty
next:   lda upper,x
        bne in_upper
        lda lower,x
        bne in_lower
        inx
        cpx #SIEGE_COLUMNS
        bcc :+
        ldx #0
:       stx column
        dec unsearched
        bne next
empty:  lda #0
        tax
        rts

        ; n AND (n - 1) clears the lowest bit that is set.
in_upper:
        sta marks
        dec upper,x
        and upper,x
        sta upper,x
        txa
        bpl find_row
in_lower:
        sta marks
        dec lower,x
        and lower,x
        sta lower,x
        txa
        ora #UPPER_ROWS * SIEGE_COLUMNS
find_row:
        lsr marks
        bcs found
        adc #SIEGE_COLUMNS
        bcc find_row
found:  sta _painter_cell
        lda #1
        ldx #0
        rts
.endproc

; By row: its bit and the two beside it.
.macro SPREAD shift
        .repeat SIEGE_ROWS, row
        .byte <(((%111 << row >> 1) & EVERY_ROW) >> shift)
        .endrepeat
.endmacro
upper_spread: SPREAD 0
lower_spread: SPREAD UPPER_ROWS
