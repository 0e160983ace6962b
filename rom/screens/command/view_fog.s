; Covers the unseen cells of a strip. Their edges give way to cloud where they touch seen land.

.include "nes/vram.inc"
.include "screens/command/view_strip.inc"

.export cover_unseen, seen_window
.import _world_sheet

ROW_MASK = MAP_SIZE - 1
COLUMN_MASK = FOG_SIDE_BYTES - MAP_SIZE

own   = tmp1                    ; what is seen of the strip's row, from the cell before it
near  = tmp2                    ; and of the row that its half touches
cells_left = tmp3
around = tmp4

.rodata                         ; the screen's bank is full

; By what is seen of a cell's neighbours: the left and right ones in bits 0 and 2, and the three in
; the near row from bit 3. Gives a quarter's column in the sheet, as for terrain that joins.
.macro QUARTER_COLUMNS beside
        .repeat 64, seen
        joins .set (((seen >> beside) & 1) ^ 1) + 2 * (((seen >> 4) & 1) ^ 1)
        inside .set joins = 3 && ((seen >> (beside + 3)) & 1) = 0
        .byte UNSEEN_LOOK + 2 * (joins + inside)
        .endrepeat
.endmacro
left_looks:  QUARTER_COLUMNS 0
right_looks: QUARTER_COLUMNS 2

.segment "COMMAND_SCREEN"

; In: X = a byte of the planes. Out: A = its half that is the strip's, with a cell more on each
; side; nothing is seen beyond the map.
.proc seen_window
        lda strip
        lsr
        bcs upper
        txa
        and #COLUMN_MASK
        beq :+
        lda fog_seen - MAP_SIZE,x
:       asl
        lda fog_seen,x
        rol
        and #$3F
        rts
upper:  txa
        and #COLUMN_MASK
        eor #COLUMN_MASK
        beq :+
        lda fog_seen + MAP_SIZE,x
:       lsr
        lda fog_seen,x
        ror
        lsr
        lsr
        rts
.endproc

; In: the strip's variables. Clobbers A, X, Y, tmp1-tmp4. 220 cycles if all is black.
.proc cover_unseen
        ldx plane
        jsr seen_window
        ora hem_cells
        eor hem_cells
        sta own
        txa
        and #<~ROW_MASK
        ora near_row
        tax
        jsr seen_window
        ldy half_offset
        bne :+
        ora hem_cells                   ; any cloud above them already has its own edge
:       sta near
        ldx queue_at
        ora own
        beq black
        lda #STRIP_CELLS
        sta cells_left

cell:   lda own
        and #2
        bne next
        lda own
        and #5
        sta around
        lda near
        and #7
        asl
        asl
        asl
        ora around
        sta around
        tay
        lda left_looks,y
        ora half_offset
        tay
        lda _world_sheet,y
        sta _vram_queue,x
        ldy around
        lda right_looks,y
        ora half_offset
        tay
        lda _world_sheet+1,y
        sta _vram_queue+1,x
next:   lsr own
        lsr near
        inx
        inx
        dec cells_left
        bne cell
        rts

black:  lda _world_sheet + UNSEEN_LOOK + 2 * 4
        .repeat 2 * ::STRIP_CELLS, tile
        sta _vram_queue + tile,x
        .endrepeat
        rts
.endproc
