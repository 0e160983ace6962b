; Twins for fog.c.
.include "rules/command/twin.inc"
.export in_sight_of_actor, _watchers_of_focus, _has_seen_focus, _close_eyes, _open_eyes, _renew_sight
.import _notice_focus, _cell_at_focus

.assert FOG_SIDE_BYTES = $80 && EYE_MARGIN = 2, error, "the shifts below assume these"
BLOCKS = MAP_SIZE / 2
BLOCKS_A_COLUMN = 4
REACH = 4

.segment "COMMAND_RAM"
changes_left: .res 1
gained:       .res 1

.segment "COMMAND_RULES"

cell_masks: .byte $01, $02, $04, $08, $10, $20, $40, $80

; By eye byte: the cells of its column that it sees.
.macro sight_table reach
    .local cells, run
    run = (1 << (2 + 2 * (reach))) - 1
    .repeat 256, eyes
        cells .set 0
        .repeat 8, eye
            .if (eyes >> eye) & 1
                cells .set cells | (run << (8 + 2 * (eye - EYE_MARGIN) - (reach)))
            .endif
        .endrepeat
        .byte >cells
    .endrepeat
.endmacro
seen_widely:   sight_table REACH
seen_less:     sight_table REACH - 1
seen_narrowly: sight_table REACH - 2

; By block across: its bit in its own column, and in the nearer of those beside it.
own_columns:
    .repeat BLOCKS, block
        .byte block / BLOCKS_A_COLUMN * EYE_COLUMN_BYTES + EYE_MARGIN
    .endrepeat
own_bits:
    .repeat BLOCKS, block
        .byte 1 << (block .mod BLOCKS_A_COLUMN + EYE_MARGIN)
    .endrepeat
other_columns:
    .byte 0, 0
    .repeat BLOCKS - 4, inner
        .byte ((inner / BLOCKS_A_COLUMN) + 1 - ((inner / 2) & 1)) * EYE_COLUMN_BYTES + EYE_MARGIN
    .endrepeat
    .byte 0, 0
other_bits:
    .byte 0, 0
    .repeat FOG_COLUMNS - 1
        .byte $01, $02, $40, $80
    .endrepeat
    .byte 0, 0

; In: the focus. Out: X = its byte in the first side's planes, Y = its place in cell_masks.
.proc locate_focus
    row = tmp1
    lda focus_y
    cell_of
    sta row
    lda focus_x
    and #$C0
    lsr
    ora row
    tax
    lda focus_x
    cell_of
    and #7
    tay
    rts
.endproc

; In: the focus. Out: A = watchers.
.proc _watchers_of_focus
    watchers = tmp1
    jsr locate_focus
    lda fog_sight,x
    and cell_masks,y
    beq first_known
    lda #CELL_NOTICED_BY_FIRST
first_known:
    sta watchers
    lda fog_sight + FOG_SIDE_BYTES,x
    and cell_masks,y
    beq second_known
    lda #CELL_NOTICED_BY_SECOND
second_known:
    ora watchers
    return
.endproc

; In: A = a side, and the focus. Out: A = 0 or 1.
.proc _has_seen_focus
    side = tmp2
    sta side
    jsr locate_focus
    lda fog_seen,x
    lsr side
    bcc test
    lda fog_seen + FOG_SIDE_BYTES,x
test:
    and cell_masks,y
    beq done
    lda #1
done:
    return
.endproc

; In: X = a piece, and the actor. Out: Z clear if the actor's side has it in sight. Keeps X.
.proc in_sight_of_actor
    mask = ptr3
    byte = ptr3 + 1
    lda pieces_x,x
    cell_of
    and #7
    tay
    lda cell_masks,y
    sta mask
    lda pieces_y,x
    cell_of
    sta byte
    lda actor_piece
    and #SECOND_SIDE_BIT
    cmp #SECOND_SIDE_BIT
    lda pieces_x,x
    and #$C0
    ror
    ora byte
    tay
    lda fog_sight,y
    and mask
    rts
.endproc

; In: A = the fill.
.proc _close_eyes
    ldx #EYE_BYTES / 2 - 1
byte:
    sta fog_eyes,x
    sta fog_eyes + EYE_BYTES / 2,x
    dex
    bpl byte
    rts
.endproc

; In: A = the first piece. 90 cycles an eye, but 45 for one in the same block as the last.
.proc _open_eyes
    first = tmp1
    block_y = tmp2
    piece = tmp3
    last_block = tmp4
    sta first
    ldx #UNITS_PER_SIDE - 1
    cmp #MAX_UNITS
    bcc counted
    ldx #BUILDINGS_PER_SIDE - 1
counted:
    txa
    ora first
    tax
    lda #0
    sta last_block
look:
    lda pieces_kind,x
    beq next
    cpx #MAX_UNITS
    bcc eye
    .assert STAGE_PLAN = 0, error, "STAGE_PLAN is tested as zero"
    lda buildings_stage - MAX_UNITS,x
    beq next
eye:
    lda pieces_y,x
    cell_of
    lsr
    sta block_y
    lda pieces_x,x
    and #$F0
    ora block_y
    beq open ; the block that last_block begins as
    cmp last_block
    beq next
open:
    sta last_block
    cell_of
    lsr
    tay
    stx piece
    lda own_columns,y
    clc
    adc block_y
    tax
    lda own_bits,y
    ora fog_eyes,x
    sta fog_eyes,x
    lda other_columns,y
    adc block_y
    tax
    lda other_bits,y
    ora fog_eyes,x
    sta fog_eyes,x
    ldx piece
next:
    dex
    cpx first
    bpl look
    rts
.endproc

; In: A = the cells, Y = a CHANGE_ flag, fog_next.
.proc report_run
    flag = tmp1
    run = tmp2
    sty flag
    ldy #$FF
find_first:
    iny
    lsr
    bcc find_first
    sty run
    tay
    beq measured
further:
    lda run
    clc
    adc #CHANGE_ONE_MORE
    sta run
    tya
    lsr
    tay
    bne further
measured:
    lda changes_written
    inc changes_written
    and #CHANGED_CELL_RING - 1
    tax
    lda fog_next
    and #(FOG_COLUMNS - 1) * MAP_SIZE
    lsr
    lsr
    ora run
    sta changes_x,x
    lda fog_next
    and #MAP_SIZE - 1
    ora flag
    bit fog_next
    bpl sided
    ora #CHANGE_SECOND_SIDE
sided:
    sta changes_y,x
    dec changes_left
    rts
.endproc

; In: A = the cells, fog_next. They count as one change, in however many runs.
.proc report_discoveries
    cells = tmp1
    dec changes_left
next:
    sta cells
    sec
    sbc #1
    ora cells
    clc
    adc #1
    and cells                           ; all but the lowest run
    pha
    eor cells
    ldy #CHANGE_DISCOVERY
    jsr report_run
    inc changes_left
    pla
    bne next
    rts
.endproc

; In: A = the cells now in sight, X = their byte, which differs. Keeps X and Y.
.proc renew_byte
    now = tmp3
    sta now
    stx fog_next
    tya
    pha
    lda fog_sight,x
    eor now
    tay
    and now
    sta gained
    lda now
    sta fog_sight,x
    tya
    ldy #CHANGE_SIGHT
    jsr report_run
    ldx fog_next
    lda now
    ora fog_seen,x
    tay
    eor fog_seen,x
    beq look_closer
    pha
    tya
    sta fog_seen,x
    pla
    jsr report_discoveries
look_closer:
    lda fog_next
    asl
    and #$C0
    ora #CELL_MIDDLE
    sta focus_x
cell:
    lsr gained
    bcs gained_cell
    beq done
next_cell:
    lda focus_x
    clc
    adc #PACES_PER_CELL
    sta focus_x
    jmp cell
gained_cell:
    lda fog_next
    asl
    asl
    asl
    ora #CELL_MIDDLE
    sta focus_y
    jsr _cell_at_focus
    and #CELL_IS_BUILDING | CELL_NOTICED
    beq next_cell
    lda focus_x
    pha
    jsr _notice_focus
    pla
    sta focus_x
    jmp next_cell
done:
    pla
    tay
    ldx fog_next
    rts
.endproc

; In: X = the eyes of three rows of blocks, Y = the middle one's place.
; Out: A and `lower` = the cells seen in the upper and lower row of a pair.
.macro see_by_day
    lda seen_widely,x
    sta lower
    ldx fog_eyes - 2,y
    ora seen_less,x
    pha
    lda lower
    ora seen_narrowly,x
    ldx fog_eyes + 2,y
    ora seen_less,x
    sta lower
    pla
    ora seen_narrowly,x
.endmacro

; About 100 cycles a pair of rows, 170 where there is light in the dark, and 300 a change.
.proc _renew_sight
    place = ptr2 ; nothing of these is kept across renew_byte
    lower = ptr2 + 1
    eyes = tmp1
    by_night = tmp2
    light_place = tmp3
    lda #FOG_CHANGES_A_STEP - 1
    sta changes_left
    lda fog_next
    and #(FOG_COLUMNS - 1) * MAP_SIZE
    cell_of
    tax
    lda fog_next
    and #MAP_SIZE - 1
    lsr
    adc own_columns,x
    tay
    ldx fog_next
pair:
    lda fog_eyes - 1,y
    ora fog_eyes,y
    ora fog_eyes + 1,y
    stx place
    .assert DARK = $80, error, "DARK is tested as the sign"
    bit sun_dark
    bmi dark
    tax
    see_by_day
seen:
    ldx place
    cmp fog_sight,x
    bne upper_differs
    lda lower
upper_done:
    inx
    cmp fog_sight,x
    bne lower_differs
lower_done:
    inx
    iny
    txa
    and #MAP_SIZE - 1
    beq done
    bit changes_left
    bpl pair
done:
    stx fog_next
    rts

upper_differs:
    sta place
    lda lower
    pha
    lda place
    jsr renew_byte
    pla
    jmp upper_done
lower_differs:
    jsr renew_byte
    jmp lower_done

; Most pairs have no light, and are quicker than by day.
dark:
    sta eyes
    tax
    lda seen_narrowly,x
    sta by_night
    lda place
    and #FOG_SIDE_BYTES - 1
    tax
    lda sun_light,x
    ora sun_light + 1,x
    bne lit
    lda by_night
    sta lower
    jmp seen
lit:
    stx light_place
    ldx eyes
    see_by_day
    ldx light_place
    and sun_light,x
    ora by_night
    pha
    lda lower
    and sun_light + 1,x
    ora by_night
    sta lower
    pla
    jmp seen
.endproc
