; Reads the rules' changed cells, and marks the strips that show them.

.include "screens/command/view_parts.inc"
.include "zeropage.inc"

.export _rings_read_changes, run_of_change, strips_from, strips_up_to
.import _changes_read, _view_count, _view_sides, ring_row_of, _ring_mark_rows, _ring_first_row
.import _ring_last_row, wanted_strips
.importzp _band_line, _ring_view

; Of changes read in a frame. It covers one step of the fog, which is better drawn as a whole.
WEIGHT_A_FRAME = 18
WEIGHT_AT_LEISURE = 27          ; for one view of a match, early: also what the step finds there
SIGHT_WEIGHT = 1
OTHER_WEIGHT = 3

.segment "COMMAND_SCREEN"

; By column plus one, from just off the map on either side: the strips from it on, and up to it.
strips_from:
        .repeat MAP_SIZE + 2, place
        .byte <($FF << ((place - (place > 0)) / 4))
        .endrepeat
strips_up_to:
        .repeat MAP_SIZE + 2, place
        .byte <((2 << ((place - (place > 0)) / 4)) - 1)
        .endrepeat

; In: X = an entry of the changes. Out: Y = its first column, X = its last. Clobbers A, tmp4.
.proc run_of_change
first = tmp4
        lda changes_x,x
        and #CHANGE_PLACE_MASK
        sta first
        tay
        lda changes_x,x
        asl
        rol
        rol
        rol
        and #7
        clc
        adc first
        tax
        rts
.endproc

change  = tmp1                  ; its y
own     = tmp2                  ; the strips that show its cells
joining = tmp3                  ; and those that show the edges of their neighbours

; Notes a change in _ring_view.
.proc note_change
        .assert CHANGE_DISCOVERY = $80 && CHANGE_SIGHT = $40, error, "these are tested by BIT"
        lda change
        and #CHANGE_SIGHT | CHANGE_DISCOVERY
        beq concerned
        ldx _ring_view
        lda change
        and #CHANGE_SECOND_SIDE
        beq :+
        lda #1
:       cmp _view_sides,x
        bne done
concerned:
        lda change
        and #CHANGE_PLACE_MASK
        asl
        sta _ring_first_row
        jsr ring_row_of
        tya
        cmp holds,x
        bne tint_noted
        lda map_options
        eor #MAP_FRONTIER               ; which has no black
        and change
        bpl :+
        lda veiled,x
        ora own
        sta veiled,x
:       lda untinted,x
        ora own
        sta untinted,x
        ldx _ring_view
        ora any_undrawn,x
        sta any_undrawn,x
tint_noted:
        bit change
        bvs done
        ; Its two rows of tiles, and the row that touches it on either side.
        ldx _ring_first_row
        dec _ring_first_row
        inx
        inx
        stx _ring_last_row
        lda change
        and map_options
        .assert CHANGE_DISCOVERY = MAP_FRONTIER, error, "both are tested at once"
        bpl :+
        dec _ring_first_row             ; the whole of a neighbour's number may go
        inc _ring_last_row
:       lda joining
        jmp _ring_mark_rows
done:   rts
.endproc

; void rings_read_changes(void). About 200 cycles for a change of sight, 500 a view for any other.
.proc _rings_read_changes
left = wanted_strips
        lda #WEIGHT_A_FRAME - 1
        bit map_options
        bmi next
        ldx _view_count
        dex
        bne next
        ldx _band_line
        cpx #VIEW_MIDDLE_LINE
        bcs next
        lda #WEIGHT_AT_LEISURE - 1
next:   sta left
        lda _changes_read
        cmp changes_written
        beq note_change::done
        inc _changes_read
        and #CHANGED_CELL_RING - 1
        tax
        lda changes_y,x
        sta change
        jsr run_of_change
        lda strips_from+1,y
        and strips_up_to+1,x
        sta own
        lda strips_from,y
        and strips_up_to+2,x
        sta joining
        ldx _view_count
view:   dex
        stx _ring_view
        jsr note_change
        ldx _ring_view
        bne view
        lda left
        sec
        bit change
        bvs :+
        sbc #OTHER_WEIGHT - SIGHT_WEIGHT
        sec
:       sbc #SIGHT_WEIGHT
        bpl next
        rts
.endproc
