; Twins for window.c.
.include "rules/command/twin.inc"
.export _read_window, _flood_window, _stamp_window

.segment "COMMAND_SUN"

chore_plane = level_placements
lit_low = level_placements + FLOOD_RING
lit_high = lit_low + WINDOW_ROWS
clear_low = lit_high + WINDOW_ROWS
clear_high = clear_low + WINDOW_ROWS

; About 3,900 cycles.
.proc _read_window
    cells = ptr1
    shut = ptr2 ; and the next
    .assert MAP_SIZE = 256 >> 3, error, "a row is taken to be an eighth of a page"
    ldx #WINDOW - 2
row:
    txa
    clc
    adc window_top
    cmp #MAP_SIZE
    bcs next_row
    sta cells+1
    lda #0
    .repeat 3
        lsr cells+1
        ror
    .endrepeat
    adc #<level_cells
    sta cells
    lda cells+1
    adc #>level_cells
    sta cells+1
    lda #$FF
    sta shut
    sta shut+1
    lda window_left
    clc
    adc #WINDOW - 2
    tay
cell:
    cpy #MAP_SIZE
    bcs judged
    lda (cells),y
    and #CELL_KIND_MASK
    bne not_grass
judged:
    rol shut
    rol shut+1
    dey
    cpy window_left
    bne cell
    rol shut ; the carry is set, for the rim
    rol shut+1
    lda shut
    eor #$FF
    ora lit_low,x
    sta clear_low,x
    lda shut+1
    eor #$FF
    sta clear_high,x
next_row:
    dex
    bne row
    rts

not_grass:
    cmp #TERRAIN_WATER
    beq clear
    cmp #TERRAIN_VENT
    beq clear
    sec
    bcs judged
clear:
    clc
    bcc judged
.endproc

; About 4,600 cycles.
.proc _flood_window
    above = ptr1 ; each is a row
    here = ptr2
    reached = ptr3
    first_row = tmp1
    end_row = tmp2
    lda #LIGHT_REACH - 1
    sta first_row
    lda #LIGHT_REACH + 3
    sta end_row
wave:
    lda #0
    sta above
    sta above+1
    ldx first_row
row:
    lda lit_low,x
    and clear_low,x
    sta here
    asl
    ora above
    sta reached
    lda lit_high,x
    and clear_high,x
    tay
    rol
    ora above+1
    sta reached+1
    sty above+1
    lda lit_high + 1,x
    and clear_high + 1,x
    ora reached+1
    sta reached+1
    tya
    lsr
    ora reached+1
    ora lit_high,x
    sta lit_high,x
    lda here
    sta above
    ror
    ora reached
    sta reached
    lda lit_low + 1,x
    and clear_low + 1,x
    ora reached
    ora lit_low,x
    sta lit_low,x
    inx
    cpx end_row
    bne row
    inc end_row
    dec first_row
    bpl wave
    rts
.endproc

; Adds A to byte Y of the plane and goes on to the next column. One off the map lies beyond it.
.macro stamp
    .local beyond
    cpy #FOG_SIDE_BYTES
    bcs beyond
    ora chore_plane,y
    sta chore_plane,y
beyond:
    tya
    clc
    adc #MAP_SIZE
    tay
.endmacro

; Up to 3,100 cycles.
.proc _stamp_window
    middle_part = tmp2
    right_part = tmp3
    place = tmp4
    first_column = ptr1
    lda window_left
    and #$F8
    asl
    asl
    sta first_column
    ldx #WINDOW - 1
row:
    txa
    clc
    adc window_top
    cmp #MAP_SIZE
    bcs next_row
    ora first_column
    sta place
    lda lit_high,x
    sta middle_part
    lda #0
    sta right_part
    lda window_left
    and #7
    tay
    lda lit_low,x
    dey
    bmi shifted
shift:
    asl
    rol middle_part
    rol right_part
    dey
    bpl shift
shifted:
    ldy place
    stamp
    lda middle_part
    stamp
    lda right_part
    stamp
next_row:
    dex
    bpl row
    rts
.endproc
