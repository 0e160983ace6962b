; Fog that has lifted in the rules and still shows: its edge of cloud, and what it hides.

.include "screens/command/view_parts.inc"
.include "zeropage.inc"

.export _ring_hem_fog, is_veiled
.import _changes_read, _view_count, _view_sides, hem_strip, strip_bits, ring_row_of, _ring_first_row
.import _ring_last_row, wanted_strips, stop_row, run_of_change, strips_from, strips_up_to
.importzp _vram_room, _strip_cell_y, _strip_nametable_row, strips_due, _band_line, _ring_view
.importzp top_row, lifted

.segment "COMMAND_SCREEN"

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
        lda veiled,x                    ; and a neighbour, unless it is done or has a run of its own
        eor #ALL_STRIPS
        and undrawn,x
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
