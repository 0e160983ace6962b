; Chooses the tiles of strips of map. Each quarter of a cell of rock, water or bamboo is cut from
; whichever cell of the sheet has the right edge for the three neighbours that touch that quarter.

.include "nes/vram.inc"
.include "screens/command/view_parts.inc"

.export draw_strips, tint_strips
.exportzp strips_due, _strip_cell_x, _strip_cell_y, _strip_nametable_row
.exportzp half_offset, plane, near_row, queue_at
.import _world_sheet, _terrain_looks, _terrain_palettes, _view_sides, _ring_tint_budget
.import draw_building, cover_unseen
.importzp _ring_budget, _ring_view

KIND_MASK = CELL_IS_BUILDING | CELL_TERRAIN_MASK
STRIP_CELLS = 4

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
plane:       .res 1             ; the strip's byte in the planes of fog
near_row:    .res 1
noticed:     .res 1             ; the view's side's bit in a cell
strip:       .res 1
own_cells:   .res 2             ; the strip's row of the map
near_cells:  .res 2             ; the row its half touches
row_scatter: .res 2
half_offset: .res 1             ; in the sheet, from a cell to that half of it
queue_at:    .res 1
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

; By four cells' bits of sight: the remembered palette for each that lacks it.
remembered:
        .repeat 16, sight
        .byte <~((sight & 1) * $03 | (sight & 2) * $06 | (sight & 4) * $0C | (sight & 8) * $18)
        .endrepeat

; By strip: its column in the planes of fog.
plane_columns:
        .repeat 8, number
        .byte number / 2 * MAP_SIZE
        .endrepeat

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

; Out: strip = Y = the lowest of strips_due, and its plane. Clobbers A, X.
.proc find_strip
        ldy #$FF
        lda strips_due
find:   iny
        lsr
        bcc find
        sty strip
        ldx _ring_view
        lda _view_sides,x
        .assert FOG_SIDE_BYTES = $80, error, "the side is shifted to the wrong bit"
        lsr
        ror
        ora plane_columns,y
        ora _strip_cell_y
        sta plane
        rts
.endproc

; Takes the strip from strips_due. Out: A = those left.
.macro STRIP_DONE
        ldy strip
        lda strip_bits,y
        eor strips_due
        sta strips_due
.endmacro

; In: X = plane. Out: A = the strip's four bits of a plane of fog, with Z.
.macro FOG_OF_STRIP bits
        .local low
        lda strip
        lsr
        lda bits,x
        bcc low
        lsr
        lsr
        lsr
        lsr
low:    and #$0F
.endmacro

; Renews the palettes of strips of one row while that budget lasts, and takes them from strips_due.
; A mine's light must go with the sight of it, so a strip with a mine is left to be drawn.
; In: strips_due, _strip_cell_y, and an even _strip_nametable_row. 450 cycles a strip.
.proc tint_strips
        ldx _strip_cell_y
        POINT_AT_ROW own_cells
next:   lda _ring_tint_budget
        beq done
        lda _vram_room
        cmp #STRIP_QUEUE_BYTES
        bcc done
        dec _ring_tint_budget
        jsr find_strip
        tya
        asl
        asl
        tay
        ldx #STRIP_CELLS
cell:   lda (own_cells),y
        and #CELL_IS_BUILDING | (CELL_SLOT_MASK & ~(MAX_MINES - 1))
        cmp #CELL_IS_BUILDING | FIRST_MINE_SLOT
        beq mine
        iny
        dex
        bne cell
        jsr queue_attributes
tinted: STRIP_DONE
        bne next
done:   rts

mine:   ldy strip
        ldx _strip_nametable_row
        .repeat 2, half
        lda strip_bits,y
        ora undrawn + half,x
        sta undrawn + half,x
        .endrepeat
        bne tinted
.endproc

; Draws strips of one row while the budget lasts, and takes them from strips_due and the undrawn.
; In: strips_due and _ring_budget, neither 0; _strip_cell_y, _strip_nametable_row.
; Clobbers what C may. 150 cycles, and 500 a strip of grass or 1,200 of joined terrain.
.proc draw_strips
        ldx _ring_view
        lda #CELL_NOTICED_BY_FIRST
        ldy _view_sides,x
        beq :+
        lda #CELL_NOTICED_BY_SECOND
:       sta noticed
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
        beq found_near
        dex
        bpl found_near
lower_half:
        lda #SHEET_WIDTH
        cpx #MAP_SIZE - 1
        beq found_near
        inx
found_near:
        sta half_offset
        stx near_row
        POINT_AT_ROW near_cells

next:   jsr find_strip
        ldx _strip_nametable_row
        lda strip_bits,y
        eor undrawn,x
        sta undrawn,x
        jsr queue_tiles
        lda _strip_nametable_row
        and #$FE
        tax
        ldy strip
        lda strip_bits,y
        and untinted,x
        beq :+
        jsr queue_attributes
:       STRIP_DONE
        dec _ring_budget
        beq done
        tay
        beq done
        lda _vram_room
        cmp #STRIP_QUEUE_BYTES
        bcs next
        lda _ring_budget                ; endless with the picture off, when room is no limit
        bmi next
done:   rts
.endproc

; In: Y = strip, X = nametable row. Clobbers what C may.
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

        stx queue_at
        ldx plane
        FOG_OF_STRIP fog_seen
        cmp #$0F
        beq all_seen
        tay
        beq :+
        lda queue_at
        pha
        jsr all_seen
        pla
        sta queue_at
:       lda strip
        jmp cover_unseen

all_seen:
        ldx queue_at
        ldy _strip_cell_x
cell:   lda (own_cells),y
        and #KIND_MASK | CELL_NOTICED
        bne not_grass
grass:  lda (row_scatter),y
lone:   ora half_offset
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
        jsr draw_building
        ldx queue_at
        bcc next
        ldy _strip_cell_x
        bcs grass

        ; Until a side notices, its view has the bamboo still standing, and no wall.
felled: lda (own_cells),y
        and noticed
        beq standing
        lda (own_cells),y
        and #CELL_NEWLY_FELLED
        beq :+
        lda #STUMPS_LOOK ^ SHOOTS_LOOK
:       eor #SHOOTS_LOOK
        bne lone
wall:   sta kind
        lda (own_cells),y
        and noticed
        beq grass
        bne known
standing:
        lda #TERRAIN_BAMBOO
        bne natural

not_grass:
        stx queue_at
        bmi building
        and #CELL_TERRAIN_MASK
        beq felled
        cmp #TERRAIN_WALL
        bcs wall
        cmp #TERRAIN_VENT
        bne natural
        lda _terrain_looks + TERRAIN_VENT
        bne lone
natural:
        sta kind
known:  ldx kind
        lda _terrain_looks,x
        ora half_offset
        sta look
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
; In: strip, plane, own_cells. Clobbers A, X, Y.
.proc queue_attributes
palettes = _strip_cell_x        ; two bits a cell, the first lowest
left = kind
right = look
        lda _strip_nametable_row
        and #$FE
        tax
        ldy strip
        lda strip_bits,y
        eor untinted,x
        sta untinted,x

        ldx plane
        FOG_OF_STRIP fog_sight
        tax
        lda remembered,x
        sta left
        sta palettes
        cmp #$FF
        beq chosen
        tya
        asl
        asl
        ora #STRIP_CELLS - 1
        tay
cell:   lda (own_cells),y
        bmi building
        and #CELL_TERRAIN_MASK
        tax
        lda _terrain_palettes,x
add:    asl palettes
        asl palettes
        ora palettes
        sta palettes
        tya
        dey
        and #STRIP_CELLS - 1
        bne cell
        lda palettes
        ora left
        sta palettes
        jmp chosen

        ; A plan is blue for either side, and the mines come before the second side's slots.
building:
        and #CELL_SLOT_MASK
        tax
        lda building_stage,x
        beq indigo
        lda #VERMILION_PALETTE
        cpx #FIRST_MINE_SLOT
        bcs add
indigo: lda #INDIGO_PALETTE
        bne add

chosen:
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
        lda strip
        and #4
        ora #$23
        sta packet_address+1
        lda #2
        jsr open_packet
        lda left
        sta _vram_queue,x
        lda right
        sta _vram_queue+1,x
done:   rts
.endproc
