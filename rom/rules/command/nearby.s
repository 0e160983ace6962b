; Twins for nearby.c.
.include "rules/command/twin.inc"
.export _list_side, _nearest_enemy, _box_is_occupied, _claim_spot
.import _direction_x, _direction_y

.assert SECTORS_ACROSS = 8 && SECTOR_SHIFT = 5, error, "the shifts below assume 8x8 sectors"
.assert SECTORS = 2 * SECOND_SIDE_BIT, error, "a side's lists start at twice its first unit"
SECTOR_ROW_MASK = <($FF << SECTOR_SHIFT)

; A = the sector, across or down, that the position in A lies in.
.macro sector_of
    asl
    rol
    rol
    rol
    and #SECTORS_ACROSS - 1
.endmacro

; In: A = the side.
.proc _list_side
    first_unit = tmp1
    first_list = tmp2
    end_piece = tmp3
    list = tmp4
    CLEARED_AT_ONCE = 4
    tay
    beq first_side
    lda #SECOND_SIDE_BIT
first_side:
    sta first_unit
    asl
    sta first_list
    tax
    ldy #SECTORS / CLEARED_AT_ONCE
    lda #NO_PIECE
clear:
    .repeat CLEARED_AT_ONCE, part
        sta nearby_first + part * (SECTORS / CLEARED_AT_ONCE),x
    .endrepeat
    inx
    dey
    bne clear
    add_work WORK_LINK_ALL

    lda first_unit
    ora #MAX_UNITS
    tax
    ora #BUILDINGS_PER_SIDE
    jsr list_pieces
    ldx first_unit
    txa
    clc
    adc #UNITS_PER_SIDE

; Lists the pieces from X up to A.
list_pieces:
    sta end_piece
piece:
    lda pieces_kind,x
    beq next
    cpx #MAX_UNITS
    bcs link
    .assert UNIT_INSIDE = $80, error, "UNIT_INSIDE is tested as the sign"
    lda units_flags,x
    bmi next
link:
    lda pieces_y,x
    and #SECTOR_ROW_MASK
    lsr
    lsr
    ora first_list
    sta list
    lda pieces_x,x
    sector_of
    ora list
    tay
    lda nearby_first,y
    sta nearby_next,x
    txa
    sta nearby_first,y
    .repeat ::WORK_LINK
        inc _slice_work
    .endrepeat
next:
    inx
    cpx end_piece
    bne piece
    rts
.endproc

; In: the actor. Out: A = a piece.
.proc _nearest_enemy
    column = tmp1
    row = tmp2
    first_list = tmp3
    gap = tmp4
    best = ptr1
    best_score = ptr1+1
    looks = ptr2
    list = ptr2+1
    add_work WORK_SEARCH
    lda #NO_PIECE
    sta best
    sta best_score
    lda #SEARCH_LIMIT
    sta looks
    lda actor_piece
    and #SECOND_SIDE_BIT
    eor #SECOND_SIDE_BIT
    asl
    sta first_list
    lda actor_x
    sector_of
    sta column
    sta list
    lda actor_y
    sector_of
    sta row
    ldx #$FF ; the actor's own sector comes before the first direction
    bne search

next_sector:
    inx
    cpx #DIRECTIONS
    beq done
    lda column
    adc _direction_x,x
    cmp #SECTORS_ACROSS
    bcs next_sector
    sta list
    lda row
    adc _direction_y,x
    cmp #SECTORS_ACROSS
    bcs next_sector
search:
    asl
    asl
    asl
    ora list
    ora first_list
    tay
    lda nearby_first,y
    bmi next_sector
candidate:
    tay
    add_work WORK_CANDIDATE
    lda actor_x
    axis_gap {pieces_x,y}
    cmp #SIGHT
    bcs next_piece
    sta gap
    lda actor_y
    axis_gap {pieces_y,y}
    cmp #SIGHT
    bcs next_piece
    cmp gap
    bcs score
    lda gap
score:
    cmp best_score
    bcs next_piece
    sta gap
    lda pieces_kind,y
    beq next_piece
    cmp #BUILDING_TURRET
    beq dangerous
    cpy #MAX_UNITS
    bcc dangerous
    lda #HARMLESS_PENALTY
    bne penalise
dangerous:
    lda #0
penalise:
    ora gap
    cmp best_score
    bcs next_piece
    sta best_score
    sty best
next_piece:
    dec looks
    beq done
    lda nearby_next,y
    bpl candidate
    bmi next_sector
done:
    return best
.endproc

; In: the box. Out: A = 0 or 1.
.proc _box_is_occupied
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
    return #1
empty:
    return #0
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
    ldy nearby_spot_holder,x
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
    sta nearby_spot_holder,x
    return #1
.endproc
