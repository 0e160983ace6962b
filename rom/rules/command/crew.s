; Twins for crew.c.
.include "rules/command/twin.inc"
.export _first_of_crew, _assign_crew, _assign_unit

wanted_kind = tmp1
first_unit = tmp2

; In: A = the kind wanted. Out: Y = one before the first place in the order's list.
.proc begin
    sta wanted_kind
    lda command_order_side
    beq first_side
    lda #SECOND_SIDE_BIT
first_side:
    sta first_unit
    ldy #$FF
    rts
.endproc

; Moves Y on to the next fit unit and puts that in X, or goes to `no_more`.
.macro next_fit_unit no_more
    .local next, fit
next:
    iny
    cpy command_order_unit_count
    bcs no_more
    lda command_order_units,y
    tax
    eor first_unit
    cmp #UNITS_PER_SIDE
    bcs next
    lda pieces_kind,x
    beq next
    lda units_job,x
    cmp #JOB_RIDE
    beq next
    lda wanted_kind
    beq fit
    cmp pieces_kind,x
    bne next
fit:
.endmacro

; In: A = the kind, and the order. Out: A = a unit.
.proc _first_of_crew
    jsr begin
    next_fit_unit none
    txa
    return
none:
    return #NO_PIECE
.endproc

; In: A = the kind, the order and the actor. About 120 cycles a unit.
.proc _assign_crew
    jsr begin
unit:
    next_fit_unit done
    jsr assign_x
    jmp unit
done:
    rts
.endproc

; In: A = the unit, and the actor. Keeps Y.
_assign_unit:
    tax
.proc assign_x
    unit = tmp3
    lda units_job,x
    cmp #JOB_MINE
    bcs stop_gathering
assign:
    lda units_flags,x
    and #UNIT_KEPT_FLAGS
    sta units_flags,x
    lda actor_job
    sta units_job,x
    lda actor_target
    sta units_target,x
    lda actor_goal_x
    sta units_goal_x,x
    sta units_step_x,x
    lda actor_goal_y
    sta units_goal_y,x
    sta units_step_y,x
    rts

stop_gathering:
    bne reset_timer
    lda units_flags,x
    and #<~UNIT_INSIDE
    sta units_flags,x
    stx unit
    lda units_target,x
    and #CELL_SLOT_MASK
    tax
    dec buildings_progress,x
    ldx unit
reset_timer:
    lda #0
    sta units_timer,x
    beq assign
.endproc
