; Chooses the tiles of half a cell of a building, as the view's side knows it.

.include "nes/vram.inc"
.include "screens/command/view_parts.inc"
.include "zeropage.inc"

.export draw_building
.import _world_sheet, _building_looks, _door_looks, _view_mine_looks
.importzp _strip_cell_x, _strip_cell_y, _ring_view, half_offset, plane, queue_at

works = _world_sheet + 256      ; the sheet's second page
BIG_MIDDLE = 7

place = tmp1                    ; in the sheet, from the building's top left tile
stage = tmp2

.segment "COMMAND_SCREEN"

column_bits: .byte $01, $02, $04, $08, $10, $20, $40, $80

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
        beq mine

        .assert FOG_SIDE_BYTES = SECOND_SIDE_BIT << 2, error, "the sides are compared by shifting"
        txa
        asl
        asl
        eor plane
        asl
        lda building_stage,x
        bcc :+
        lda known_stage,x
:       cmp #STAGE_FINISHED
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
        lda _building_looks,y
placed: clc
        adc place
look_up:
        tay
copy:   ldx queue_at
        lda works,y
        sta _vram_queue,x
        lda works+1,y
        sta _vram_queue+1,x
        clc
done:   rts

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

        ; Each stage of the veins has its own two rows of four tiles.
veins:  cmp #SHEET_WIDTH
        bcc :+
        sbc #SHEET_WIDTH - 4
:       sta place
        lda _view_mine_looks,x
        and #<~MINE_DOOR_MASK
        ora place
        ora #FIRST_VEIN_TILE
        ldx queue_at
        sta _vram_queue,x
        ora #1
        sta _vram_queue+1,x
        clc
        rts
.endproc
