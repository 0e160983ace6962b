; See cursor.h. X is the axis throughout: 0 across, 1 down. All clobber A, X, Y and tmp1-tmp3.

.include "screens/command/player.inc"
.include "zeropage.inc"

.export _cursor_move, _cursor_settle, _cursor_locate, _camera_aim, _camera_read
.import _view_x, _view_y, _view_wanted_x, _view_spans, _paint_insets
.importzp _frame_steps, _paint_x, paint_lefts, paint_tops

SETTLING_STEPS = 12
TAP_STEPS = 10                  ; a run too short to leave a unit's pull is not pulled back

.segment "COMMAND_SCREEN"

; Paces in each step of a run, at each of the options' speeds. A tap always moves two pixels.
speeds: .byte 1, 0, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 2, 1, 2
LAST_SPEED = * - speeds - 1
fast:   .byte 1, 0, 0, 1, 1, 1, 1, 1, 2, 1, 2, 2, 2, 2, 2, 2, 3, 2, 3, 3, 3
slow:   .byte 1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 1, 0, 1, 0, 1, 1, 0, 1
speed_rows: .byte 0, fast - speeds, slow - speeds

; Out: A = the first, or the last, place in view that the cursor may take.
.macro FIRST_PLACE
        lda camera_x,x
        clc
        adc #NEAREST_EDGE
.endmacro

.macro LAST_PLACE
        lda _view_spans,x
        clc
        adc camera_x,x
        sec
        sbc #FARTHEST_EDGE
.endmacro

; In: Y = paces, not 0. The cursor waits at the edge of the view for a camera that lags.
.proc go_back
        FIRST_PLACE
pace:   cmp cursor_x,x
        bcs done
        dec cursor_x,x
        dey
        bne pace
done:   rts
.endproc

.proc go_forth
        LAST_PLACE
pace:   cmp cursor_x,x
        beq done
        bcc done
        inc cursor_x,x
        dey
        bne pace
done:   rts
.endproc

.macro STEER axis, back, forth
        .local not_back, steered
        ldx #axis
        ldy paces
        lda held
        and #back
        beq not_back
        jsr go_back
        jmp steered
not_back:
        lda held
        and #forth
        beq steered
        jsr go_forth
steered:
.endmacro

held  = tmp1
paces = tmp2
row   = tmp3

; void cursor_move(uint8_t directions)
.proc _cursor_move
        sta held
        lda #0
        sta centring
        ldy run
        cpy #TAP_STEPS
        bcc :+
        lda #SETTLING_STEPS
:       sta settling
        ldx cursor_speed
        lda speed_rows,x
        sta row
        ldx _frame_steps
        lda #0
        sta paces
step:   lda run
        cmp #LAST_SPEED
        beq :+
        inc run
:       clc
        adc row
        tay
        lda speeds,y
        adc paces
        sta paces
        dex
        bne step
        tay
        beq done
        STEER 0, BUTTON_LEFT, BUTTON_RIGHT
        STEER 1, BUTTON_UP, BUTTON_DOWN
done:   rts
.endproc

; void cursor_settle(uint8_t unit)
.proc _cursor_settle
        tay
        lda piece_y,y
        pha
        lda piece_x,y
        ldx #0
        jsr towards
        pla
        inx
towards:
        ldy #1
        cmp cursor_x,x
        beq there
        bcs forth
        jmp go_back
forth:  jmp go_forth
there:  rts
.endproc

; void cursor_locate(void)
.proc _cursor_locate
        ldx #1
axis:   FIRST_PLACE
        cmp cursor_x,x
        bcs found
        LAST_PLACE
        cmp cursor_x,x
        bcc found
        lda cursor_x,x
found:  sta _paint_x,x
        dex
        bpl axis
        rts
.endproc

; void camera_aim(void)
.proc _camera_aim
gap = tmp1
        lda seat
        asl
        tay
        ldx #0
        jsr axis
        tya
        ora #2 * MAX_VIEWS              ; from view_wanted_x to view_wanted_y
        tay
        inx

        ; The cursor keeps a quarter of the view from each edge, or after a jump a half.
axis:   lda _view_spans,x
        lsr
        bit centring
        bmi aim
        lsr
        sta gap
        lda cursor_x,x
        sec
        sbc camera_x,x
        bcc too_near
        cmp gap
        bcc too_near
        sta tmp2
        lda _view_spans,x
        sbc gap
        cmp tmp2
        bcc aim
        lda tmp2
aim:    sta gap
too_near:
        lda cursor_x,x
        sec
        sbc gap
        bcs :+
        lda #0
:       asl
        sta _view_wanted_x,y
        lda #0
        rol
        sta _view_wanted_x+1,y
        rts
.endproc

; void camera_read(void)
.proc _camera_read
        lda seat
        tax
        asl
        tay
        lda _view_x+1,y
        lsr
        lda _view_x,y
        ror
        sta camera_x
        clc
        adc #HALF_SPRITE
        sta paint_lefts,x
        lda _view_y+1,y
        lsr
        lda _view_y,y
        ror
        sta camera_y
        clc
        adc _paint_insets,x
        sta paint_tops,x
        rts
.endproc
