; Keeps account of which strips of a view's ring are drawn. view_parts.h describes the routines.

.include "screens/command/view_parts.inc"
.include "zeropage.inc"

.export _ring_bring_row, _ring_refresh, _rings_read_changes, _ring_mark_rows, ring_row_of
.export _ring_mark_all, _ring_first_row, _ring_last_row, _ring_tint_budget
.exportzp _ring_view, _ring_budget, _ring_strip_turn, _ring_row_turn
.import draw_strips, tint_strips, _changes_read, _view_count, _view_sides
.importzp _vram_room, _strip_cell_y, _strip_nametable_row, strips_due, _band_line

CHANGES_A_FRAME = 6

.zeropage
_ring_view:   .res 1
_ring_budget: .res 1
_ring_strip_turn: .res 1
_ring_row_turn:   .res 1

.segment "COMMAND_RAM"
wanted_strips:     .res 1
stop_row:          .res 1
_ring_first_row:   .res 1
_ring_last_row:    .res 1
_ring_tint_budget: .res 1

.segment "COMMAND_SCREEN"

bits_in_nibble: .byte 0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4

; By column plus one, from just off the map on either side: the strips from it on, and up to it.
strips_from:
        .repeat MAP_SIZE + 2, place
        .byte <($FF << ((place - (place > 0)) / 4))
        .endrepeat
strips_up_to:
        .repeat MAP_SIZE + 2, place
        .byte <((2 << ((place - (place > 0)) / 4)) - 1)
        .endrepeat

; By tile row of the map, and for one view the ring's turn.
rows_in_ring:
        .repeat 2 * MAP_SIZE + RING_ROWS, row
        .byte row .mod RING_ROWS
        .endrepeat
rows_in_half_ring:
        .repeat 2 * MAP_SIZE, row
        .byte row .mod (RING_ROWS / 2)
        .endrepeat

; In: A = a tile row of the map. Out: X = its nametable row, Y = its row of cells. Clobbers A.
.proc ring_row_of
        tay
        lda _view_count
        lsr
        bcc half
        tya
        adc _ring_row_turn              ; and the carry
        tax
        lda rows_in_ring - 1,x
        bcc found
half:   lda rows_in_half_ring,y
        ldx _ring_view
        adc first_row,x
found:  tax
        tya
        lsr
        tay
        rts
.endproc

; uint8_t ring_bring_row(uint8_t map_row). Also sets Z on failure.
.proc _ring_bring_row
        jsr ring_row_of
        stx _strip_nametable_row
        sty _strip_cell_y
        ldy _ring_view
        lda strips_shown,y
        ldy holds,x
        cpy _strip_cell_y
        bne :+
        and undrawn,x
        beq succeed
:       sta strips_due

        and #$0F
        tay
        lda strips_due
        lsr
        lsr
        lsr
        lsr
        tax
        lda _ring_budget
        sec
        sbc bits_in_nibble,x
        bcc fail
        cmp bits_in_nibble,y
        bcc fail

        ; Both halves are taken at once, because they share attributes.
        lda _strip_nametable_row
        and #$FE
        tax
        lda _strip_cell_y
        cmp holds,x
        beq :+
        sta holds,x
        sta holds+1,x
        lda #ALL_STRIPS
        sta undrawn,x
        sta undrawn+1,x
        sta untinted,x
        ldx _ring_view
        sta any_undrawn,x
:       jsr draw_strips
.endproc
succeed:
        ldx #0
        lda #1
        rts
fail:   lda #0
        tax
        rts

; uint8_t ring_refresh(uint8_t strips). Also sets Z on failure.
.proc _ring_refresh
        ldy _ring_view
        and any_undrawn,y
        beq succeed
        sta wanted_strips
        lda end_row,y
        sta stop_row
        ldx first_row,y
row:    lda undrawn,x
        ora untinted,x
        and wanted_strips
        bne draw
next:   inx
        cpx stop_row
        bne row
        ldx _ring_view
        lda wanted_strips
        eor any_undrawn,x
        sta any_undrawn,x
        jmp succeed

        ; Tinting first, since it may find that a strip must be drawn.
draw:   lda _band_line
        cmp #VIEW_MIDDLE_LINE
        bcs fail
        stx _strip_nametable_row
        lda holds,x
        sta _strip_cell_y
        lda undrawn,x
        eor #ALL_STRIPS
        and untinted,x
        and wanted_strips
        beq tinted
        sta strips_due
        jsr tint_strips
        lda strips_due
        bne fail
        ldx _strip_nametable_row
tinted: lda undrawn,x
        and wanted_strips
        beq next
        sta strips_due
        txa
        lsr
        bcs halves
        lda strips_due
        and undrawn+1,x
        bne whole
halves: lda _ring_budget
        beq give_up
        lda _vram_room
        cmp #STRIP_QUEUE_BYTES
        bcc give_up
        jsr draw_strips
        ldx _strip_nametable_row
        lda strips_due
        beq next
give_up:
        jmp fail

        ; A strip's two halves go together, or a cell could show half old and half new.
whole:  sta strips_due
        eor #$FF
        adc #1
        and strips_due                  ; the lowest
        sta strips_due
        ldy _ring_budget
        cpy #2
        bcc give_up
        ldy _vram_room
        cpy #2 * STRIP_QUEUE_BYTES
        bcc give_up
        pha
        jsr draw_strips
        pla
        sta strips_due
        inc _strip_nametable_row
        jsr draw_strips
        ldx _strip_nametable_row
        dex
        jmp row
.endproc

; void ring_mark_rows(uint8_t strips). The rows may reach one beyond the map. 65 cycles a row.
.proc _ring_mark_rows
        sta strips_due
        ldx _ring_view
        ora any_undrawn,x
        sta any_undrawn,x
        lda _ring_first_row
row:    sta stop_row
        cmp #2 * MAP_SIZE
        bcs next
        jsr ring_row_of
        tya
        cmp holds,x
        bne next
        lda undrawn,x
        ora strips_due
        sta undrawn,x
next:   lda stop_row
        cmp _ring_last_row
        beq done
        clc
        adc #1
        jmp row
done:   rts
.endproc

; void ring_mark_all(uint8_t strips). 700 cycles.
.proc _ring_mark_all
        tay
        ldx #RING_ROWS - 2
rows:   lda holds,x
        .assert NO_ROW >= $80, error, "NO_ROW is tested by its sign"
        bmi next
        .repeat 2, half
        tya
        ora undrawn + half,x
        sta undrawn + half,x
        .endrepeat
        tya
        ora untinted,x
        sta untinted,x
next:   dex
        dex
        bpl rows
        lda #ALL_STRIPS
        sta any_undrawn
        sta any_undrawn+1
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
        lda untinted,x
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
first = tmp4
left = wanted_strips
        lda #CHANGES_A_FRAME
        sta left
next:   lda _changes_read
        cmp changes_written
        beq note_change::done
        inc _changes_read
        and #CHANGED_CELL_RING - 1
        tax
        lda changes_y,x
        sta change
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
        dec left
        bne next
        rts
.endproc
