; Expands a map's cells from the runs of map_shelf_format.h.

.include "screens/map_shelf/runs.inc"
.include "zeropage.inc"

.export _map_expand_runs
.import _map_next_run

.segment "MAP_SHELF"

; void map_expand_runs(uint8_t row). Clobbers A, X, Y, ptr1, ptr2, tmp1. At most 2,300 cycles.
.proc _map_expand_runs
run = ptr1
row = ptr2
terrain = tmp1
        .assert MAP_SIZE = 256 >> 3, error, "a row is taken to be an eighth of a page"
        sta row+1
        lda #0
        .repeat 3
        lsr row+1
        ror
        .endrepeat
        adc #<cells
        sta row
        lda row+1
        adc #>cells
        sta row+1
        lda _map_next_run
        sta run
        lda _map_next_run+1
        sta run+1
        ldy #0
next_run:
        ldx #0
        lda (run,x)
        tax
        and #CELL_TERRAIN_MASK
        cmp #MAP_SHELF_CABLE
        bne :+
        lda #CELL_CABLE
:       sta terrain
        sec
:       lda terrain
        sta (row),y
        iny
        txa
        sbc #MAP_SHELF_RUN_STEP
        tax
        bcs :-
        inc run
        bne :+
        inc run+1
:       cpy #MAP_SIZE
        bne next_run
        lda run
        sta _map_next_run
        lda run+1
        sta _map_next_run+1
        rts
.endproc
