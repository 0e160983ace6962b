; Twins for nearby.c.
.include "rules/command/twin.inc"
.export _nearest_enemy, _first_in_box, _claim_spot
.import _watchers_of_focus, in_sight_of_actor

first = tmp1
left = tmp2 ; the first pace in range, which may wrap
gap = tmp3
looks = tmp4
best = ptr1
best_score = ptr1+1
stop = ptr2 ; the last piece to look at

; A = the distance from the position in A to `from`.
.macro distance from
    .local done
    sec
    sbc from
    bcs done
    eor #$FF
    adc #1
done:
.endmacro

; Weighs the pieces from X down to `stop`, while there are looks left. 19 cycles for one far off.
.proc weigh_down
    inx
skip:
    cpx stop
    beq done
    dex
    lda pieces_x,x
    sbc left
    cmp #2 * SIGHT - 1
    bcs skip
    lda pieces_y,x
    distance actor_y
    cmp #SIGHT
    bcs skip
    sta gap
    ldy pieces_kind,x
    beq skip
    lda pieces_x,x
    distance actor_x
    cmp #SIGHT
    bcs skip
    cmp gap
    bcs measured
    lda gap
measured:
    cpx #MAX_UNITS
    bcs building
    .assert UNIT_INSIDE = $80, error, "UNIT_INSIDE is tested as the sign"
    ldy units_flags,x
    bmi skip
scored:
    cmp best_score
    bcs weighed
    .assert DARK = $80, error, "DARK is tested as the sign"
    bit sun_dark
    bmi peer
better:
    sta best_score
    stx best
weighed:
    .repeat ::WORK_CANDIDATE
        inc _slice_work
    .endrepeat
    dec looks
    bne skip
done:
    rts
building:
    cpy #BUILDING_TURRET
    beq scored
    ora #HARMLESS_PENALTY
    bne scored
peer:
    sta gap
    add_work WORK_PEER
    jsr in_sight_of_actor
    beq weighed
    lda gap
    jmp better
.endproc

; In: the actor. Out: A = a piece.
.proc _nearest_enemy
    lda actor_x
    sta focus_x
    lda actor_y
    sta focus_y
    jsr _watchers_of_focus
    ldy #CELL_NOTICED_BY_SECOND
    sta gap
    lda actor_piece
    and #SECOND_SIDE_BIT
    beq enemy_known
    ldy #CELL_NOTICED_BY_FIRST
enemy_known:
    tya
    and gap
    bne in_sight
    bit sun_dark
    bpl unaware
    lda actor_piece
    cmp #MAX_UNITS
    bcs in_sight
    ldy actor_timer
    bne in_sight
    eor command_tick
    and #LURKING_MASK
    beq in_sight
unaware:
    return #NO_PIECE
in_sight:
    lda #NO_PIECE
    sta best
    sta best_score
    lda actor_x
    sec
    sbc #SIGHT - 1
    sta left
    jsr begin
    lda actor_piece
    and #SECOND_SIDE_BIT
    eor #SECOND_SIDE_BIT
    sta first
    sta stop
    lda actor_piece
    bit sun_dark
    bpl started
    clc
    adc command_tick
started:
    and #UNITS_PER_SIDE - 1
    ora first
    tax
    pha
    jsr weigh_down
    pla
    ldy looks
    beq done
    tay
    iny
    sty stop
    lda first
    ora #UNITS_PER_SIDE - 1
    tax
    jsr weigh_down
    lda best
    bpl done

    jsr begin
    lda first
    ora #MAX_UNITS
    sta stop
    ora #BUILDINGS_PER_SIDE - 1
    tax
    jsr weigh_down
done:
    return best

begin:
    lda #SEARCH_LIMIT
    sta looks
    add_work WORK_SEARCH
    rts
.endproc

; In: the box. Out: A = a piece.
.proc _first_in_box
    ldx box_first
    dex
next:
    inx
    cpx box_end
    bcs empty
    lda pieces_kind,x
    beq next
    lda pieces_x,x
    sec
    sbc box_left
    cmp box_width
    bcs next
    lda pieces_y,x
    sec
    sbc box_top
    cmp box_height
    bcs next
    lda box_kind
    beq occupied
    cmp pieces_kind,x
    bne next
occupied:
    txa
    return
empty:
    return #NO_PIECE
.endproc

; In: the actor. Out: A = 0 or 1.
.proc _claim_spot
    key_row = tmp1
    KEY_MASK = SPOT_MASK & (8 * 4 - 1) ; eight spots of four paces
    lda actor_step_y
    and #KEY_MASK
    asl
    sta key_row
    lda actor_step_x
    and #KEY_MASK
    lsr
    lsr
    ora key_row
    tax
    ldy spot_holder,x
    cpy actor_piece
    beq claim
    lda pieces_kind,y
    beq claim
    lda units_flags,y
    bmi claim
    lda units_step_x,y
    eor actor_step_x
    and #SPOT_MASK
    bne claim
    lda units_step_y,y
    eor actor_step_y
    and #SPOT_MASK
    bne claim
    return
claim:
    lda actor_piece
    sta spot_holder,x
    return #1
.endproc
