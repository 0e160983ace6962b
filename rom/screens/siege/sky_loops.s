; The loops of sky.c that run over the whole room.

.include "nes/sprites.inc"
.include "screens/siege/grid.inc"
.include "zeropage.inc"

.export _sky_put_rain, _sky_put_drift
.import _roofs, _sprite_put, _stage_y
.importzp _frame_clock

DROP_SPACING  = 128             ; lines between the drops of a column
DROP_HEIGHT   = 8
SPLASH_LINES  = 24              ; a drop splashes for as long as it would take to fall so far

.segment "SIEGE_SCREEN"

; Each column has two drops, whose places follow from the clock alone.
; In: sprite_flags. Clobbers A, X, Y, tmp1-tmp3. Up to 3,700 cycles, and 2,500 over level ground.
.proc _sky_put_rain
column = tmp1
floor  = tmp2                   ; the top of a drop that touches the roof
fallen = tmp3
        ldx #SIEGE_COLUMNS - 1
next:   stx column
        lda _roofs,x
        beq dry
        asl
        asl
        asl
        asl
        sbc #DROP_HEIGHT - 1            ; the carry is clear
        sta floor
        lda _frame_clock
        asl
        asl
        clc
        adc head_starts,x
        jsr put_drop
        lda fallen
        eor #DROP_SPACING
        jsr put_drop
dry:    ldx column
        dex
        bpl next
        rts

; In: A = how far it has fallen.
put_drop:
        sta fallen
        ldy #ICON_RAIN
        cmp floor
        bcc put
        sbc floor
        cmp #SPLASH_LINES
        bcs gone
        iny
        cmp #SPLASH_LINES / 2
        bcc :+
        iny
:       lda floor
put:    clc
        adc _stage_y
        sta _sprite_y
        ; Each fall takes the other half of the cell.
        ldx column
        lda head_starts,x
        lsr
        lsr
        clc
        adc _frame_clock
        asl
        asl
        eor fallen
        and #DROP_SPACING
        adc #0
        lsr
        txa
        rol
        asl
        asl
        asl
        sta _sprite_x
        tya
        jmp _sprite_put
gone:   rts
.endproc

head_starts: .byte 0, 76, 28, 108, 52, 12, 92, 40, 120, 64, 20, 100, 44, 4, 84, 56

; Petals, leaves or sparks cross the open sky on a slant. Like the rain's, their places follow from
; the clock: each goes half way down the room in one turn of it, and the next takes over from there.
; In: A = their icon; sprite_flags, in which SPRITE_FLIP_Y makes them rise.
; Clobbers A, X, Y, tmp1-tmp3. Up to 1,200 cycles.
.proc _sky_put_drift
icon   = tmp1
flake  = tmp2
fallen = tmp3
        sta icon
        ldx #2 * DRIFT_PATHS - 1
next:   stx flake
        txa
        lsr
        tax
        lda _frame_clock
        ror
        adc head_starts,x               ; the carry, a half pixel, rounds up
        bit _sprite_flags
        bpl :+
        eor #$FF
:       sta fallen
        lsr
        lsr
        and #SWAY_STEPS - 1
        tay
        lda fallen
        lsr
        clc
        adc sway,y
        adc drift_starts,x
        sta _sprite_x
        adc #DROP_HEIGHT / 2
        bcs gone
        .repeat 4
        lsr
        .endrepeat
        tax
        lda fallen
        adc #DROP_HEIGHT
        bcs gone
        .repeat 4
        lsr
        .endrepeat
        cmp _roofs,x
        bcs gone
        lda fallen
        adc _stage_y
        sta _sprite_y
        lda icon
        jsr _sprite_put
gone:   ldx flake
        dex
        bpl next
        rts
.endproc

drift_starts: .byte 0, 136, 72, 200
DRIFT_PATHS = * - drift_starts
sway:         .byte 0, 1, 3, 4, 4, 3, 1, 0
SWAY_STEPS = * - sway
