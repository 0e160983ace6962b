; Twins for route.c.
.include "rules/command/twin.inc"
.export _field_for_focus, _descend
.import point_at_field

; In: the focus. Out: A = a field.
.proc _field_for_focus
    ldy #FIELDS - 1
field:
    lda fields_goal_x,y
    cmp focus_x
    bne next
    lda fields_goal_y,y
    cmp focus_y
    beq found
next:
    dey
    bpl field ; ends on NO_FIELD
found:
    tya
    return
.endproc

bits = ptr1
cells = ptr2
column = tmp1
row = tmp2
here = tmp3
lower = tmp4
next_column = ptr3

; In: Y = a column, X = a row. Out: A = 0, 1, or $FF where nobody can walk. Keeps X.
.proc high_bit
    cpx #MAP_SIZE
    bcs wall
    cpy #MAP_SIZE
    bcs wall
    lda row_low,x
    sta cells
    lda row_high,x
    sta cells+1
    lda (cells),y
    and #CELL_KIND_MASK
    bne wall
    tya
    ora field_row,x
    tay
    lda (bits),y
    and field_mask,x
    beq done
    lda #1
done:
    rts
wall:
    lda #$FF
    rts
.endproc

; In: A = the next cell along an axis, Y = the present one. Out: A = the position to walk at.
.proc step_along
    cell = ptr4
    sta cell
    lda #0
    cpy cell
    beq lane
    bcs add_cell
    lda #IN_CELL_MASK
    bne add_cell
lane:
    lda actor_piece
    and #LANES - 1
    clc
    adc #FIRST_LANE
add_cell:
    asl cell
    asl cell
    asl cell
    ora cell
    rts
.endproc

; In: A = the field, and the actor. Out: A = 0 or 1, and the actor's step.
.proc _descend
    jsr point_at_field
    lda actor_x
    cell_of
    sta column
    tay
    lda actor_y
    cell_of
    sta row
    tax
    jsr high_bit
    sta here
    txa
    eor column
    eor here
    and #1
    eor #1
    sta lower

    ldy column
    iny
    sty next_column
    jsr high_bit
    cmp lower
    beq across_chosen
    ldy column
    dey
    sty next_column
    jsr high_bit
    cmp lower
    beq across_chosen
    inc next_column
across_chosen:
    inx
    ldy column
    jsr high_bit
    cmp lower
    beq go_down
    dex
    dex
    ldy column
    jsr high_bit
    cmp lower
    beq go_down
    lda next_column
    cmp column
    bne stay_in_row
    return #0

go_down:
    ldy next_column
    cpy column
    beq step
    jsr high_bit
    eor here
    cmp #1
    beq step
stay_in_row:
    ldx row
step:
    txa
    ldy row
    jsr step_along
    sta actor_step_y
    lda next_column
    ldy column
    jsr step_along
    sta actor_step_x
    return #1
.endproc
