; Queues a column of the room. column.h describes the calls; each clobbers A, X, Y and the C
; temporaries. A strip is the halves of one column of cells that may change. Each run of cells in
; it that need painting is one downward packet a half.

.include "nes/hardware.inc"
.include "nes/vram.inc"
.include "screens/siege/grid.inc"
.include "zeropage.inc"

.export _column_paint, _column_put_cell, _column_first_row
.import _sketch, _sketch_needs, _kind_joins, _looks_find, _stage_page
.import _darkness_note, darkness_of_block
.import note_group, rows_by_16, rows_by_64_low, rows_by_64_high
.importzp _sketch_column, _painter_cell, _painter_tiles

BAR_ROWS   = STAGE_TOP / SIEGE_CELL_SIZE
NAMETABLE  = $2000
ATTRIBUTES = $23C0 + 8 * BAR_ROWS / 2

BLOCK_BYTES      = VRAM_HEADER + 1      ; a block is the four cells of an attribute byte
ALL_BLOCKS_BYTES = BLOCK_BYTES * (SIEGE_ROWS + 1) / 2

; Which halves a strip has, as BIT tests them.
LEFT  = $80
RIGHT = $40
BOTH  = LEFT | RIGHT

must_finish = ptr2
old_stack   = ptr2+1
old_room    = ptr3
halves      = ptr3+1
strip       = ptr4              ; its column
row         = ptr4+1
left_at     = sreg              ; where the next tiles go in the queue
right_at    = sreg+1
run         = tmp1              ; tiles to come in each half

.segment "SIEGE_RAM"
_column_first_row: .res 1

.segment "SIEGE_SCREEN"

; 700 cycles, and 400 to 800 a cell.
.proc _column_paint
        sta must_finish
        tsx
        stx old_stack
        lda _vram_room
        sta old_room
        lda #0
        sta _sketch_needs + SIEGE_ROWS  ; ends a run

        ldx _sketch_column
        lda #BOTH
        jsr paint_strip
        ldx _sketch_column
        dex
        bmi :+
        lda #RIGHT
        jsr paint_strip
:       ldx _sketch_column
        inx
        cpx #SIEGE_COLUMNS
        bcs :+
        lda #LEFT
        jsr paint_strip

:       lda #ALL_BLOCKS_BYTES           ; so that nothing is taken back from here on
        jsr ask_room
        ldy _column_first_row
colour: sty row
        lda _sketch_needs,y
        ora _sketch_needs+1,y
        beq :+
        lda rows_by_16,y
        ora _sketch_column
        sta _painter_cell
        jsr colour_block
        ldy row
:       iny
        iny
        cpy #SIEGE_ROWS
        bcc colour

        lda #0
        ldx #SIEGE_ROWS
:       sta _sketch_needs-1,x
        dex
        bne :-
        lda #1
        rts
.endproc

; In: A = halves, X = the column.
.proc paint_strip
        sta halves
        stx strip
        ldy _column_first_row
        bpl seek
pass:   iny
        cpy #SIEGE_ROWS
        bcs done
seek:   lda _sketch_needs,y
        beq pass
        sty row
        dey
:       iny
        jsr is_due
        bne :-
        tya
        sec
        sbc row
        beq pass
        ldx row
        sty row
        pha
        lda rows_by_16,x
        ora strip
        sta _painter_cell
        pla
        jsr open_run
cell:   lda APU_ENABLE                  ; the deadline
        and #APU_DMC
        ora must_finish
        beq give_up
        jsr _looks_find
        jsr put_tiles
        lda _painter_cell
        clc
        adc #SIEGE_COLUMNS
        sta _painter_cell
        dec run
        dec run
        bne cell
        ldy row
        bne pass
done:   rts
.endproc

; In: Y = a row. Out: the zero flag, clear if the strip's cell needs painting. Keeps Y.
.proc is_due
        lda _sketch_needs,y
        beq done
        ldx halves
        cpx #BOTH
        beq own
        lda rows_by_16,y
        ora strip
        tax
        lda _sketch,x
        and #SIEGE_KIND_MASK
        tax
        lda _kind_joins,x
        and _sketch_needs,y
own:    tax
done:   rts
.endproc

; Sees that the queue has room for A bytes, or gives the column up.
ask_room:
        cmp _vram_room
        bcc has_room
        lda must_finish
        beq give_up
        jmp make_room
give_up:
        ldx old_stack
        txs
        lda old_room
        sta _vram_room
        lda #0
        tax
has_room:
        rts

; Opens the packets for A cells from painter_cell down.
.proc open_run
        asl
        sta run
        adc #VRAM_HEADER
        asl                             ; room for both halves, so that one is never sent unfilled
        jsr ask_room
        lda _painter_cell
        .repeat 4
        lsr
        .endrepeat
        tax
        lda _painter_cell
        and #SIEGE_COLUMNS - 1
        asl
        ora rows_by_64_low+BAR_ROWS,x
        sta packet_address
        lda rows_by_64_high+BAR_ROWS,x
        ora #>(NAMETABLE | VRAM_DOWN)
        jsr turn_to_page
        bit halves
        bpl :+
        lda run
        jsr open_packet
        stx left_at
:       inc packet_address
        bit halves
        bvc has_room
        lda run
        jsr open_packet
        stx right_at
        rts
.endproc

; In: A = the high byte of an address in the first nametable. Out: packet_address+1. Clobbers A, X.
.proc turn_to_page
        ldx _stage_page
        beq :+
        ora #>$0400
:       sta packet_address+1
        rts
.endproc

.macro PUT_HALF at, half
        ldx at
        lda _painter_tiles + half
        sta _vram_queue,x
        lda _painter_tiles + half + 2
        sta _vram_queue+1,x
        inx
        inx
        stx at
.endmacro

.proc put_tiles
        bit halves
        bpl :+
        PUT_HALF left_at, 0
:       bvc :+
        PUT_HALF right_at, 1
:       rts
.endproc

.proc _column_put_cell
        lda #BOTH
        sta halves
        sta must_finish
        lda #1
        jsr open_run
        jsr put_tiles
        jsr note_group
        lda #BLOCK_BYTES
        jsr ask_room
        ; falls through
.endproc

; Queues the byte that has painter_cell's palette, from the four that share it in the sketch.
.proc colour_by_day
        jsr open_block
        tay
        lda _sketch,y
        .repeat 3, n
        lsr
        lsr
        eor _sketch + ((n + 1) & 1) + (n + 1) / 2 * SIEGE_COLUMNS,y
        and #%00111111
        eor _sketch + ((n + 1) & 1) + (n + 1) / 2 * SIEGE_COLUMNS,y
        .endrepeat
put:    sta _vram_queue,x
done:   rts
.endproc

; Colours painter_cell, which is in an even row, and the cell below. By night they keep the light
; that they have, unless either has covered or uncovered the backdrop.
.proc colour_block
changed = tmp1
        lda sky
        cmp #SKY_NIGHT
        bne colour_by_day
        lda _painter_cell
        jsr _darkness_note
        sta changed
        lda _painter_cell
        ora #SIEGE_COLUMNS
        cmp #SIEGE_CELLS
        bcs :+                          ; the last row's block is always sent, which does no harm
        jsr _darkness_note
:       ora changed
        beq colour_by_day::done
        jsr open_block
        jsr darkness_of_block
        jmp colour_by_day::put
.endproc

; Opens a packet for painter_cell's attribute byte. Out: X = its place in the queue, A = the first
; of its four cells.
.proc open_block
        lda _painter_cell
        and #<~(SIEGE_COLUMNS | 1)
        pha
        lsr
        and #%111
        sta packet_address
        lda _painter_cell
        lsr
        lsr
        and #%111000
        ora packet_address
        clc
        adc #<ATTRIBUTES
        sta packet_address
        lda #>ATTRIBUTES
        jsr turn_to_page
        lda #1
        jsr open_packet
        pla
        rts
.endproc
