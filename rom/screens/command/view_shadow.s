; Puts shadows on plain grass. A cell beside something that stands up has its tiles all day, for the
; morning's shadow or the evening's; view_sky.c moves the shadows by changing what those tiles hold.

.include "nes/vram.inc"
.include "screens/command/view_strip.inc"

.export look_for_shade, shade_grass
.import _terrain_heights, _building_heights, stage_as_known

; The columns of chr/frames/command_shadows.png, by the way that a shadow falls. Each is an upper
; tile and a lower, but for the last, which is a left and a right.
LOW_EAST  = FIRST_SHADOW_TILE
LOW_WEST  = LOW_EAST + 2
TALL_EAST = LOW_WEST + 2
TALL_WEST = TALL_EAST + 2
FAR_EAST  = TALL_WEST + 2
FAR_WEST  = FAR_EAST + 2
SOUTH     = FAR_WEST + 2
.assert FIRST_SHADOW_TILE .mod 2 = 0, error, "a lower tile is found by setting its last bit"

; Whatever casts a shadow has one of these bits. Water, vents and cables have none.
MAY_STAND = CELL_IS_BUILDING | CELL_NOTICED | TERRAIN_ROCK
.assert TERRAIN_BAMBOO & MAY_STAND, error, "bamboo would cast no shadow"

row          = tmp1
height       = tmp2
west_height  = tmp3
lower        = tmp4

.segment "COMMAND_SCREEN"

; By Height, from HEIGHT_LOW.
falling_east: .byte LOW_EAST, TALL_EAST
falling_west: .byte LOW_WEST, TALL_WEST

; Out: A = 0 if nothing in or round the strip can cast a shadow. Clobbers X, Y. 100 cycles.
.proc look_for_shade
        ldy _strip_cell_x
        lda #0
        ldx half_offset
        bne :+
        .repeat ::STRIP_CELLS
        ora (near_cells),y
        iny
        .endrepeat
        ldy _strip_cell_x
:       dey                             ; what is read beyond the map can only cost time
        .repeat ::STRIP_CELLS + 1
        ora (own_cells),y
        iny
        .endrepeat
        ora (own_cells),y
        and #MAY_STAND
        rts
.endproc

; In: A = a cell that MAY_STAND, with N; Y = its column, X = its row.
; Out: A = its Height as the view's side knows it, with Z. Clobbers X, Y, tmp1, tmp2.
.proc height_of
        stx row
        bmi building
        sta height
        and #CELL_TERRAIN_MASK
        tax
        beq felled
        cpx #TERRAIN_WALL
        bcc terrain
        lda height
        and noticed
        bne terrain
flat:   lda #0
        rts
felled: lda height
        and noticed
        bne flat
        ldx #TERRAIN_BAMBOO
terrain:
        lda _terrain_heights,x
found:  beq done
        sta height

        tya
        and #MAP_SIZE - 8
        asl
        asl
        ora row
        bit plane
        bpl :+
        ora #FOG_SIDE_BYTES
:       tax
        tya
        and #7
        tay
        lda fog_seen,x
        and column_bits,y
        beq done
        lda height
done:   rts

        ; A shadow starts from the foot, so the upper half of a big building has none of its own.
building:
        and #CELL_SLOT_MASK
        tax
        lda row
        asl
        asl
        asl
        ora #BIG_MIDDLE
        cmp building_y,x
        beq flat
        txa
        and #<~(MAX_MINES - 1)
        cmp #FIRST_MINE_SLOT
        beq :+
        jsr stage_as_known
        cmp #STAGE_FINISHED
        bne flat
:       lda building_kind,x
        tax
        lda _building_heights,x
        jmp found
.endproc

; In: Y = a column of the strip's row. Out: as height_of.
.macro HEIGHT_BESIDE
        lda (own_cells),y
        and #MAY_STAND
        beq :+
        ldx _strip_cell_y
        lda (own_cells),y
        jsr height_of
:
.endmacro

; Replaces those of the two tiles at queue_at on which a shadow ever falls. Clobbers A, X, Y and
; tmp1-tmp4. 70 cycles, and up to 150 for each neighbour that MAY_STAND.
.proc shade_grass
        ldy _strip_cell_x
        lda half_offset
        bne sides
        lda (near_cells),y
        and #MAY_STAND
        beq sides
        ldx near_row
        lda (near_cells),y
        jsr height_of
        beq :+
        ldx queue_at
        lda #SOUTH
        sta _vram_queue,x
        lda #SOUTH + 1
        sta _vram_queue+1,x
:       ldy _strip_cell_x

sides:  tya
        beq west_known
        dey
        HEIGHT_BESIDE
west_known:
        sta west_height
        ldy _strip_cell_x
        iny
        tya
        and #MAP_SIZE - 1
        beq east_known
        HEIGHT_BESIDE
east_known:
        tay
        ora west_height
        beq done

        ; Between two things, the far end of each shadow gives way to the near end of the other.
        lda _strip_nametable_row
        and #1
        sta lower
        ldx queue_at
        cpy #HEIGHT_TALL
        bne :+
        ora #FAR_WEST
        sta _vram_queue,x
:       lda west_height
        cmp #HEIGHT_TALL
        bne :+
        lda #FAR_EAST
        ora lower
        sta _vram_queue+1,x
:       tya
        beq :+
        lda falling_west - 1,y
        ora lower
        sta _vram_queue+1,x
:       ldy west_height
        beq done
        lda falling_east - 1,y
        ora lower
        sta _vram_queue,x
done:   rts
.endproc
