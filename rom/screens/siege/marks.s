; The set of cells to paint. marks.h describes the calls; each clobbers A, X, Y and tmp1.

.include "screens/siege/grid.inc"
.include "zeropage.inc"

.export _marks_add, _marks_add_around, _marks_add_history, _marks_forget, _marks_take
.export _marks_count
.importzp _painter_cell

UPPER_ROWS = 8
EVERY_ROW = (1 << SIEGE_ROWS) - 1

.segment "SIEGE_RAM"
; By column, with the top row in bit 0. The spare columns on each side are never read.
                .res 1
upper:          .res SIEGE_COLUMNS + 2
lower:          .res SIEGE_COLUMNS + 1
history_upper:  .res SIEGE_COLUMNS
history_lower:  .res SIEGE_COLUMNS
column:         .res 1          ; where the search goes on
unsearched:     .res 1          ; columns to pass before the set is known to be empty

.segment "SIEGE_SCREEN"

; In: A = a cell. Out: X = its column, Y = its row.
.proc split_cell
        pha
        lsr
        lsr
        lsr
        lsr
        tay
        pla
        and #SIEGE_COLUMNS - 1
        tax
        rts
.endproc

; About 75 cycles.
.proc _marks_add
        jsr split_cell
        lda upper_bit,y
        ora upper,x
        sta upper,x
        lda lower_bit,y
        ora lower,x
        sta lower,x
        jmp search_all
.endproc

; About 160 cycles.
.proc _marks_add_around
        jsr split_cell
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

; About 400 cycles.
.proc _marks_forget
        lda #0
        ldx #SIEGE_COLUMNS - 1
:       sta upper,x
        sta lower,x
        sta history_upper,x
        sta history_lower,x
        dex
        bpl :-
        rts
.endproc

; About 500 cycles.
_marks_add_history:
        ldx #SIEGE_COLUMNS - 1
:       lda history_upper,x
        ora upper,x
        sta upper,x
        lda history_lower,x
        ora lower,x
        sta lower,x
        dex
        bpl :-
search_all:
        lda #SIEGE_COLUMNS
        sta unsearched
        rts

.proc _marks_count
        ldy #0
        ldx #SIEGE_COLUMNS - 1
next:   lda upper,x
        jsr count_bits
        lda lower,x
        jsr count_bits
        dex
        bpl next
        tya
        inx
        rts

one:    iny
count_bits:
        lsr
        bcs one
        bne count_bits
        rts
.endproc

; About 100 cycles, and 28 for each empty column.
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
        ora history_upper,x
        sta history_upper,x
        lda marks
        dec upper,x
        and upper,x
        sta upper,x
        txa
        bpl find_row
in_lower:
        sta marks
        ora history_lower,x
        sta history_lower,x
        lda marks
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

; By row: its bit, and that with the two beside it.
.macro BY_ROW pattern, shift
        .repeat SIEGE_ROWS, row
        .byte <(((pattern << row >> 1) & EVERY_ROW) >> shift)
        .endrepeat
.endmacro
upper_bit:    BY_ROW %010, 0
lower_bit:    BY_ROW %010, UPPER_ROWS
upper_spread: BY_ROW %111, 0
lower_spread: BY_ROW %111, UPPER_ROWS
