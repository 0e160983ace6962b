; Twins for flood.c.
.include "rules/command/twin.inc"
.export _flood_wipe, _flood_spread, point_at_field

ring_x = level_placements
ring_y = level_placements + FLOOD_RING

bits = ptr1
cells = ptr2

; FIELD_BYTE(0, y) and FIELD_MASK(y).
field_row:
.repeat MAP_SIZE, number
    .byte (number .mod FIELD_ROWS_PER_BIT) * MAP_SIZE
.endrepeat
field_mask:
.repeat MAP_SIZE, number
    .byte 1 << (number / FIELD_ROWS_PER_BIT)
.endrepeat

; In: A = a field. Out: ptr1 = its bits. Keeps X and Y.
.proc point_at_field
    .assert FIELD_BYTES = 128, error, "two fields are taken to fill a page"
    lsr
    sta bits+1
    lda #0
    ror
    adc #<fields_bits
    sta bits
    lda bits+1
    adc #>fields_bits
    sta bits+1
    rts
.endproc

; In: command.flood. Out: A = 0 or 1.
.proc _flood_wipe
    CELLS_AT_ONCE = 4
    lda flood_field
    jsr point_at_field
row:
    ldy flood_progress
    cpy #MAP_SIZE
    beq wiped
    lda _slice_work
    cmp #SLICE_BUDGET - WORK_WIPE_ROW + 1
    bcs unfinished
    adc #WORK_WIPE_ROW
    sta _slice_work
    point_at_row cells
    ldy #MAP_SIZE - 1
cell:
    .repeat CELLS_AT_ONCE
        lda (cells),y
        and #<~CELL_FLOODED
        sta (cells),y
        dey
    .endrepeat
    bpl cell

    lda flood_progress
    inc flood_progress
    ldx flood_field
    cpx #FLOOD_SURVEY
    beq row
    .assert FIELD_ROWS_PER_BIT = 4, error, "a row's share of a field is taken to be 4 bytes"
    asl
    asl
    tay
    lda #0
    .repeat ::FIELD_ROWS_PER_BIT
        sta (bits),y
        iny
    .endrepeat
    jmp row
wiped:
    return #1
unfinished:
    return #0
.endproc

column = tmp1
row = tmp2
gap_across = tmp3
mask = tmp4

; Adds a neighbour of (column, row) to the ring if it is grass that has not been flooded.
; `cells` points at the start of the row above, plus the column. X = the ring's tail.
.macro spread_to across, down
    .local skip
    ldy #(down + 1) * MAP_SIZE + across
    lda (cells),y
    and #CELL_KIND_MASK | CELL_FLOODED
    bne skip
    .if across <> 0
        ldy column
    .else
        ldy row
    .endif
    .if across + down < 0
        dey
    .else
        iny
    .endif
    cpy #MAP_SIZE
    bcs skip
    tya
    .if across <> 0
        sta ring_x,x
        lda row
        sta ring_y,x
    .else
        sta ring_y,x
        lda column
        sta ring_x,x
    .endif
    ldy #(down + 1) * MAP_SIZE + across
    lda (cells),y
    ora #CELL_FLOODED
    sta (cells),y
    .assert FLOOD_RING = 128, error, "the sign is taken to mark the ring's end"
    inx
    bpl skip
    ldx #0
skip:
.endmacro

; A = the distance between A and `other`.
.macro difference other
    .local done
    sec
    sbc other
    bcs done
    eor #$FF
    adc #1
done:
.endmacro

; In: (column, row). Notes it if it is the nearest yet to the cell wanted. Keeps X.
.proc survey_cell
    lda column
    difference flood_wanted_x
    sta gap_across
    lda row
    difference flood_wanted_y
    clc
    adc gap_across
    cmp flood_nearest_gap
    bcs done
    sta flood_nearest_gap
    lda column
    sta flood_nearest_x
    lda row
    sta flood_nearest_y
done:
    rts
.endproc

; In: command.flood. Out: A = 0 or 1. About 200 cycles a cell.
.proc _flood_spread
    lda flood_field
    jsr point_at_field
    ldx flood_tail
next:
    cpx flood_head
    bne more
finished:
    stx flood_tail
    return #1
unfinished:
    stx flood_tail
    return #0
survey:
    jsr survey_cell
    jmp recorded

more:
    lda _slice_work
    cmp #SLICE_BUDGET - WORK_FLOOD_CELL + 1
    bcs unfinished
    adc #WORK_FLOOD_CELL
    sta _slice_work
    ldy flood_head
    cpy flood_wave_end
    bne same_wave
    lda flood_waves_left
    beq next_wave
    dec flood_waves_left
    beq finished
next_wave:
    stx flood_wave_end
    inc flood_distance
same_wave:
    lda ring_x,y
    sta column
    lda ring_y,y
    sta row
    iny
    tya
    and #FLOOD_RING - 1
    sta flood_head

    lda flood_field
    cmp #FLOOD_SURVEY
    beq survey
    lda flood_distance
    and #DISTANCE_HIGH_BIT
    beq recorded
    ldy row
    lda field_mask,y
    sta mask
    lda field_row,y
    ora column
    tay
    lda (bits),y
    ora mask
    sta (bits),y
recorded:
    txa
    sec
    sbc flood_head
    and #FLOOD_RING - 1
    cmp #FLOOD_RING_FULL
    bcs next

    ldy row
    lda column
    ora #<-MAP_SIZE ; column - MAP_SIZE
    adc row_low,y
    sta cells
    lda row_high,y
    adc #$FF
    sta cells+1
    spread_to 0, -1
    spread_to -1, 0
    spread_to 1, 0
    spread_to 0, 1
    jmp next
.endproc
