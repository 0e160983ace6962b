; Chooses a cell's look. Only cells of its own column have a say, so a change to one column alters
; no more of the next than its edge.

.include "screens/siege/grid.inc"

.export _looks_find, _looks_is_near
.import _sketch, _roofs, _roofs_flash_top, _roofs_flash_bottom
.import _kind_families, _kind_looks
.import _painter_find_backdrop, _painter_find_plain, find_joined, note_group
.importzp _painter_cell, _painter_group

.segment "SIEGE_SCREEN"

; uint8_t looks_is_near(uint8_t cell). Also sets Z for the backdrop. Clobbers A, X, Y.
.proc _looks_is_near
        tax
        jsr is_roofed
        lda #SIEGE_KIND_MASK
        bcc :+
        lda #SIEGE_KIND_MASK | SKETCH_HOLLOW
:       and _sketch,x
        ldx #0
        tay
        rts
.endproc

; void looks_find(void). Clobbers A, X, Y, ptr1 and tmp2-tmp4. 250 to 650 cycles.
.proc _looks_find
        jsr find
        jmp note_group
.endproc

; Throughout, X is the cell.
.proc find
        ldx _painter_cell
        lda _sketch,x
        and #SIEGE_KIND_MASK
        .assert CELL_AIR = 0, error, "air is found by testing for zero"
        beq air
        tay
        lda _kind_looks,y
        cmp #LOOK_EARTH
        beq earth
        cmp #LOOK_BEDROCK
        beq joined
        cmp #LOOK_MASONRY
        beq joined
        jmp suit_plain

earth:  jsr family_above
        and #FAMILY_OPEN | FAMILY_WOOD
        beq bare
        cpx #SIEGE_COLUMNS
        bcc turf
        lda _sketch - SIEGE_COLUMNS,x
        and #SKETCH_HOLLOW
        bne bare
turf:   lda #LOOK_TURF
        .assert LOOK_TURF = 0, error, "the branch is always taken"
        beq :+
bare:   lda #LOOK_EARTH
:       ldy #CELL_EARTH
joined: jmp find_joined

        ; Roofed air shows the back wall or, where there is none, lies in shade.
air:    cpx _roofs_flash_bottom
        bcs steady
        txa
        sec
        sbc _roofs_flash_top
        bcc steady
        and #SIEGE_COLUMNS - 1
        bne steady
        jsr shade
        lda #GROUP_STONE
        sta _painter_group
        rts
steady: jsr is_roofed
        bcc open
        lda _sketch,x
        and #SKETCH_HOLLOW
        bne furnish_wall
        lda sky
        cmp #SKY_NIGHT
        beq open
shade:  lda #LOOK_SHADE
        jmp _painter_find_plain
open:   jmp _painter_find_backdrop
.endproc

; A post stands in every fourth column, and between two posts an ornament hangs in every other row.
.proc furnish_wall
        txa
        lsr
        bcc wall
        lsr
        bcc post
        tay
        lsr
        lsr
        sta _painter_group              ; not yet in use
        tya
        eor _painter_group
        lsr
        bcc wall
        and #1
        ora #LOOK_ORNAMENTS
        .assert LOOK_ORNAMENTS & 1 = 0, error, "the second ornament is found by setting a bit"
        bne plain
post:   jsr family_above
        and #FAMILY_OPEN
        cmp #1
        lda #LOOK_POST_HEAD
        adc #0
        .assert LOOK_POST = LOOK_POST_HEAD + 1, error, "a post follows its head"
plain:  jmp _painter_find_plain
wall:   lda #LOOK_BACK_WALL
        ldy #CELL_AIR
        jmp find_joined
.endproc

; In: A = a look that joins nothing.
.proc suit_plain
        cmp #LOOK_FIRST_TWIN
        bcs twin
        cmp #LOOK_TIMBER
        beq timber
        cmp #LOOK_WATER
        bne plain
        jsr family_above
        ldy #LOOK_WATER
        and #FAMILY_OPEN
        beq chosen
        ldy #LOOK_WAVES
        bne chosen

timber: cpx #SIEGE_CELLS - SIEGE_COLUMNS
        lda _sketch + SIEGE_COLUMNS,x
        jsr family
        ldy #LOOK_BEAM
        and #FAMILY_OPEN | FAMILY_WET
        bne chosen
        jsr family_above
        ldy #LOOK_TRUNK
        and #FAMILY_WOOD | FAMILY_WALL
        bne chosen
        ldy #LOOK_TIMBER
chosen: tya
plain:  jmp _painter_find_plain

twin:   cmp #LOOK_FUSE
        bne :+
        jsr family_above
        and #FAMILY_CORD
        cmp #1
        lda #LOOK_FUSE
        bcc :+
        lda #LOOK_HANGING_FUSE
:       pha
        lda sky
        cmp #SKY_NIGHT
        beq :+
        jsr is_roofed
        bcc :+
        lda _sketch,x
        and #SKETCH_HOLLOW
        cmp #1
:       pla
        adc #0                          ; the carry is set indoors
        bne plain
.endproc

; Out: A = the family of the cell above. Clobbers Y.
family_above:
        lda #SIEGE_COLUMNS - 1
        cmp _painter_cell
        lda _sketch - SIEGE_COLUMNS,x
; In: A = a cell of the sketch, or the carry set for one outside it.
family: ldy #CELL_AIR
        bcs :+
        and #SIEGE_KIND_MASK
        tay
:       lda _kind_families,y
        rts

; Out: the carry, set under the column's roof. Clobbers A, Y.
.proc is_roofed
        txa
        and #SIEGE_COLUMNS - 1
        tay
        txa
        .repeat 4
        lsr
        .endrepeat
        clc
        sbc _roofs,y
        rts
.endproc
