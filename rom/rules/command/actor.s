; Twins for actor.c.
.include "rules/command/twin.inc"
.export _focus_on, _face_focus, _gap_to_focus, _gap_to_edge, _unit_info, _building_info
.export _piece_side
.import _command_units, _command_buildings

; In: A = a kind. Out: AX = its row of the table.
.macro row_finder table, rows, row_size
    .local low, high
    tay
    lda low,y
    ldx high,y
    rts
low:
    .repeat rows, kind
        .byte <(table + kind * row_size)
    .endrepeat
high:
    .repeat rows, kind
        .byte >(table + kind * row_size)
    .endrepeat
.endmacro

_unit_info:
    row_finder _command_units, UNIT_KINDS, UNIT_INFO_SIZE
_building_info:
    row_finder _command_buildings, BUILDING_KINDS, BUILDING_INFO_SIZE

; In: A = a piece. Out: the focus.
.proc _focus_on
    tay
    lda pieces_x,y
    sta focus_x
    lda pieces_y,y
    sta focus_y
    rts
.endproc

; In: the actor and the focus. Out: the actor's flags.
.proc _face_focus
    lda actor_flags
    and #<~UNIT_FACES_LEFT
    ldy focus_x
    cpy actor_x
    bcs store
    ora #UNIT_FACES_LEFT
store:
    sta actor_flags
    rts
.endproc

; In: the actor and the focus. Out: A = paces.
.proc _gap_to_focus
    across = tmp1
    lda actor_x
    axis_gap focus_x
    sta across
    lda actor_y
    axis_gap focus_y
    cmp across
    bcs done
    lda across
done:
    return
.endproc

; In: the actor and the focus. Out: A = paces.
.proc _gap_to_edge
    half_width = tmp2 ; less one
    lda focus_x
    and #IN_CELL_MASK
    sta half_width
    jsr _gap_to_focus
    clc
    sbc half_width
    bcs done
    txa
done:
    rts
.endproc

.code

; In: A = a piece. Out: A = its side. Keeps Y.
.proc _piece_side
    cmp #FIRST_WALL_PIECE
    bcs wall
    cmp #MAX_UNITS + SECOND_SIDE_BIT
    bcs second
    cmp #MAX_UNITS + FIRST_MINE_SLOT
    bcs nobody
    and #SECOND_SIDE_BIT
    bne second
first:
    return #0
wall:
    cmp #FIRST_WALL_PIECE + WALL_PIECES_PER_SIDE
    bcc first
second:
    return #1
nobody:
    return #NO_SIDE
.endproc
