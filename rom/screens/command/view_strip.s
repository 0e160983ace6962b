; Chooses the tiles of a strip of map. Each quarter of a cell of rock, water or bamboo is cut from
; whichever cell of the sheet has the right edge for the three neighbours that touch that quarter.

.include "nes/vram.inc"
.include "screens/command/view_strip.inc"

.export _strip_draw, _strip_attributes
.exportzp _strip_number, _strip_cell_y, _strip_nametable_row, _strip_cell_x
.import _world_sheet, _terrain_looks, _terrain_palettes, _terrain_styles
.import _look_at_building, _building_palette

KIND_MASK = CELL_IS_BUILDING | CELL_TERRAIN_MASK
STRIP_CELLS = 4
SHEET_WIDTH = 16

; The bits of a shape.
JOINS_SIDE = 1
JOINS_VERTICAL = 2
INSIDE = 4
SHAPES = 5

.zeropage
_strip_number:        .res 1
_strip_cell_y:        .res 1
_strip_nametable_row: .res 1
_strip_cell_x:        .res 1
own_cells:   .res 2             ; the strip's row of the map
near_cells:  .res 2             ; the row its half touches
half_offset: .res 1             ; in the sheet, from a cell to that half of it
row_scatter: .res 1
queue_at:    .res 1
palettes:    .res 1             ; two bits a cell, the first lowest
kind:        .res 1
look:        .res 1
vertical:    .res 1             ; JOINS_VERTICAL or 0
variant:     .res 1             ; 0 or SHAPES

.segment "MATCH_RAM"
_strip_attributes: .res STRIP_ATTRIBUTE_BYTES

.segment "COMMAND_SCREEN"

; Every number below 32 once, in no order: varies the land without a stored pattern.
scatter:
        .byte 19, 4, 26, 9, 0, 23, 14, 29, 3, 17, 10, 31, 20, 1, 12, 24
        .byte 7, 27, 16, 2, 21, 11, 30, 8, 25, 5, 18, 15, 28, 6, 22, 13

; The tile column in the sheet for each shape, then for its variant.
shape_columns:
        .byte 0, 2, 4, 6, 8
        .byte 0, 12, 14, 6, 10

; void strip_draw(void). 520 cycles for grass, 1,000 for joined terrain.
.proc _strip_draw
        ldx _strip_cell_y
        lda scatter,x
        sta row_scatter
        txa
        jsr row_address
        sta own_cells
        sty own_cells+1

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
        txa
        jsr row_address
        sta near_cells
        sty near_cells+1

        lda _strip_number
        asl
        asl
        sta _strip_cell_x
        asl
        and #$1F
        sta packet_address
        lda _strip_nametable_row
        jsr times_32
        ora packet_address
        sta packet_address
        tya
        ora #$20
        jsr choose_nametable
        lda #2 * STRIP_CELLS
        jsr open_packet
        stx queue_at

cell:   ldy _strip_cell_x
        lda (own_cells),y
        bmi building
        and #CELL_TERRAIN_MASK
        sta kind
        tya
        clc
        adc row_scatter
        and #MAP_SIZE - 1
        tax
        lda scatter,x
        ldx kind
        and _terrain_styles,x           ; 0 for one look, 14 for eight, 1 for joined
        sta variant
        lda _terrain_looks,x
        ora half_offset
        sta look
        lda _terrain_styles,x
        lsr
        bcs joined
        lda look
        ora variant
        ldy _terrain_palettes,x
whole:  tax                             ; A = the left tile's place in the sheet, Y = palette
        tya
        ldy queue_at
        pha
        lda _world_sheet,x
        sta _vram_queue,y
        lda _world_sheet+1,x
        sta _vram_queue+1,y
        iny
        iny
        sty queue_at
        pla
painted:
        lsr
        ror palettes
        lsr
        ror palettes
        inc _strip_cell_x
        lda _strip_cell_x
        and #STRIP_CELLS - 1
        bne cell
        jmp queue_attributes

building:
        jsr _look_at_building
        ldy _building_palette
        jmp whole

joined: lda variant
        beq :+
        lda #SHAPES
        sta variant
:       ldx #0
        lda (near_cells),y
        eor kind
        and #KIND_MASK
        bne :+
        ldx #JOINS_VERTICAL
:       stx vertical
        tya
        beq :+
        dey
:       jsr queue_quarter
        inc look
        ldy _strip_cell_x
        cpy #MAP_SIZE - 1
        beq :+
        iny
:       jsr queue_quarter
        ldx kind
        lda _terrain_palettes,x
        jmp painted
.endproc

; In: Y = the column beside the quarter, kind, look, vertical, variant. Clobbers A, X, Y.
.proc queue_quarter
        ldx vertical
        lda (own_cells),y
        eor kind
        and #KIND_MASK
        bne shaped
        inx
        cpx #JOINS_SIDE | JOINS_VERTICAL
        bne shaped
        lda (near_cells),y
        eor kind
        and #KIND_MASK
        bne shaped
        ldx #INSIDE
shaped: txa
        clc
        adc variant
        tax
        lda shape_columns,x
        ora look
        tax
        lda _world_sheet,x
        ldx queue_at
        sta _vram_queue,x
        inc queue_at
        rts
.endproc

; Merges the strip's palettes into its two attribute bytes, and queues them if they differ.
; In: palettes. Clobbers A, X, Y.
.proc queue_attributes
left = kind
right = look
        lda _strip_nametable_row
        and #$1C
        asl
        ora _strip_number
        asl
        tay
        lda palettes
        asl
        asl
        asl
        asl
        sta left
        lda palettes
        and #$F0
        sta right
        ldx #$0F
        lda _strip_nametable_row
        and #2
        bne placed                      ; the lower cells of an attribute byte
        lda palettes
        and #$0F
        sta left
        lda right
        lsr
        lsr
        lsr
        lsr
        sta right
        ldx #$F0
placed: txa
        and _strip_attributes+1,y
        ora right
        sta right
        txa
        and _strip_attributes,y
        ora left
        sta left
        cmp _strip_attributes,y
        bne differs
        lda right
        cmp _strip_attributes+1,y
        beq done

differs:
        lda left
        sta _strip_attributes,y
        lda right
        sta _strip_attributes+1,y
        tya
        and #$06
        sta packet_address
        tya
        lsr
        and #$38
        ora packet_address
        ora #$C0
        sta packet_address
        lda #$23
        jsr choose_nametable
        lda #2
        jsr open_packet
        lda left
        sta _vram_queue,x
        lda right
        sta _vram_queue+1,x
done:   rts
.endproc

; In: A = the high byte of an address in the first nametable. Out: packet_address+1. Clobbers A.
.proc choose_nametable
        eor _strip_number               ; strips 4-7 lie in the second, $0400 further on
        and #<~$04
        eor _strip_number
        sta packet_address+1
        rts
.endproc

; In: A = a row of cells. Out: YA = its address.
.proc row_address
        jsr times_32
        clc
        adc #<map_cells
        pha
        tya
        adc #>map_cells
        tay
        pla
        rts
.endproc

; In: A below 32. Out: YA = A * 32.
.proc times_32
        pha
        lsr
        lsr
        lsr
        tay
        pla
        .repeat 5
        asl
        .endrepeat
        rts
.endproc
