; Chooses the tiles of half a cell of a building, as the view's side knows it.

.include "nes/vram.inc"
.include "screens/command/view_strip.inc"

.export draw_building, stage_as_known
.import _world_sheet, _building_looks, _door_looks, _view_mine_looks, draw_tent
.importzp _ring_view

works = _world_sheet + 256      ; the sheet's second page

place = tmp1                    ; in the sheet, from the building's top left tile
stage = tmp2

.segment "COMMAND_SCREEN"

; By a mine's tile: the least stage of the veins at which it is bright. Patches keep the rest bold.
vein_stages: .byte 2, 1, 2, 3, 2, 3, 1, 3

; In: X = a side's slot. Out: A = its stage, as the view's side knows it. Frontier hides nothing.
.proc stage_as_known
        .assert FOG_SIDE_BYTES = SECOND_SIDE_BIT << 2, error, "the sides are compared by shifting"
        txa
        asl
        asl
        eor plane
        bpl own
        bit map_options
        bmi own
        lda known_stage,x
        rts
own:    lda building_stage,x
        rts
.endproc

; In: A = the cell, and the strip's variables. Out: two tiles at queue_at, or the carry set if the
; side does not know of it. Clobbers A, X, Y. About 130 cycles.
.proc draw_building
        and #CELL_SLOT_MASK
        tax
        lda building_y,x
        lsr
        lsr
        lsr
        eor _strip_cell_y
        lsr
        lda half_offset
        bcc :+
        ora #2 * SHEET_WIDTH
:       sta place
        lda building_x,x
        lsr
        lsr
        lsr
        eor _strip_cell_x
        and #1
        asl
        ora place
        sta place
        lda building_kind,x
        cmp #BUILDING_MINE
        bne :+
        jmp mine
:       cmp #BUILDING_MONUMENT
        beq monument

        jsr stage_as_known
        cmp #STAGE_FINISHED
        beq built
        bcs done
        tay
        beq plan

        ; Finished rows of tiles stand under one of scaffolding. Above that is still the plan.
        eor #$FF
        adc #STAGE_FINISHED             ; of a big building, the row that has the scaffolding
        sta stage
        lda building_x,x
        and #BIG_MIDDLE
        cmp #BIG_MIDDLE
        beq :+
        lsr stage
:       lda place
        lsr
        lsr
        lsr
        lsr
        cmp stage
        beq scaffolding
        bcs built
        bcc plan
scaffolding:
        ldy #SCAFFOLDING_LOOK
        bne copy
plan:   lda #PLAN_LOOK
        ora half_offset
        bne look_up
built:  ldy building_kind,x
        cpy #BUILDING_TENT
        beq tent
        lda _building_looks,y
placed: clc
        adc place
look_up:
        tay
copy:   ldx queue_at
        COPY_PAIR works
        clc
done:   rts

tent:   jsr draw_tent
        clc
        rts

monument:
        lda place
        jsr in_fours
        ora #FIRST_MONUMENT_TILE
        ldx queue_at
        sta _vram_queue,x
        ora #1
        sta _vram_queue+1,x
        clc
        rts

mine:   txa
        and #MAX_MINES - 1
        ldx _ring_view
        beq :+
        ora #MAX_MINES
:       tax
        lda place
        cmp #2 * SHEET_WIDTH
        bcc veins
        lda _view_mine_looks,x
        and #MINE_DOOR_MASK
        tay
        lda _strip_cell_x
        and #7
        tax
        lda column_bits,x
        ldx plane
        and fog_sight,x
        bne :+
        tay                             ; no light leaks through the fog
:       lda _door_looks,y
        jmp placed

veins:  jsr in_fours
        tay
        lda _view_mine_looks,x
        .assert MINE_VEIN_STEP = 8, error, "the stage is shifted to the wrong bit"
        lsr
        lsr
        lsr
        sta stage
        ldx queue_at
        .repeat 2, tile
        lda stage
        cmp vein_stages,y
        tya
        bcc :+
        ora #CREST_TILES
:       ora #FIRST_VEIN_TILE
        sta _vram_queue + tile,x
        iny
        .endrepeat
        clc
        rts
.endproc

; In: A = place. Out: A = the same in a picture four tiles wide.
.proc in_fours
        and #$F0
        lsr
        lsr
        ora place
        and #$0F
        rts
.endproc
