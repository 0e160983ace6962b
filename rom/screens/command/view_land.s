; Chooses the tiles of half a cell. Each quarter of a cell of rock, water or bamboo is cut from
; whichever cell of the sheet has the right edge for the three neighbours that touch that quarter.

.include "nes/vram.inc"
.include "screens/command/view_strip.inc"

.export draw_feature, draw_grass
.import _world_sheet, _terrain_looks, draw_building, stage_as_known, shade_grass

KIND_MASK = CELL_IS_BUILDING | CELL_TERRAIN_MASK

; A shape is these bits, or INSIDE; a variant adds SHAPES.
JOINS_SIDE = 1
JOINS_VERTICAL = 2
INSIDE = 4
SHAPES = 5

.segment "COMMAND_SCREEN"

; The tile column in the sheet for each shape, then for its variant.
shape_columns:
        .byte 0, 2, 4, 6, 8
        .byte 0, 12, 14, 6, 10

; Sets Z if the cell in column Y of a row is of this `kind`. Clobbers A.
.macro COMPARE_KIND cells
        lda (cells),y
        eor kind
        and #KIND_MASK
.endmacro

; In: A = a cell. Out: the carry clear if a cable is seen to join it. Clobbers A, X.
.proc takes_cable
        and #CELL_BITS
        bmi building
        eor #CELL_CABLE
        cmp #1
        rts
building:
        and #CELL_SLOT_MASK
        tax
        and #<~(MAX_MINES - 1)
        cmp #FIRST_MINE_SLOT
        beq done
        jsr stage_as_known
        cmp #STAGE_UNKNOWN
done:   rts
.endproc

; A pole stands in the top left quarter, where it meets whatever comes from the left or from above.
; In: Y = _strip_cell_x. Clobbers A, X, Y.
.proc draw_cable
        lda half_offset
        bne lower_half
        cpy #MAP_SIZE - 1
        bcs :+
        iny
        lda (own_cells),y
        jsr takes_cable
:       ldy #CABLE_LOOK
        bcc lone_pair
        ldx queue_at
        lda _world_sheet,y
        sta _vram_queue,x
        lda _world_sheet + BARE_LOOK
        sta _vram_queue+1,x
        rts
lower_half:
        lda _strip_cell_y
        cmp #MAP_SIZE - 1
        bcs :+
        lda (near_cells),y
        jsr takes_cable
:       ldy #CABLE_LOOK + SHEET_WIDTH
        bcc lone_pair
        ldy #BARE_LOOK
.endproc

; In: Y = the left tile's place in the sheet.
lone_pair:
        ldx queue_at
        COPY_PAIR _world_sheet
        rts

; Out: two tiles at queue_at. Clobbers A, X, Y, tmp1-tmp4.
.proc draw_grass
        ldy _strip_cell_x
        lda (row_scatter),y
        ora half_offset
        tay
        lda may_be_shaded
        beq lone_pair
        jsr lone_pair
        jmp shade_grass
.endproc

; Anything but plain grass. In: A = the cell's CELL_BITS, with N; Y = _strip_cell_x.
; Out: two tiles at queue_at. Clobbers A, X, Y, tmp1-tmp4.
.proc draw_feature
        bmi building
        cmp #CELL_CABLE
        beq draw_cable
        and #CELL_TERRAIN_MASK
        beq felled
        cmp #TERRAIN_WALL
        bcs wall
        cmp #TERRAIN_VENT
        bne natural
        lda _terrain_looks + TERRAIN_VENT
lone:   ora half_offset
        tay
        bne lone_pair

building:
        jsr draw_building
        bcs draw_grass
        rts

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
        beq draw_grass
        bne known
standing:
        lda #TERRAIN_BAMBOO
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
        rts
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
