; Twins for routine.c.
.include "rules/command/twin.inc"
.export _unit_turn, _save_unit, _is_mid_step
.import _gap_to_focus, _claim_spot, _nearest_enemy, _field_for_focus, _descend, _decide

.assert WATCHFUL = $80 && NO_PIECE = $FF, error, "these are tested as signs"

.segment "COMMAND_RAM"
watchful: .res 1

.segment "COMMAND_RULES"

; Applies `copy` to each member that a turn may change.
.macro each_member copy
    copy units_job, actor_job
    copy units_flags, actor_flags
    copy units_target, actor_target
    copy units_goal_x, actor_goal_x
    copy units_goal_y, actor_goal_y
    copy units_step_x, actor_step_x
    copy units_step_y, actor_step_y
.endmacro

.macro load array, member
    lda array,x
    sta member
.endmacro

.macro save array, member
    lda member
    sta array,x
.endmacro

; In: the actor. Out: A = cells, and the focus.
.proc cells_to_step
    lda actor_step_x
    sta focus_x
    lda actor_step_y
    sta focus_y
    lda actor_flags
    and #UNIT_WALKING
    beq done
    jsr _gap_to_focus
    cell_of
done:
    rts
.endproc

; In: the actor. Out: A = 0 or 1.
.proc _is_mid_step
    jsr cells_to_step
    cmp #1
    beq done
    lda #0
done:
    return
.endproc

; Each of the next four returns A = 0 unless the turn is settled.
.proc keeps_to_errand
    lda actor_flags
    and #UNIT_BUMPED | UNIT_DETOUR
    bne unsettled
    jsr cells_to_step
    lsr
    rts
.endproc

; In: Y = the target.
.proc reloads
    lda actor_timer
    beq unsettled
    lda actor_flags
    and #UNIT_BUSY
    beq unsettled
    lda pieces_kind,y
    beq unsettled
    cpy #MAX_UNITS
    bcc claim
    lda watchful
    bne unsettled
claim:
    jmp _claim_spot
.endproc

.proc rests
    lda actor_flags
    and #<~(UNIT_FACES_LEFT | UNIT_HAS_GOLD | UNIT_HAS_WOOD)
    bne unsettled
    lda actor_x
    cmp actor_goal_x
    bne unsettled
    lda actor_y
    cmp actor_goal_y
    bne unsettled
    jmp _claim_spot
.endproc

unsettled:
    lda #0
    rts

.proc follows_field
    lda actor_kind
    cmp #UNIT_CENTIPEDE
    beq unsettled
    lda actor_flags
    and #UNIT_BUSY
    bne unsettled
    jsr cells_to_step
    cmp #1
    beq done
    lda actor_goal_x
    and #CELL_CORNER_MASK
    ora #CELL_MIDDLE
    sta focus_x
    lda actor_goal_y
    and #CELL_CORNER_MASK
    ora #CELL_MIDDLE
    sta focus_y
    jsr _gap_to_focus
    cmp #2 * PACES_PER_CELL
    bcc unsettled
    lda flood_phase
    cmp #FLOOD_SURVEYED
    beq unsettled
    jsr _field_for_focus
    tay
    bmi unsettled
    lda fields_status,y
    eor #$FF
    and #FIELD_READY | FIELD_FRESH
    bne unsettled
    lda command_tick
    sta fields_last_used,y
    add_work WORK_DESCEND
    tya
    jmp _descend
done:
    rts
.endproc

.proc is_routine
    ldx actor_job
    cpx #JOB_BREACH + 1
    bcs working
    ldy actor_target
    bmi no_target
    jmp reloads
working:
    cpx #JOB_HARVEST
    bne not_on_errand
    jmp keeps_to_errand
not_on_errand:
    cpx #JOB_MINE
    bne no
    lda actor_timer
    rts
no:
    lda #0
    rts

no_target:
    cpx #JOB_ADVANCE + 1
    bcs no
    lda watchful
    beq peaceful
    cpx #JOB_MOVE
    beq peaceful
    lda actor_kind
    cmp #UNIT_WORKER
    beq peaceful
    cmp #UNIT_CENTIPEDE
    beq peaceful
    asl watchful
    jsr _nearest_enemy
    sta actor_target
    tay
    bpl no
peaceful:
    .assert JOB_GUARD = 0, error, "JOB_GUARD is tested as zero"
    lda actor_job
    bne marching
    jmp rests
marching:
    jmp follows_field
.endproc

; In: A = the unit, and WATCHFUL. About 330 cycles for one that reloads or rests.
.proc _unit_turn
    tay
    and #<~WATCHFUL
    tax
    lda units_timer,x
    beq counted
    dec units_timer,x
    lda units_timer,x
counted:
    sta actor_timer
    lda pieces_kind,x
    bne alive
    rts
alive:
    sta actor_kind
    stx actor_piece
    tya
    and #WATCHFUL
    sta watchful
    add_work WORK_ROUTINE
    load pieces_x, actor_x
    load pieces_y, actor_y
    each_member load
    jsr is_routine
    tay
    bne settled
    lda watchful
    jsr _decide
settled:
    lda actor_flags
    and #<~UNIT_BUMPED
    sta actor_flags
    ; falls through
.endproc

; In: the actor.
.proc _save_unit
    ldx actor_piece
    each_member save
    save units_timer, actor_timer
    rts
.endproc
