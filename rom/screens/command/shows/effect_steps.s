; Steps effects through their frames. See effect_frames.h. All clobber A, X, Y and tmp1-tmp3.

.include "nes/sprites.inc"
.include "screens/command/player.inc"
.include "zeropage.inc"

.export _effect_start, _effect_begin, _effect_begin_anywhere, _effect_step_some, _effects_clear
.export _effect_place, _effect_leg_xs, _effect_leg_ys, _mark_place
.import _mark_tile, _mark_views, _collapse_steps
.import _effect_tiles, _effect_looks, _views_in_sight, _mark_x, _mark_y, _mark_flags, _mark_tiles
.importzp _paint_x, _paint_y

STEPS_PER_FRAME = 4
PALETTE_MASK = 3

place = tmp3

.segment "COMMAND_RAM"
frames:         .res EFFECTS    ; 0 for a free place
_effect_leg_xs: .res EFFECTS
_effect_leg_ys: .res EFFECTS
_effect_place:  .res 1
oldest:         .res 1
next_to_step:   .res 1

.segment "COMMAND_SHOWS"

; void mark_place(uint8_t mark). Clobbers A, X, Y.
.proc _mark_place
        tax
        lda _paint_x
        sta _mark_x,x
        lda _paint_y
        sta _mark_y,x
        lda _sprite_flags
        sta _mark_flags,x
        lda _mark_views
        .repeat ::MAX_VIEWS, view
        lsr
        tay
        lda #0
        bcc :+
        lda _mark_tile
:       sta _mark_tiles + view * MARKS,x
        tya
        .endrepeat
        rts
.endproc

; void effect_start(uint8_t show), void effect_begin_anywhere(uint8_t show)
_effect_start:
        ldx #0
        stx _sprite_flags
_effect_begin_anywhere:
        ldx oldest
        dex
        cpx #ANSWERS
        bpl :+
        ldx #EFFECTS - 1
:       stx oldest
        stx _effect_place
        ; falls through

; void effect_begin(uint8_t show)
.proc _effect_begin
        ldx _effect_place
        sta frames,x
        lda #0
        sta _effect_leg_xs,x
        sta _effect_leg_ys,x
        lda _sprite_flags
        sta _mark_flags,x
        lda _paint_x
        sta _mark_x,x
        lda _paint_y
        sta _mark_y,x
        ; falls through
.endproc

; In: X = an effect, with its mark's place in paint_x and paint_y too. Keeps X.
.proc show_frame
        stx place
        txa
        cpx #ANSWERS
        adc #1                          ; an answer's view
        cpx #ANSWERS
        bcc :+
        jsr _views_in_sight
        ldx place
:       sta tmp1
        ldy frames,x
        lda _effect_looks,y
        eor _mark_flags,x
        and #PALETTE_MASK
        eor _mark_flags,x
        sta _mark_flags,x
        .repeat ::MAX_VIEWS, view
        lda #0
        lsr tmp1
        bcc :+
        lda _effect_tiles,y
:       sta _mark_tiles + view * MARKS,x
        .endrepeat
        rts
.endproc

; In: X = an effect. Keeps X.
.proc finish
        lda #0
        sta frames,x
        sta _mark_tiles,x
        sta _mark_tiles + MARKS,x
        rts
.endproc

; void effects_clear(void)
.proc _effects_clear
        lda #0
        sta _collapse_steps
        ldx #EFFECTS - 1
:       jsr finish
        dex
        bpl :-
        rts
.endproc

; In: X = an effect, Y = its frame. Keeps X.
.proc advance
        iny
        lda _effect_tiles,y
        beq finish
        inc frames,x
        lda _effect_looks,y
        and #RISES | FLIES
        beq placed
        cmp #FLIES
        beq flies
        dec _mark_y,x
        jmp placed
flies:  lda _effect_leg_xs,x
        clc
        adc _mark_x,x
        sta _mark_x,x
        lda _effect_leg_ys,x
        clc
        adc _mark_y,x
        sta _mark_y,x
placed: lda _mark_x,x
        sta _paint_x
        lda _mark_y,x
        sta _paint_y
        jmp show_frame
.endproc

; void effect_step_some(void).
.proc _effect_step_some
        ldx next_to_step
effect: ldy frames,x
        beq :+
        jsr advance
:       inx
        cpx #EFFECTS
        bne :+
        ldx #0
:       txa
        and #STEPS_PER_FRAME - 1
        bne effect
        stx next_to_step
        rts
.endproc
