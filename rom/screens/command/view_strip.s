; Chooses the tiles of strips of map. Each quarter of a cell of rock, water or bamboo is cut from
; whichever cell of the sheet has the right edge for the three neighbours that touch that quarter.

.include "nes/vram.inc"
.include "screens/command/view_parts.inc"

.export draw_strips
.exportzp strips_due, _strip_cell_x, _strip_cell_y, _strip_nametable_row
.import _world_sheet, _terrain_looks, _terrain_palettes, _look_at_building, _building_palette
.importzp _ring_budget

KIND_MASK = CELL_IS_BUILDING | CELL_TERRAIN_MASK
STRIP_CELLS = 4
SHEET_WIDTH = 16
FIRST_LONE_TERRAIN = TERRAIN_VENT ; those between it and grass join their neighbours

; A shape is these bits, or INSIDE; a variant adds SHAPES.
JOINS_SIDE = 1
JOINS_VERTICAL = 2
INSIDE = 4
SHAPES = 5

.zeropage
strips_due:           .res 1
_strip_cell_x:        .res 1
_strip_cell_y:        .res 1
_strip_nametable_row: .res 1
strip:       .res 1
own_cells:   .res 2             ; the strip's row of the map
near_cells:  .res 2             ; the row its half touches
row_scatter: .res 2
half_offset: .res 1             ; in the sheet, from a cell to that half of it
queue_at:    .res 1
palettes:    .res 1             ; two bits a cell, the first lowest
kind:        .res 1
look:        .res 1
shape:       .res 1             ; what both quarters of the half cell share

.segment "COMMAND_SCREEN"

; The tile columns of the eight kinds of grass, in no order. Each row of the map starts somewhere
; else in it, which varies the land without a stored pattern.
.macro SCATTER
        .byte 6, 4, 10, 0, 2, 14, 8, 4, 2, 0, 12, 6, 4, 8, 0, 10
        .byte 2, 14, 6, 12, 0, 8, 2, 10, 4, 14, 0, 6, 12, 2, 8, 4
.endmacro
scatter:
        SCATTER
        SCATTER
row_starts:
        .byte 19, 4, 26, 9, 0, 23, 14, 29, 3, 17, 10, 31, 20, 1, 12, 24
        .byte 7, 27, 16, 2, 21, 11, 30, 8, 25, 5, 18, 15, 28, 6, 22, 13

; The tile column in the sheet for each shape, then for its variant.
shape_columns:
        .byte 0, 2, 4, 6, 8
        .byte 0, 12, 14, 6, 10

strip_bits: .byte $01, $02, $04, $08, $10, $20, $40, $80

times_32_low:
        .repeat MAP_SIZE, row
        .byte <(row * 32)
        .endrepeat
times_32_high:
        .repeat MAP_SIZE, row
        .byte >(row * 32)
        .endrepeat

; In: X = a row of cells. Clobbers A.
.macro POINT_AT_ROW pointer
        lda times_32_low,x
        clc
        adc #<map_cells
        sta pointer
        lda times_32_high,x
        adc #>map_cells
        sta pointer+1
.endmacro

; Sets Z if the cell in column Y of a row is of this `kind`. Clobbers A.
.macro COMPARE_KIND cells
        lda (cells),y
        eor kind
        and #KIND_MASK
.endmacro

; Draws strips of one row while the budget lasts, and takes them from strips_due and the undrawn.
; In: strips_due and _ring_budget, neither 0; _strip_cell_y, _strip_nametable_row.
; Clobbers what C may. 130 cycles, and 500 a strip of grass or 1,200 of joined terrain.
.proc draw_strips
        ldx _strip_cell_y
        lda row_starts,x
        clc
        adc #<scatter
        sta row_scatter
        lda #>scatter
        adc #0
        sta row_scatter+1
        POINT_AT_ROW own_cells

        ; Beyond the map's edge a row's neighbour is itself, so terrain runs off the map.
        lda _strip_nametable_row
        lsr
        bcs lower_half
        lda #0
        cpx #0
        beq near_row
        dex
        bpl near_row
lower_half:
        lda #SHEET_WIDTH
        cpx #MAP_SIZE - 1
        beq near_row
        inx
near_row:
        sta half_offset
        POINT_AT_ROW near_cells

        ldy #$FF
find:   iny
        lda strip_bits,y
        and strips_due
        beq find
        sty strip
        ldx _strip_nametable_row
        eor undrawn,x
        sta undrawn,x
        jsr queue_tiles
        jsr queue_attributes
        ldy strip
        lda strip_bits,y
        eor strips_due
        sta strips_due
        dec _ring_budget
        beq done
        cmp #0
        bne find
done:   rts
.endproc

; In: Y = strip, X = nametable row. Out: palettes. Clobbers what C may.
.proc queue_tiles
        tya
        and #4                          ; strips 4-7 lie in the second nametable
        ora times_32_high,x
        ora #$20
        sta packet_address+1
        tya
        asl
        asl
        sta _strip_cell_x
        asl
        and #$1F
        ora times_32_low,x
        sta packet_address
        lda #2 * STRIP_CELLS
        jsr open_packet

        ldy _strip_cell_x
cell:   lda (own_cells),y
        and #KIND_MASK
        bne not_grass
        lsr palettes
        lsr palettes
        lda (row_scatter),y
        ora half_offset
whole:  tay                             ; the left tile's place in the sheet
        lda _world_sheet,y
        sta _vram_queue,x
        lda _world_sheet+1,y
        sta _vram_queue+1,x
next:   inx
        inx
        inc _strip_cell_x
        ldy _strip_cell_x
        tya
        and #STRIP_CELLS - 1
        bne cell
        rts

building:
        lda (own_cells),y
        jsr _look_at_building
        lsr _building_palette
        ror palettes
        lsr _building_palette
        ror palettes
        ldx queue_at
        bne whole

not_grass:
        stx queue_at
        bmi building
        sta kind
        tax
        lda _terrain_palettes,x
        lsr
        ror palettes
        lsr
        ror palettes
        lda _terrain_looks,x
        ora half_offset
        cpx #FIRST_LONE_TERRAIN
        bcc joined
        ldx queue_at
        bne whole

joined: sta look
        lda (row_scatter),y
        and #2
        beq :+
        lda #SHAPES
:       tax
        COMPARE_KIND near_cells
        bne :+
        .repeat ::JOINS_VERTICAL
        inx
        .endrepeat
:       stx shape
        tya
        beq :+
        dey
:       jsr quarter
        ldx queue_at
        lda _world_sheet,y
        sta _vram_queue,x
        ldy _strip_cell_x
        cpy #MAP_SIZE - 1
        beq :+
        iny
:       ldx shape
        jsr quarter
        ldx queue_at
        lda _world_sheet+1,y
        sta _vram_queue+1,x
        jmp next
.endproc

; In: Y = the column beside the quarter, X = shape. Out: Y = its cell's place in the sheet.
; Clobbers A, X.
.proc quarter
        COMPARE_KIND own_cells
        bne shaped
        inx
        cpx #JOINS_SIDE | JOINS_VERTICAL
        beq :+
        cpx #SHAPES + (JOINS_SIDE | JOINS_VERTICAL)
        bne shaped
:       COMPARE_KIND near_cells
        bne shaped
        .assert INSIDE = (JOINS_SIDE | JOINS_VERTICAL) + 1, error, "INSIDE must follow its corners"
        inx
shaped: lda shape_columns,x
        ora look
        tay
        rts
.endproc

; Merges the strip's palettes into its two attribute bytes, and queues them if they differ.
; In: strip, palettes. Clobbers A, X, Y.
.proc queue_attributes
left = kind
right = look
        lda _strip_nametable_row
        and #$1C
        asl
        ora strip
        asl
        tay
        lda _strip_nametable_row
        and #2
        bne lower_cells
        lda palettes
        sta left
        lsr
        lsr
        lsr
        lsr
        ldx #$0F
        bne compare
lower_cells:
        lda palettes
        asl
        asl
        asl
        asl
        sta left
        lda palettes
        ldx #$F0

        ; From here left and right are the bits that must flip.
compare:
        stx shape
        eor attributes+1,y
        and shape
        sta right
        lda left
        eor attributes,y
        and shape
        sta left
        ora right
        beq done

        lda left
        eor attributes,y
        sta attributes,y
        sta left
        lda right
        eor attributes+1,y
        sta attributes+1,y
        sta right
        tya
        and #$06
        sta packet_address
        tya
        lsr
        and #$38
        ora packet_address
        ora #$C0
        sta packet_address
        lda packet_address+1
        ora #$03
        sta packet_address+1
        lda #2
        jsr open_packet
        lda left
        sta _vram_queue,x
        lda right
        sta _vram_queue+1,x
done:   rts
.endproc
