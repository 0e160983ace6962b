; Keeps account of which strips of a view's ring are drawn. view_parts.h describes the routines.

.include "screens/command/view_parts.inc"
.include "zeropage.inc"

.export _ring_bring_row, _ring_refresh, _ring_mark_rows, _ring_mark_all, ring_row_of
.export _ring_first_row, _ring_last_row, _ring_tint_budget, wanted_strips
.exportzp _ring_view, _ring_budget, _ring_strip_turn, _ring_row_turn, room_before
.import draw_strips, tint_strips, lift_fog, _view_count, _view_y
.importzp _vram_room, _strip_cell_y, _strip_nametable_row, strips_due, _band_line
.importzp lifted, strips_fewer

; For both halves of a strip, with its attributes and a hem.
WHOLE_QUEUE_BYTES = 2 * STRIP_QUEUE_BYTES - ATTRIBUTE_QUEUE_BYTES + HEM_QUEUE_BYTES

.zeropage
_ring_view:   .res 1
_ring_budget: .res 1
_ring_strip_turn: .res 1
_ring_row_turn:   .res 1
top_row:      .res 1            ; where the ring has the view's first row of cells
room_before:  .res 1            ; vram_room as ring_refresh began

.segment "COMMAND_RAM"
wanted_strips:     .res 1
stop_row:          .res 1
_ring_first_row:   .res 1
_ring_last_row:    .res 1
_ring_tint_budget: .res 1

.segment "COMMAND_SCREEN"

bits_in_nibble: .byte 0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4

; By a count of strips.
whole_queue_bytes:
        .repeat VEILED_AT_ONCE + 1, count
        .byte count * WHOLE_QUEUE_BYTES
        .endrepeat

.rodata                         ; the screen's bank is full

; By tile row of the map, and for one view the ring's turn.
rows_in_ring:
        .repeat 2 * MAP_SIZE + RING_ROWS, row
        .byte row .mod RING_ROWS
        .endrepeat
rows_in_half_ring:
        .repeat 2 * MAP_SIZE, row
        .byte row .mod (RING_ROWS / 2)
        .endrepeat

.segment "COMMAND_SCREEN"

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

; In: _strip_cell_y, _strip_nametable_row. Out: A = the strips that are undrawn in the row of tiles
; which that half touches. Clobbers X, Y.
.proc undrawn_beside
        bit map_options
        bmi none                        ; a long ripple in Frontier would stop the camera
        lda _strip_nametable_row
        lsr
        lda _strip_cell_y
        rol
        adc #1
        eor #1
        sbc #0                          ; one less than an even row, or one more than an odd
        cmp #2 * MAP_SIZE
        bcs none
        jsr ring_row_of
        tya
        cmp holds,x
        bne none
        lda undrawn,x
        rts
none:   lda #0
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
        sta strips_due
        txa                             ; fog that is lifting must keep its turn in the wipe
        and #$FE
        tax
        lda veiled,x
        and strips_due
        bne fail
        lda strips_due
:       sta strips_due
        jsr undrawn_beside              ; a row drawn ahead of that one might not join it
        ldy _ring_view
        and strips_shown,y
        bne fail

        lda strips_due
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
        ldy _ring_view
        sta any_undrawn,y
        lda #0
        sta veiled,x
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
        ldy #0
        sty lifted
        ldy _ring_view
        and any_undrawn,y
        beq succeed
        sta wanted_strips
        lda _vram_room
        sta room_before
        lda end_row,y
        sta stop_row
        tya
        asl
        tax
        lda _view_y+1,x
        lsr
        lda _view_y,x
        ror
        lsr
        lsr
        and #$FE
        jsr ring_row_of
        stx top_row
row:    lda undrawn,x
        ora untinted,x
        and wanted_strips
        bne draw
next:   inx
        cpx stop_row
        bne row
        ldy _ring_view
        cpx top_row
        beq done
        ldx first_row,y                 ; round the end of the ring
        lda top_row
        sta stop_row
        cpx stop_row
        bne row
done:   lda wanted_strips
        eor any_undrawn,y
        sta any_undrawn,y
        jmp succeed

        ; Tinting first, since it may find that a strip must be drawn.
draw:   stx _strip_nametable_row
        lda _band_line
        cmp #VIEW_MIDDLE_LINE
        bcs give_up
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
        bne give_up
        ldx _strip_nametable_row
tinted: lda undrawn,x
        and wanted_strips
        beq next
        sta strips_due
        txa
        lsr
        bcs halves
        lda undrawn+1,x                 ; an upper half alone only takes an edge, and goes first
        eor #ALL_STRIPS
        and strips_due
        beq both_halves
        sta strips_due
halves: lda _ring_budget
        beq give_up
        lda _vram_room
        cmp #STRIP_QUEUE_BYTES
        bcc give_up
        jsr draw_strips
        ldx _strip_nametable_row
        lda strips_due
        bne give_up
        jmp row
give_up:
        jmp fail

        ; Where fog is lifting, a strip that scrolling uncovers must not be ahead of those in view.
both_halves:
        lda veiled,x
        beq :+
        ldy _ring_view
        lda wanted_strips
        eor #ALL_STRIPS
        and strips_shown,y
        and undrawn,x
        bne give_up
:       lda strips_due

        ; A strip's two halves go together, or a cell could show half old and half new.
        ; So do neighbours where fog lifts in view, or the black would be cut between them.
most = tmp1
rest = tmp2
whole:  sta strips_due
        sta rest
        jsr veiled_in_view
        beq :+
        lda #VEILED_AT_ONCE - 1
        sec
        sbc strips_fewer
:       sta most
        ldy #0
take:   iny
        ldx rest
        dex
        txa
        and rest                        ; without its lowest
        sta rest
        beq taken
        dec most
        bpl take
        ; Of too many, those that only take an edge go first.
        ldx _strip_nametable_row
        lda veiled,x
        eor #ALL_STRIPS
        and strips_due
        beq parted
        cmp strips_due
        bne whole
parted: cpy #VEILED_AT_ONCE             ; a row in two parts has more to hem
        bne taken
        inc strips_fewer
        lda strips_due
        bne whole
taken:  tya
        asl
        cmp _ring_budget
        beq :+
        bcs give_up
:       lda _vram_room
        cmp whole_queue_bytes,y
        bcc give_up
        lda strips_due
        eor rest
        sta strips_due
        ldx _strip_nametable_row
        jsr veiled_in_view
        beq plain
        lda strips_due
        jsr lift_fog
        bcs give_up
        jmp row
plain:  lda strips_due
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

; In: X = an even row of the ring. Out: A = its strips in view that are veiled, with Z. Clobbers Y.
.proc veiled_in_view
        ldy _ring_view
        lda veiled,x
        and strips_shown,y
        rts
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
