; Twins for map.c.
.include "rules/command/twin.inc"
.export _cell_address, _cell_at_focus, _change_cell

row = ptr1

row_low:
.repeat MAP_SIZE, number
    .byte <(level_cells + number * MAP_SIZE)
.endrepeat
row_high:
.repeat MAP_SIZE, number
    .byte >(level_cells + number * MAP_SIZE)
.endrepeat

; In: the focus. Out: A = its cell, which is at (row),y; X = 0.
.proc _cell_at_focus
    lda focus_y
    cell_of
    tay
    point_at_row row
    lda focus_x
    cell_of
    tay
    return {(row),y}
.endproc

; In: the focus. Out: AX = the address.
.proc _cell_address
    jsr _cell_at_focus
    ldx row+1
    tya
    clc
    adc row
    bcc done
    inx
done:
    rts
.endproc

; In: A = the new cell, and the focus.
.proc _change_cell
    pha
    jsr _cell_at_focus
    pla
    sta (row),y
    lda changes_written
    inc changes_written
    and #CHANGED_CELL_RING - 1
    tax
    tya
    sta changes_x,x
    lda focus_y
    cell_of
    sta changes_y,x
    rts
.endproc
