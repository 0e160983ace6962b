; Draws the defenders. garrison.h describes the calls; each clobbers A, X, Y and cc65's scratch.

.include "nes/sprites.inc"
.include "screens/siege/garrison.inc"
.include "zeropage.inc"

.export _garrison_reset, _garrison_draw
.import _garrison_first_pose, _garrison_ink, _siege_cell_flags
.import _pose_doing, _pose_beat, _pose_figure, _pose_prop, _pose_cue
.import _prop_icon, _prop_ink, _prop_across, _prop_down
.import _cue_play, _particles_one, _particle_x, _particle_y
.import _sprite_put, _sprite_put_front, _sprite_put_block, _stage_x, _stage_y
.importzp _frame_clock

.assert DEFENDER_GONE = 0 && FACING_RIGHT = 0 && PROP_NONE = 0, error, "the branches below test for 0"

UNSEEN = $FF
ICON_SIZE = 8
MUZZLE_ACROSS = 14
MUZZLE_DOWN = 3                 ; to the top of a shot's picture
HEADROOM = 5                    ; pixels by which a prop may be lowered in its place
STEP_BACK = 12
DASHES = 2                      ; a third would be a ninth sprite on the line
BULLET_HALF_TURN = 8            ; pixels
SHELL_HALF_TURN = 4

; In: A = an icon's pixels across when he faces right. Out: A = the same as he faces now.
.macro MIRROR
        .local done
        bit flip
        bvc done
        eor #$FF
        sec
        adc #SIEGE_CELL_SIZE - ICON_SIZE
done:
.endmacro

.zeropage
who:  .res 1
row:  .res 1                    ; his pose, then the prop being drawn
left: .res 1                    ; on screen
top:  .res 1
flip: .res 1

.segment "SIEGE_RAM"
shown_pose: .res SIEGE_DEFENDER_LIMIT

.segment "SIEGE_SCREEN"

.proc _garrison_reset
        lda #UNSEEN
        ldx #SIEGE_DEFENDER_LIMIT
next:   sta shown_pose - 1,x
        dex
        bne next
        rts
.endproc

; About 450 cycles a defender, 170 a prop and up to 900 a line of sight.
.proc _garrison_draw
        ldx defender_count
        bpl count
next:   stx who
        lda defender_doing,x
        beq gone
        jsr draw_defender
done:   ldx who
count:  dex
        bpl next
        rts

gone:   lda #UNSEEN
        cmp shown_pose,x
        beq done
        sta shown_pose,x
        lda #PARTICLE_MARGIN
        jsr aim_particles
        lda defender_kind,x
        clc
        adc #PARTICLE_FELLED
        jsr _particles_one
        jmp done
.endproc

; In: X = who.
.proc draw_defender
        lda defender_facing,x
        beq :+
        lda #SPRITE_FLIP_X
:       sta flip
        lda defender_x,x
        clc
        adc _stage_x
        bcs done                        ; the room has not slid this far in
        sta left
        lda defender_y,x
        adc _stage_y
        sta top
        jsr find_pose
        tya
        cmp shown_pose,x
        beq :+
        jsr cue_new_pose
        ldx who
:       lda left
        sta _sprite_x
        lda top
        sta _sprite_y
        ldy defender_kind,x
        lda _garrison_ink,y
        ora flip
        sta _sprite_flags
        ldy row
        lda _pose_figure,y
        jsr _sprite_put_block
        ldy row
        lda _pose_prop,y
        beq done
        cmp #PROP_FIRST_HELD
        bcs put_props
        ldx who
        cmp #PROP_BULLET
        bcs :+
        jmp put_sight_line
:       jmp put_shot
done:   rts
.endproc

; In: A = the first prop, C set.
.proc put_props
        sbc #PROP_FIRST_HELD
        sta row
        tay
next:   lda _prop_ink,y
        and #UNTURNED
        bne :+
        lda flip
:       ora _prop_ink,y
        and #<~(AND_NEXT | UNTURNED)
        sta _sprite_flags
        jsr place_prop
        ldx _prop_icon,y
        jsr put_across
        ldy row
        inc row
        lda _prop_ink,y
        iny
        and #AND_NEXT
        bne next
        rts
.endproc

; Under the bar a prop is lowered, and one that would then hide his face goes behind him, unless
; he has his back to the screen's edge. In: Y = the prop. Out: _sprite_y, A = across. Keeps Y.
.proc place_prop
        lda top
        clc
        adc _prop_down,y
        sta _sprite_y
        sec
        sbc _stage_y
        bcs in_place
        ldx _stage_y
        stx _sprite_y
        cmp #<-HEADROOM
        bcs in_place
        lda left
        bit flip
        bvc :+
        eor #$FF
        sbc #SIEGE_CELL_SIZE - 2        ; the carry is clear
:       cmp #STEP_BACK
        lda _prop_across,y
        bcc done
        sbc #STEP_BACK
        rts
in_place:
        lda _prop_across,y
done:   rts
.endproc

; Puts an icon beside him, unless it would wrap round the screen. It goes in front, so that a
; crowded line does not hide a warning or a shot.
; In: A = signed pixels across, as if he faced right; X = icon; _sprite_y, _sprite_flags.
.proc put_across
        MIRROR
        tay
        bmi before
        clc
        adc left
        bcc put
        rts
before: clc
        adc left
        bcs put
        rts
put:    sta _sprite_x
        txa
        jmp _sprite_put_front
.endproc

; In: X = who. Out: row and Y = his pose.
.proc find_pose
first = tmp1
end   = tmp2
        ldy defender_kind,x
        lda _garrison_first_pose + 1,y
        sta end
        lda _garrison_first_pose,y
        sta first
        tay
        lda defender_doing,x
next:   cmp _pose_doing,y
        beq found
        iny
        cpy end
        bne next
        ldy first
found:  lda _frame_clock
        and _pose_beat,y
        beq :+
        iny
:       sty row
        rts
.endproc

; In: X = who, A = his pose.
.proc cue_new_pose
        ldy shown_pose,x
        sta shown_pose,x
        cpy #UNSEEN
        beq done
        tay
        lda _pose_cue,y
        cmp #CUE_NONE
        beq done
        pha
        lda #MUZZLE_ACROSS
        MIRROR
        jsr aim_particles
        pla
        jmp _cue_play
done:   rts
.endproc

; In: X = who, A = signed pixels across, which are ignored if they lead off the room. Keeps X.
.proc aim_particles
        clc
        tay
        bmi before
        adc defender_x,x
        bcc placed
wrapped:
        lda defender_x,x
        jmp placed
before: adc defender_x,x
        bcc wrapped
placed: sta _particle_x
        lda defender_y,x
        clc
        adc #MUZZLE_DOWN
        sta _particle_y
        rts
.endproc

; A shot moves every other step, so between moves it is drawn half way on.
; In: X = who, Z set for a bullet.
.proc put_shot
icon = tmp1
        bne shell
        lda #INK_GOLD
        ora flip
        sta _sprite_flags
        lda #ICON_BULLET
        ldy #BULLET_HALF_TURN
        bne place
shell:  lda #INK_WHITE
        sta _sprite_flags
        lda #ICON_SHELL
        ldy #SHELL_HALF_TURN
place:  sta icon
        lda top
        clc
        adc #MUZZLE_DOWN
        sta _sprite_y
        lda defender_mark_x,x
        sta left
        txa
        eor defender_turn
        lsr
        tya
        bcs :+
        lda #0
:       clc
        adc #PARTICLE_MARGIN
        ldx icon
        jmp put_across
.endproc

; Dashes run from the rifle to sights on the sapper, or whatever shelters him. In: X = who.
.proc put_sight_line
target = tmp2                   ; the sapper's cell
reach  = tmp3                   ; cells
pitch  = ptr1
dashes = ptr1 + 1
        lda top
        clc
        adc #MUZZLE_DOWN + 2
        sta _sprite_y
        lda #INK_WHITE
        ora flip
        sta _sprite_flags
        lda #SIEGE_CELL_SIZE
        ldx #ICON_BARREL
        jsr put_across
        ldx who
        lda sapper_x
        ldy sapper_y
        jsr cell_under
        sta target
        lda defender_x,x
        ldy defender_y,x
        jsr cell_under
        tax
        lda #0
        sta reach
look:   txa
        bit flip
        bvs leftward
        inx
        txa
        and #SIEGE_COLUMNS - 1
        bpl entered
leftward:
        dex
        and #SIEGE_COLUMNS - 1
entered:
        beq measured                    ; the edge of the room
        inc reach
        cpx target
        beq measured
        lda cells,x
        and #SIEGE_KIND_MASK
        tay
        lda _siege_cell_flags,y
        and #CELL_IS_SOLID
        beq look
measured:
        lda reach
        beq done
        lsr
        lsr
        clc
        adc reach
        asl reach
        asl reach
        adc reach                       ; 5.25 pixels a cell, a third of the way
        bit flip
        bvc :+
        eor #$FF
        adc #1
:       sta pitch
        lda #INK_RED
        sta _sprite_flags
        dec _sprite_y
        lda #<-PARTICLE_MARGIN          ; so that the sights stop short of what they mark
        MIRROR
        clc
        adc left
        sta _sprite_x
        lda #DASHES
        sta dashes
dash:   lda #ICON_DASH
        jsr put_further
        dec dashes
        bne dash
        lda #ICON_SIGHTS
put_further:
        tax
        lda _sprite_x
        clc
        adc pitch
        sta _sprite_x
        txa
        jmp _sprite_put
done:   rts
.endproc

; In: A, Y = a figure's top left pixel. Out: A = the cell under its middle. Clobbers tmp1.
.proc cell_under
        clc
        adc #SIEGE_CELL_SIZE / 2
        .repeat 4
        lsr
        .endrepeat
        sta tmp1
        tya
        clc
        adc #SIEGE_CELL_SIZE / 2
        and #<-SIEGE_CELL_SIZE
        ora tmp1
        rts
.endproc
