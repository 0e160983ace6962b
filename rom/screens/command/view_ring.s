; Keeps account of which strips of a view's ring are drawn. view_parts.h describes the routines.

.include "screens/command/view_parts.inc"

.export _ring_bring_row, _ring_refresh, _ring_cell_changed, ring_row_of
.exportzp _ring_view, _ring_budget
.import draw_strips
.importzp _strip_cell_x, _strip_cell_y, _strip_nametable_row, strips_due

.zeropage
_ring_view:   .res 1
_ring_budget: .res 1

.segment "MATCH_RAM"
wanted_strips: .res 1
stop_row:      .res 1

.segment "COMMAND_SCREEN"

bits_in_nibble: .byte 0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4

; By column: the strips that show a cell, or the edge of a neighbour that it joins.
strips_round:
        .repeat MAP_SIZE, column
        .byte <((1 << ((column + 3) / 4)) >> 1 | 1 << ((column + 1) / 4))
        .endrepeat

; In: A = a tile row of the map. Out: X = its nametable row, Y = its row of cells. Clobbers A.
.proc ring_row_of
        lsr
        tay
        ldx _ring_view
        lda row_in_ring,y
        adc first_row,x                 ; the carry picks the lower half
        tax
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

draw:   sta strips_due
        lda _ring_budget
        beq fail
        stx _strip_nametable_row
        lda holds,x
        sta _strip_cell_y
        jsr draw_strips
        lda strips_due
        bne fail
        ldx _strip_nametable_row
        bpl next
.endproc

; void ring_cell_changed(void). 300 cycles.
.proc _ring_cell_changed
map_row = _strip_nametable_row
        ldx _strip_cell_x
        lda strips_round,x
        sta strips_due
        ldx _ring_view
        ora any_undrawn,x
        sta any_undrawn,x
        ; The cell's two rows, and the row that touches it on either side.
        lda _strip_cell_y
        asl
        sta map_row
        adc #3
        sta stop_row
        dec map_row
row:    lda map_row
        cmp #2 * MAP_SIZE
        bcs next
        jsr ring_row_of
        tya
        cmp holds,x
        bne next
        lda undrawn,x
        ora strips_due
        sta undrawn,x
next:   inc map_row
        lda map_row
        cmp stop_row
        bne row
        rts
.endproc
