; Moves and draws the particles. particles.h describes the calls; each clobbers A, X, Y and tmp1-4.

.include "nes/sprites.inc"
.include "screens/siege/particles.inc"
.include "zeropage.inc"

.export _particles_clear, _particles_one, _particles_pair, _particles_four
.export _particles_draw_large, _particles_draw_small, _particle_x, _particle_y
.import _phase_picture, _phase_ink, _phase_frames, _phase_motion, _sprite_put, _sprite_put_block
.importzp _scroll_y

; Large ones are four sprites each. A cross of them has places of its own, one to a heading.
SMALL_PLACES = 8
FIRST_LONE   = SMALL_PLACES + 4
LONE_PLACES  = 2
PLACES       = FIRST_LONE + LONE_PLACES

LEFTMOST  = PARTICLE_MARGIN
RIGHTMOST = 256 - 16 + PARTICLE_MARGIN
LOWEST    = 240 - 8
FINAL_FALL = 3                  ; pixels a frame as a toss ends
LIFTING_FRAMES = 8              ; the first, in which a material only rises
SPRINGING_FRAMES = 4            ; the very last, in which it enters the bar
HOMING_FRAMES = 12              ; the last, in which a material closes on its counter

.segment "SIEGE_RAM"
_particle_x: .res 1
_particle_y: .res 1
phases:      .res PLACES
lives:       .res PLACES        ; frames left in the phase, or 0 in an empty place
headings:    .res PLACES
xs:          .res PLACES        ; on screen
ys:          .res PLACES
last_small:  .res 1
last_lone:   .res 1

.segment "SIEGE_SCREEN"

.proc _particles_clear
        lda #0
        ldx #PLACES
next:   sta lives - 1,x
        dex
        bne next
        rts
.endproc

heading     = tmp1
end_heading = tmp2

; About 100 cycles a particle.
_particles_one:
        ldx #HEADING_UP
        ldy #HEADING_LEFT
        bne launch
_particles_pair:
        ldx #HEADING_LEFT
        ldy #HEADING_FIRST_DIAGONAL
        bne launch
_particles_four:
        ldx #HEADING_FIRST_DIAGONAL
        ldy #HEADINGS
.proc launch
        stx heading
        sty end_heading
        tay
next:   cpy #PARTICLE_FIRST_LARGE
        bcs large
        inc last_small
        lda last_small
        and #SMALL_PLACES - 1
        bpl placed
large:  lda heading
        sbc #HEADING_FIRST_DIAGONAL
        bcc lone
        ora #SMALL_PLACES
        bne placed
lone:   inc last_lone
        lda last_lone
        and #LONE_PLACES - 1
        ora #FIRST_LONE
placed: tax
        tya
        sta phases,x
        lda _phase_frames,y
        sta lives,x
        lda _particle_x
        sta xs,x
        lda _particle_y
        clc
        adc #STAGE_TOP
        sta ys,x
        lda heading
        sta headings,x
        inc heading
        lda heading
        cmp end_heading
        bne next
        rts
.endproc

; About 170 cycles for a small particle and 400 for a large one.
_particles_draw_large:
        ldx #PLACES - 1
        bne draw_down_from
_particles_draw_small:
        ldx #SMALL_PLACES - 1
.proc draw_down_from
next:   lda lives,x
        beq done
        ldy phases,x
        dec lives,x
        bne live
        jsr next_phase
        beq done
live:   jsr move
        txa
        pha
        jsr put
        pla
        tax
done:   txa
        dex
        and #SMALL_PLACES - 1           ; each size begins at a multiple of that
        bne next
        rts
.endproc

; In: X = place, Y = its phase. Out: Y = the next phase, or Z set if there is none.
.proc next_phase
        cpy #SIEGE_MATERIALS
        bcs :+
        ldy #PARTICLE_GLINT
        bne begin
:       cpy #PARTICLE_FELLED
        bcc :+
        ldy #PARTICLE_SMOKE
        bne begin
:       lda _phase_ink,y
        and #AND_NEXT
        beq done
        iny
begin:  tya
        sta phases,x
        lda _phase_frames,y
        sta lives,x
done:   rts
.endproc

; In: X = place, Y = its phase. Clobbers A, Y.
.proc move
        lda _phase_motion,y
        beq done
        cmp #MOTION_FLY
        bcc drift
        beq fly
        cmp #MOTION_TOSS
        bne fly_home
        ldy headings,x
        lda lives,x
        clc
        adc toss_lift,y
        lsr
        lsr
        eor #$FF
        sec
        adc #FINAL_FALL
        clc
        adc ys,x
        sta ys,x
        cpy #HEADINGS - 2
        bcs fly                         ; the lower two of a cross go wide
drift:  lda lives,x
        lsr
        bcs done
fly:    ldy headings,x
        lda ys,x
        clc
        adc heading_y,y
        sta ys,x
        lda xs,x
        clc
        adc heading_x,y
        sta xs,x
done:   rts
.endproc

; It gathers speed upwards before it crosses, which bends its path into an arc. It keeps under the
; bar's words until it is below its counter, and then springs up. As for `move`.
.proc fly_home
speed = tmp1                    ; the most it may climb, negative
        lda lives,x
        cmp #SPRINGING_FRAMES + 1
        bcs climb
        asl
        asl
        adc #STAGE_TOP - 4 * (SPRINGING_FRAMES + 1)
        bne climbed
climb:  sbc #FLIGHT_FRAMES
        cmp #$80
        ror
        sta speed
        lda #STAGE_TOP
        sec
        sbc ys,x
        jsr quarter
        bpl :+
        cmp speed
        bcs :+
        lda speed
:       clc
        adc ys,x
climbed:
        sta ys,x
        lda lives,x
        cmp #FLIGHT_FRAMES - LIFTING_FRAMES
        bcs done
        lda counter_x,y
        sec
        sbc xs,x
        jsr quarter
        ldy lives,x
        cpy #HOMING_FRAMES
        bcc cross
        .repeat 2
        cmp #$80
        ror
        .endrepeat
cross:  clc
        adc xs,x
        sta xs,x
done:   rts

        ; In: A and C = a difference just taken. Out: A = a quarter of it, signed.
quarter:
        ror
        eor #$80
        cmp #$80
        ror
        rts
.endproc

; In: X = place. Stops a particle at the screen's sides, and ends one that has left it.
; Only materials enter the bar: it hides other small particles, and holds large ones down.
.proc put
        lda xs,x
        cmp #LEFTMOST
        bcs :+
        lda #LEFTMOST
:       cmp #RIGHTMOST
        bcc :+
        lda #RIGHTMOST
:       sta xs,x
        sta _sprite_x
        lda ys,x
        sta _sprite_y
        cmp #LOWEST
        bcs gone
        ldy sprites_left
        beq done
        ldy phases,x
        cpy #PARTICLE_GLINT + 1
        bcs in_room
        cmp #STAGE_TOP - 8
        bcs in_sight
        lda #BAR_COUNTER_Y              ; over the bar's middle row, which has eight sprites
        sec
        sbc _scroll_y
        bne held
in_room:
        cmp #STAGE_TOP + PARTICLE_MARGIN
        bcs in_sight
        cpy #PARTICLE_FIRST_LARGE
        bcs :+
        cmp #STAGE_TOP
        bcs in_sight
        rts
:       lda #STAGE_TOP + PARTICLE_MARGIN
held:   sta _sprite_y
in_sight:
        lda _phase_ink,y
        and #<~AND_NEXT
        sta _sprite_flags
        cpy #PARTICLE_FIRST_LARGE
        bcs large
        lda _phase_picture,y
        jmp _sprite_put
large:  lda _sprite_x
        sbc #PARTICLE_MARGIN
        sta _sprite_x
        lda _sprite_y
        sbc #PARTICLE_MARGIN
        sta _sprite_y
        lda _phase_picture,y
        jmp _sprite_put_block
gone:   lda #0
        sta lives,x
done:   rts
.endproc

heading_x: .lobytes  0, -1, 1, -1,  1, -1, 1
heading_y: .lobytes -1,  0, 0, -1, -1,  1, 1
toss_lift: .lobytes  0,  2, 0,  1, -1,  4, 6 ; uneven, so that chips do not fly in formation
counter_x:
        .repeat SIEGE_MATERIALS, material
        .byte BAR_COUNTER_X + material * BAR_COUNTER_PITCH
        .endrepeat
