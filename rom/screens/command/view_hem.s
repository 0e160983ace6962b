; Fog that has lifted in the rules and still shows: its edge of cloud, and what it hides.

.include "nes/vram.inc"
.include "screens/command/view_strip.inc"

.export _ring_hem_fog, is_veiled
.import _changes_read, _view_count, _view_sides, ring_row_of, _ring_first_row, _ring_last_row
.import run_of_change, strips_from, strips_up_to
.import find_row, find_near_row, point_at_strip, queue_tiles, cover_unseen
.importzp _band_line, _ring_view, lifted, room_before

NO_RUN = MAP_SIZE

.rodata                         ; the screen's bank is full

; By a strip's black cells: the tiles before them, and how many they have, or 0 if land parts them.
tiles_before: .byte 0, 0, 2, 0, 4, 0, 2, 0, 6, 0, 0, 0, 4, 0, 2, 0
black_tiles:  .byte 0, 2, 2, 4, 2, 0, 4, 6, 2, 0, 0, 0, 4, 0, 6, 8

.segment "COMMAND_SCREEN"

; void ring_hem_fog(void). A row may have been left half way, so the next is looked at too.
; Clobbers what C may but ptr1-ptr3.
.proc _ring_hem_fog
        lda _vram_room
        cmp room_before
        bne :+
        rts                             ; nothing was drawn, so the last hem holds
:       lda _strip_nametable_row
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

unhemmed   = regsave
first_cell = _ring_first_row
last_cell  = _ring_last_row

; In: X = an even row of the ring, A = the strips that are drawn in the row above. The rules' own
; report of each discovery tells which cells are still black.
.proc hem_row
entry  = regsave + 1
report = regsave + 2            ; the y of a change that is looked for
oldest = regsave + 3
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
        sta oldest
        sta entry
search: ldx _strip_nametable_row
        lda veiled,x
        and unhemmed
        beq rest
        ldx entry
        lda report
older:  dex
        bpl :+
        ldx #CHANGED_CELL_RING - 1
:       cpx oldest
        beq rest
        cmp changes_y,x
        bne older
        stx entry
        jsr hem_run
        jmp search

rest:   lda #NO_RUN
        sta first_cell
        lda unhemmed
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
        and unhemmed
        and strips_due
        ora own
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
next:   jsr hem_half
        ldx _strip_nametable_row
        lda undrawn,x                   ; where a row is left half way, the black has a side too
        eor #ALL_STRIPS
        and lifted
        asl
        and veiled,x
        ldy strip
        and strip_bits,y
        beq :+
        inc _strip_nametable_row
        jsr hem_half
        dec _strip_nametable_row
:       STRIP_DONE
        bne next
done:   rts
.endproc

; Draws the black of the lowest of strips_due as if its hem_cells were unseen, and leaves it undrawn.
; In: _strip_cell_y, _strip_nametable_row. Out: strip. Clobbers what C may.
.proc hem_half
black = look
        jsr find_strip
        lda _band_line
        cmp #VIEW_LATE_LINE
        bcs hem_strips::done
        lda _vram_room
        cmp #HEM_QUEUE_BYTES
        bcc hem_strips::done
        jsr find_hem_cells
        ldx plane
        FOG_OF_STRIP fog_seen
        eor #$0F
        asl
        ora hem_cells
        lsr
        and #$0F
        beq done
        sta black
        tay
        lda black_tiles,y
        beq with_land
        pha
        ldx _strip_cell_y
        jsr find_near_row
        ldy strip
        ldx _strip_nametable_row
        jsr point_at_strip
        ldy black
        lda packet_address
        ora tiles_before,y
        sta packet_address
        pla
        jsr open_packet
        txa
        ldy black
        sec
        sbc tiles_before,y
        sta queue_at
        jsr cover_unseen
done:   lda #0
        sta hem_cells
        rts

with_land:
        jsr find_row
        ldy strip
        ldx _strip_nametable_row
        jsr queue_tiles
        jmp done
.endproc

; Out: hem_cells = those from first_cell to last_cell, laid out as by seen_window.
; In: Y = strip, plane. Clobbers A, X, Y, tmp1.
.proc find_hem_cells
veiled_strips = tmp1
        lda _strip_nametable_row
        and #$FE
        tax
        lda veiled,x
        sta veiled_strips
        lda first_cell
        cmp #NO_RUN
        beq without_run
        tya
        asl
        asl
        adc #STRIP_CELLS
        tax
        ldy #STRIP_CELLS + 2
cell:   cpx first_cell
        bcc :+
        txa
        eor #$FF
        adc last_cell                   ; carries unless this is past the last, or is column -1
:       rol hem_cells
        dex
        dey
        bne cell
        lda veiled_strips               ; the run's part in the strip before may have lifted
        asl
        ldy strip
        and strip_bits,y
        bne done
        lsr hem_cells
        asl hem_cells
done:   rts

        ; If the strip is veiled, its report is overwritten. The likeliest cells are those in sight
        ; that still have the palette of fog.
without_run:
        lda veiled_strips
        and strip_bits,y
        beq done
        txa
        and #$1C
        asl
        ora strip
        asl
        tay
        lda attributes+1,y
        jsr add_two_cells
        lda attributes,y
        jsr add_two_cells
        ldx plane
        FOG_OF_STRIP fog_sight
        and hem_cells
        asl
        sta hem_cells
        rts
.endproc

; Shifts two bits into hem_cells, set for the cells that have the last palette, the right one first.
; In: A = an attribute byte, _strip_nametable_row. Clobbers A, X.
.proc add_two_cells
        tax
        lda _strip_nametable_row
        lsr
        lsr
        txa
        bcs :+
        .repeat 4
        asl
        .endrepeat
:       cmp #$C0
        rol hem_cells
        asl
        asl
        cmp #$C0
        rol hem_cells
        rts
.endproc

; In: A = a side, X and Y = a place in paces. Out: C set if one of the side's views may still show
; black there. Clobbers A, X, Y, ptr1, ptr2.
.proc is_veiled
watcher  = ptr1
tile_row = ptr1 + 1
its_bit  = ptr2
        sta watcher
        bit map_options
        bmi :+
        lda _changes_read               ; any of those unread may be its discovery
        eor changes_written
        cmp #1
        bcs done
:       tya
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
