; Chooses how each unit looks, and which views may show it. See paint.h.

.include "screens/command/player.inc"
.include "zeropage.inc"

.export _refresh_unit_looks, unit_tiles
.import _unit_looks, _hurt_below, _seating, cell_bits, is_veiled
.importzp _frame_clock

; The sheet has a column for each side's kinds, and a row for each pose.
SECOND_SIDE_TILES = 8
POSE_STEP = $10
POSE_WORK = $20                 ; and the next row; for a centipede, occupied
HAS_BADGE = $80
PALETTE_MASK = 3
POSE_FLAGS = UNIT_FACES_LEFT | UNIT_WALKING | UNIT_BUSY | UNIT_HAS_GOLD | UNIT_HAS_WOOD
BEAT = POSE_FLAGS + 1

.segment "MATCH_RAM"
unit_tiles: .res MAX_UNITS

.segment "COMMAND_SCREEN"

; By a unit's POSE_FLAGS and the BEAT.
poses:  .repeat 2 * BEAT, flags
        works .set (flags & UNIT_BUSY) <> 0
        steps .set (flags & (UNIT_WALKING | UNIT_BUSY)) <> 0 && flags >= BEAT
        carries .set (flags & (UNIT_HAS_GOLD | UNIT_HAS_WOOD)) <> 0
        .byte works * POSE_WORK | steps * POSE_STEP | carries * HAS_BADGE
        .endrepeat

versus = tmp1                   ; in its sign
beat   = tmp2
facing = tmp3                   ; SPRITE_FLIP_X, and LOOK_HIDDEN for one that no view shows
row    = tmp4

.macro SET_LOOK view, unit
        lda _unit_looks + view * MAX_UNITS + unit,x
        and #PALETTE_MASK
        ora facing
        sta _unit_looks + view * MAX_UNITS + unit,x
.endmacro

; Clears Z if a side has the unit in sight. Clobbers A, Y.
.macro TEST_SIGHT watcher, unit
        lda piece_y + unit,x
        lsr
        lsr
        lsr
        sta row
        lda piece_x + unit,x
        and #$C0
        lsr
        ora row
        tay
        lda fog_sight + (watcher) * FOG_SIDE_BYTES,y
        ldy piece_x + unit,x
        and cell_bits,y
.endmacro

; One that is hidden stays so until the land under it is drawn.
.macro HIDE_UNLESS_SEEN_BY watcher, unit
        .local hide, seen
        TEST_SIGHT watcher, unit
        beq hide
        lda _unit_looks + watcher * MAX_UNITS + unit,x
        bpl seen
        txa
        pha
        ldy piece_y + unit,x
        lda piece_x + unit,x
        tax
        lda #watcher
        jsr is_veiled
        pla
        tax
        bcc seen
hide:   lda #LOOK_HIDDEN
        ora facing
        sta facing
seen:
.endmacro

; Refreshes a unit out of its turn if a view that hides it should show it. 11 to 70 cycles if not.
.macro REFRESH_IF_REVEALED owner, refresh
        .local unit, revealed, done
unit = owner * UNITS_PER_SIDE
        lda _unit_looks + (1 - owner) * MAX_UNITS + unit,x
        bpl done
        lda piece_kind + unit,x
        beq done
        lda unit_flags + unit,x
        bmi done
    .if owner = 0
        lda _unit_looks,x
        bmi revealed
    .else
        lda _unit_looks + MAX_UNITS + unit,x
        and versus
        bmi revealed
    .endif
        TEST_SIGHT 1 - owner, unit
        beq done
revealed:
        jsr refresh
done:
.endmacro

; In: X = a unit of the side, counted from its first. Clobbers A, Y. About 150 cycles.
.macro REFRESH owner
        .local unit, gone, inside, machine, posed, badge, badged, allies
unit = owner * UNITS_PER_SIDE
        ldy piece_kind + unit,x
        beq gone
        lda unit_flags + unit,x
        lsr
        lda #0
        ror
        lsr
        sta facing
        cpy #UNIT_CENTIPEDE
        beq machine
        lda unit_flags + unit,x
        bmi inside
        and #POSE_FLAGS
        ora beat
        tay
        lda poses,y
        ora piece_kind + unit,x
        ora #owner * SECOND_SIDE_TILES
        bne posed
gone:   lda #LOOK_HIDDEN | owner
        sta _unit_looks + unit,x
        sta _unit_looks + MAX_UNITS + unit,x
        rts
inside: lda #LOOK_HIDDEN
        sta facing
        bne badged
machine:
        lda unit_flags + unit,x
        jsr centipede_pose
        ldy unit_flags + unit,x
        bmi posed
        ora #UNIT_CENTIPEDE + owner * SECOND_SIDE_TILES
posed:  sta unit_tiles + unit,x
        ldy piece_kind + unit,x
        lda piece_health + unit,x
        cmp _hurt_below,y
        bcc badge
        lda unit_plague + unit,x
        cmp #PLAGUE_IMMUNE_BEATS + 1
        bcc badged
badge:  lda unit_tiles + unit,x
        ora #HAS_BADGE
        sta unit_tiles + unit,x
badged:
    .if owner = 0
        SET_LOOK 0, unit
        bit versus
        bpl allies
        HIDE_UNLESS_SEEN_BY 1, unit
allies: SET_LOOK 1, unit
    .else
        SET_LOOK 1, unit
        HIDE_UNLESS_SEEN_BY 0, unit
        SET_LOOK 0, unit
        bit versus
        bmi allies
        sta _unit_looks + MAX_UNITS + unit,x
allies:
    .endif
        rts
.endmacro

; In: A = its flags. Out: A = its pose, which alone is the tile of its mound. Clobbers Y.
.proc centipede_pose
        .assert TILE_MOUND = 0, error, "the mound has moved"
        and #UNIT_WALKING | UNIT_HAS_RIDERS
        cmp #UNIT_HAS_RIDERS
        and #UNIT_WALKING
        ora beat
        tay
        lda poses,y
        bcc done
        ora #POSE_WORK
done:   rts
.endproc

.proc refresh_first_side
        .assert UNIT_INSIDE = $80 && UNIT_FACES_LEFT = 1, error, "the unit flags have moved"
        REFRESH 0
.endproc

.proc refresh_second_side
        REFRESH 1
.endproc

; void refresh_unit_looks(uint8_t eighth). Clobbers A, X, Y, tmp1-tmp4, ptr1, ptr2.
.proc _refresh_unit_looks
        tax
        asl                             ; neighbours are out of step
        asl
        asl
        eor _frame_clock
        and #8
        asl
        asl
        .assert BEAT = 32, error, "the clock is shifted to the wrong bit"
        sta beat
        lda _seating
        .assert SEATS_VERSUS = 1 && SEATS_ALONE = 0, error, "only Versus is taken to be odd"
        lsr
        ror
        sta versus
due:    jsr refresh_first_side
        jsr refresh_second_side
        txa
        eor #4
        tax
        REFRESH_IF_REVEALED 0, refresh_first_side
        REFRESH_IF_REVEALED 1, refresh_second_side
        txa
        eor #4
        clc
        adc #8
        tax
        cpx #UNITS_PER_SIDE
        bcs done
        jmp due
done:   rts
.endproc
