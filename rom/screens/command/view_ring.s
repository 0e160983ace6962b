; Keeps account of which strips of a view's ring are drawn. view_parts.h describes the routines.

.include "screens/command/view_parts.inc"
.include "zeropage.inc"

.export _ring_bring_row, _ring_refresh, _rings_read_changes, _ring_mark_rows, ring_row_of
.export _ring_hem_fog, is_veiled
.export _ring_mark_all, _ring_first_row, _ring_last_row, _ring_tint_budget
.exportzp _ring_view, _ring_budget, _ring_strip_turn, _ring_row_turn
.import draw_strips, tint_strips, _changes_read, _view_count, _view_sides, _view_y
.import hem_strip, strip_bits
.importzp _vram_room, _strip_cell_y, _strip_nametable_row, strips_due, _band_line

; Of changes read in a frame. It covers one step of the fog, which is better drawn as a whole.
WEIGHT_A_FRAME = 18
WEIGHT_AT_LEISURE = 27          ; for one view of a match, early: also what the step finds there
SIGHT_WEIGHT = 1
OTHER_WEIGHT = 3

VEILED_AT_ONCE = 3              ; strips: a run's own, and those that have its ends' edges
FOG_GRACE_FRAMES = 60
HEM_QUEUE_BYTES = 12
; For both halves of a strip, with its attributes and a hem.
WHOLE_QUEUE_BYTES = 2 * STRIP_QUEUE_BYTES - 6 + HEM_QUEUE_BYTES

.zeropage
_ring_view:   .res 1
_ring_budget: .res 1
_ring_strip_turn: .res 1
_ring_row_turn:   .res 1
top_row:      .res 1            ; where the ring has the view's first row of cells
lifted:       .res 1            ; the strips in which ring_refresh has lifted fog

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
        ; So do neighbours where fog lifts in view, or the black would be cut between them.
most = tmp1
rest = tmp2
whole:  sta strips_due
        sta rest
        ldy _ring_view
        and strips_shown,y
        beq :+
        lda veiled,x
        and strips_shown,y
        beq :+
        lda #VEILED_AT_ONCE - 1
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
        ldy veiled,x
        beq :+
        ora lifted
        sta lifted
        lda #FOG_GRACE_FRAMES
        sta fog_grace
        lda strips_due
:       pha
        jsr draw_strips
        pla
        sta strips_due
        inc _strip_nametable_row
        jsr draw_strips
        ldx _strip_nametable_row
        dex
        jmp row
.endproc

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

; void ring_hem_fog(void). A row may have been left half way, so the next is looked at too.
.proc _ring_hem_fog
        lda _strip_nametable_row
        and #$FE
        tax
        lda #ALL_STRIPS
        jsr hem_row
        ldx _strip_nametable_row
        lda undrawn+1,x
        eor #ALL_STRIPS
        pha
        inx
        inx
        txa
        ldy _ring_view
        cmp end_row,y
        bne :+
        ldx first_row,y
:       pla
        ; falls through
.endproc

unhemmed   = wanted_strips
first_cell = _ring_first_row
last_cell  = _ring_last_row

; In: X = an even row of the ring, A = the strips that are drawn in the row above. The rules' own
; report of each discovery tells which cells are still black.
.proc hem_row
entry  = stop_row
report = top_row                ; the y of a change that is looked for
        stx _strip_nametable_row
        tay
        lda veiled,x
        ora lifted
        and undrawn,x
        sta unhemmed
        tya
        ldy _ring_view
        and strips_shown,y
        and unhemmed
        beq done
        sta unhemmed
        lda holds,x
        sta _strip_cell_y
        ora #CHANGE_DISCOVERY
        ldx _view_sides,y
        beq :+
        ora #CHANGE_SECOND_SIDE
:       sta report
        lda _changes_read
        and #CHANGED_CELL_RING - 1
        tax
search: lda report
        dex
        bpl :+
        ldx #CHANGED_CELL_RING - 1
:       cmp changes_y,x
        bne passed
        stx entry
        jsr hem_run
        ldx entry
passed: txa
        eor _changes_read
        and #CHANGED_CELL_RING - 1
        bne search

        lda #MAP_SIZE                   ; the rest stay black, and need only their own edge
        sta first_cell
        ldx _strip_nametable_row
        lda veiled,x
        eor #ALL_STRIPS
        and unhemmed
        jmp hem_strips
done:   rts
.endproc

; In: X = an entry of the changes, which is a discovery in the row.
.proc hem_run
own = tmp1
        jsr run_of_change
        sty first_cell
        stx last_cell
        lda strips_from,y
        and strips_up_to+2,x
        sta strips_due
        lda strips_from+1,y
        and strips_up_to+1,x
        ldx _strip_nametable_row
        and veiled,x
        and unhemmed
        beq hem_row::done
        sta own
        lda veiled,x                    ; and a neighbour, unless it has a run of its own
        eor #ALL_STRIPS
        and strips_due
        ora own
        ldy _ring_view
        and strips_shown,y
        ; falls through
.endproc

; In: A = the strips, which are taken from the unhemmed. Stops when time or the queue is short.
.proc hem_strips
        sta strips_due
        ora unhemmed
        eor strips_due
        sta unhemmed
        lda strips_due
        beq done
strip:  lda _band_line
        cmp #VIEW_LATE_LINE
        bcs done
        lda _vram_room
        cmp #HEM_QUEUE_BYTES
        bcc done
        jsr hem_strip
        bne strip
done:   rts
.endproc

; In: A = a side, X and Y = a place in paces. Out: C set if one of the side's views may still show
; black there. Clobbers A, X, Y, ptr1, ptr2.
.proc is_veiled
watcher  = ptr1
tile_row = ptr1 + 1
its_bit  = ptr2
        sta watcher
        tya
        lsr
        lsr
        and #$FE
        sta tile_row
        txa
        asl
        rol
        rol
        rol
        and #7
        tax
        lda strip_bits,x
        sta its_bit
        ldx _view_count
view:   dex
        stx _ring_view
        lda _view_sides,x
        cmp watcher
        bne next
        lda tile_row
        jsr ring_row_of
        tya
        cmp holds,x
        bne next
        lda veiled,x
        ldy _ring_view
        and strips_shown,y
        and its_bit
        cmp #1
        bcs done
next:   ldx _ring_view
        bne view
        clc
done:   rts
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
