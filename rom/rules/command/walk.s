; Twin for walk.c.
.include "rules/command/twin.inc"
.export _walk_units

end_unit = tmp1
flags = tmp2
new_position = tmp3
row = ptr1

; Sets Z if the cell at these positions is open. Keeps X.
.macro test_cell at_x, at_y
    lda at_y
    cell_of
    tay
    point_at_row row
    lda at_x
    cell_of
    tay
    lda (row),y
    and #CELL_KIND_MASK
.endmacro

; Takes one pace along an axis, up if the carry is clear. The map is read only at a cell's border.
.macro pace position, at_x, at_y
    .local lower, border, move, blocked
    ldy position,x
    bcs lower
    iny
    tya
    and #IN_CELL_MASK
    bne move
    beq border
lower:
    tya
    dey
    and #IN_CELL_MASK
    bne move
border:
    sty new_position
    test_cell {at_x}, {at_y}
    bne blocked
    ldy new_position
move:
    tya
    sta position,x
    lda flags
    ora #UNIT_WALKING
    sta flags
blocked:
.endmacro

; In: A = the first unit. About 45 cycles for a unit that stands and 130 for one that walks.
.proc _walk_units
    tax
    clc
    adc #WALKERS_PER_SLICE
    cmp #MAX_UNITS
    bcc bounded
    lda #MAX_UNITS
bounded:
    sta end_unit

unit:
    .assert WORK_STAND = 1, error, "add WORK_STAND here"
    inc _slice_work
    lda units_flags,x
    and #<~UNIT_WALKING
    sta flags
    lda pieces_x,x
    cmp units_step_x,x
    bne across
    lda pieces_y,x
    cmp units_step_y,x
    bne down
    lda flags
store:
    sta units_flags,x
    inx
    cpx end_unit
    bne unit
    rts

across:
    lda flags
    and #<~UNIT_FACES_LEFT
    bcc faced
    ora #UNIT_FACES_LEFT
faced:
    sta flags
    pace pieces_x, new_position, {pieces_y,x}
    lda pieces_y,x
    cmp units_step_y,x
    beq tried
down:
    pace pieces_y, {pieces_x,x}, new_position
tried:
    add_work WORK_WALK
    lda flags
    and #UNIT_WALKING
    bne walked
    lda #UNIT_BUMPED
walked:
    ora flags
    jmp store
.endproc
