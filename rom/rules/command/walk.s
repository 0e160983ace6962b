; Twin for walk.c.
.include "rules/command/twin.inc"
.export _walk_units

end_unit = tmp1
flags = tmp2
new_position = tmp3
end_of_all = tmp4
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
    .local lower, border, enter, move, blocked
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
    beq enter
    .assert UNIT_INSIDE = $80, error, "UNIT_INSIDE is tested as the sign"
    bit flags
    bpl blocked
enter:
    ldy new_position
move:
    tya
    sta position,x
    lda flags
    ora #UNIT_WALKING
    sta flags
blocked:
.endmacro

; In: A = the first unit. About 38 cycles for a unit that stands and 130 for one that walks.
.proc _walk_units
    tax
    clc
    adc #WALKERS_PER_SLICE
    cmp #MAX_UNITS
    bcc bounded
    lda #MAX_UNITS
bounded:
    sta end_unit
    add_work WORK_STAND_ALL
    lda sun_flare
    cmp #FLARE_BURNING
    bne unit

    ; In a flare the loop below is run for one unit at a time, so that it need not look for machines.
    lda end_unit
    sta end_of_all
one_unit:
    lda pieces_kind,x
    sec
    sbc #UNIT_TANK
    cmp #UNIT_CENTIPEDE - UNIT_TANK + 1
    bcc machine
    stx end_unit
    inc end_unit
    jsr unit
    jmp one_done
machine:
    lda units_flags,x
    and #<~UNIT_WALKING
    sta units_flags,x
    inx
one_done:
    cpx end_of_all
    bne one_unit
    rts

stopped:
    eor units_flags,x
store:
    sta units_flags,x
next:
    inx
    cpx end_unit
    beq done
unit:
    lda pieces_x,x
    cmp units_step_x,x
    bne across
    lda pieces_y,x
    cmp units_step_y,x
    bne only_down
    lda units_flags,x
    and #UNIT_WALKING
    beq next
    bne stopped
done:
    rts

only_down:
    lda units_flags,x
    and #<~UNIT_WALKING
    sta flags
    bcs down
    bcc down
across:
    lda units_flags,x
    and #<~(UNIT_WALKING | UNIT_FACES_LEFT)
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
