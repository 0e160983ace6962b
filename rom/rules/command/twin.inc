; Shared by the assembly twins. Each routine does what the C of the same name does, and its header
; says what that is. Unless noted, the argument and the result are in A, and A, X, Y and cc65's
; temporaries are clobbered.

.import _command, _command_order
.global row_low, row_high, field_row, field_mask
.importzp _actor, _focus, _box, _slice_work
.importzp tmp1, tmp2, tmp3, tmp4, ptr1, ptr2, ptr3, ptr4

.include "rules/command/twins.inc"

.segment "COMMAND_RULES"

; A = the cell that the position in A lies in.
.macro cell_of
    lsr
    lsr
    lsr
.endmacro

; Points `pointer` at row Y of the map. Clobbers A.
.macro point_at_row pointer
    lda row_low,y
    sta pointer
    lda row_high,y
    sta pointer+1
.endmacro

; A = the gap between the positions in A and `to`, as gap_to_focus measures it.
.macro axis_gap to
    .local done
    clc
    sbc to
    bcs done
    eor #$FF
done:
.endmacro

; Clobbers A.
.macro add_work amount
    lda _slice_work
    clc
    adc #amount
    sta _slice_work
.endmacro

; Returns a byte to C.
.macro return value
    .ifnblank value
        lda value
    .endif
    ldx #0
    rts
.endmacro
