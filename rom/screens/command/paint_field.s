; Fills OAM with the units, their badges and the marks. See paint.h. Y is the offset of the next
; free sprite throughout.

.include "screens/command/paint_parts.inc"

.export _paint_field, _mark_tile, _mark_views, _mark_x, _mark_y, _mark_flags, _mark_tiles
.import _unit_looks, unit_tiles, _hurt_below, _seating, _refresh_unit_looks, _slices_owed
.import _outcome, measure_arrears
.importzp _band_line

QUARTERS = 4
BATCH = 8                       ; sprites hidden at a time
BADGES = 8                      ; kept waiting at once
BADGE_HEIGHT = 5                ; pixels above its unit

.zeropage
badge_count: .res 1

.segment "COMMAND_RAM"
_mark_tile:    .res 1
_mark_views:   .res 1
turn:          .res 1
first_quarter: .res 1
badge_units:   .res BADGES
badge_sprites: .res BADGES
_mark_x:       .res MARKS
_mark_y:       .res MARKS
_mark_flags:   .res MARKS
_mark_tiles:   .res MAX_VIEWS * MARKS

.segment "COMMAND_SCREEN"

; When half the units fit, each half has every other frame.
quarter_order: .byte 0, 2, 1, 3, 4, 6, 5, 7
within_batch:  .byte BATCH * OAM_ENTRY - 1

; Writes a sprite's place, or goes to `outside`. Leaves the carry clear.
.macro PLACE view, xs, ys, outside
        lda ys,x
        sec
        sbc paint_tops + view
        cmp _paint_heights + view
        bcs outside
        asl
        adc _paint_origins + view
        sta _oam+OAM_Y,y
        lda xs,x
        sec
        sbc paint_lefts + view
        cmp #PACES_ACROSS
        bcs outside
        asl
        sta _oam+OAM_X,y
.endmacro

; Those below return with the carry set once OAM is full.

; In: X = the quarter. Unrolled: 23 cycles for a unit above or below the view, 72 for one in it.
.macro PAINT_SIDE view, owner
        lda _band_line
        cmp #VIEW_LAST_LINE
        bcc :+
        clc
        rts
:
        .repeat ::UNITS_PER_SIDE / ::QUARTERS, step
        .scope
unit = owner * UNITS_PER_SIDE + step * QUARTERS
        lda _unit_looks + view * MAX_UNITS + unit,x
        bmi next
        sta _oam+OAM_FLAGS,y
        PLACE view, piece_x + unit, piece_y + unit, next
        lda unit_tiles + unit,x
        bpl plain
        lda #unit
        jsr note_badge
plain:  sta _oam+OAM_TILE,y
        tya
        adc #OAM_ENTRY
        tay
        bcc next
        rts
next:
        .endscope
        .endrepeat
        clc
        rts
.endmacro

.macro PAINT_MARKS view, first, last
        .local mark, next, done
        ldx #last - first
mark:   lda _mark_tiles + view * MARKS + first,x
        beq next
        sta _oam+OAM_TILE,y
        PLACE view, _mark_x + first, _mark_y + first, next
        lda _mark_flags + first,x
        sta _oam+OAM_FLAGS,y
        tya
        adc #OAM_ENTRY
        tay
        bcs done
next:   dex
        bpl mark
        clc
done:   rts
.endmacro

quarter = tmp1

; In: A + quarter = a unit whose sprite is at Y. Out: A = its tile, carry clear. Keeps X and Y.
.proc note_badge
        ora quarter
        ldx badge_count
        sta badge_units,x
        cpx #BADGES - 1
        bcs full
        inc badge_count
full:   pha
        tya
        sta badge_sprites,x
        pla
        tax
        lda unit_tiles,x
        and #$7F
        ldx quarter
        clc
        rts
.endproc

; In a crowd too thick even for a quarter, the sides take turns to be left out.
.macro PAINT_QUARTER view
        .local first_side, second_side, second_leads, done
        lda turn
        and #QUARTERS
        bne second_leads
        jsr first_side
        bcs done
        jmp second_side
second_leads:
        jsr second_side
        bcc first_side
done:   rts
first_side:
        PAINT_SIDE view, 0
second_side:
        PAINT_SIDE view, 1
.endmacro

.proc second_view_quarter
        PAINT_QUARTER 1
.endproc

; In: A = its place in this frame's order.
paint_later_quarter:
        eor first_quarter
        ; falls through

; In: A = the quarter.
.proc paint_quarter
        sta quarter
        tax
        lda _seating
        .assert SEATS_ALONE = 0, error, "SEATS_ALONE is tested as zero"
        beq first_view
        jsr second_view_quarter
        bcc first_view
        rts
first_view:
        PAINT_QUARTER 0
.endproc

.proc second_view_marks
        PAINT_MARKS 1, ANSWERS, MARKS - 1
.endproc

.proc paint_marks
        lda _seating
        beq first_view
        jsr second_view_marks
        bcc first_view
        rts
first_view:
        PAINT_MARKS 0, ANSWERS, MARKS - 1
.endproc

.proc paint_answers
        jsr second_view
        PAINT_MARKS 0, 0, 0
second_view:
        PAINT_MARKS 1, 1, 1
.endproc

; In: X = a unit. Out: its badge's tile and flags at Y. A load comes first, then sickness.
.proc choose_badge
health = tmp2
        lda piece_kind,x
        cmp #UNIT_CENTIPEDE
        beq unladen
        lda unit_flags,x
        and #UNIT_HAS_GOLD | UNIT_HAS_WOOD
        beq unladen
        cmp #UNIT_HAS_GOLD
        beq gold
        lda #TILE_WOOD
        bne green
gold:   lda #TILE_GOLD
red:    sta _oam+OAM_TILE,y
        lda #PAINT_RED
        sta _oam+OAM_FLAGS,y
        rts
unladen:
        lda unit_plague,x
        cmp #PLAGUE_IMMUNE_BEATS + 1
        lda #TILE_SICK
        bcs green
        lda piece_health,x
        sta health
        lda piece_kind,x
        tax
        lda _hurt_below,x               ; three quarters, so its half is about the last third
        lsr
        cmp health
        lda #TILE_HEALTH
        bcs red
        lda _hurt_below,x
        lsr
        lsr
        adc health
        cmp _hurt_below,x
        lda #TILE_HEALTH + 1
        adc #0
green:  sta _oam+OAM_TILE,y
        lda #PAINT_GREEN
        sta _oam+OAM_FLAGS,y
        rts
.endproc

.proc paint_badges
        lda #SLICES_OVERDUE - 1         ; they give way long before their units do
        cmp _slices_owed
        bcc done
badge:  clc
        ldx badge_count
        beq done
        dec badge_count
        lda badge_sprites-1,x
        tax
        lda _oam+OAM_Y,x
        sbc #BADGE_HEIGHT - 1
        cmp #MARGIN_LINES - 1
        bcc badge
        sta _oam+OAM_Y,y
        lda _oam+OAM_X,x
        sta _oam+OAM_X,y
        ldx badge_count
        lda badge_units,x
        tax
        jsr choose_badge
        tya
        clc
        adc #OAM_ENTRY
        tay
        bcc badge
done:   rts
.endproc

.proc paint_waiting
        .assert (MAX_UNITS / QUARTERS + 2) * MAX_VIEWS * OAM_ENTRY <= WAITING, error, "they overlap"
        ldx #WAITING
        bne test
sprite: .repeat ::OAM_ENTRY
        lda _oam,x
        sta _oam,y
        inx
        iny
        .endrepeat
test:   cpx next_sprite
        bne sprite
        rts
.endproc

; void paint_field(void). Clobbers A, X, Y, tmp1-tmp4, ptr1, ptr2.
.proc _paint_field
arrears = tmp3
        inc turn
        lda turn
        and #2 * QUARTERS - 1
        tax
        lda quarter_order,x
        pha
        and #QUARTERS - 1
        sta first_quarter
        pla
        ldx _band_line
        cpx #VIEW_LATE_LINE
        bcs :+
        jsr _refresh_unit_looks
:       jsr measure_arrears
        sta arrears
        ldy #0
        sty badge_count
        ldy #MAX_VIEWS * OAM_ENTRY
        jsr paint_answers
        lda _outcome                    ; the banner must not lose a letter to a crowd
        beq :+
        jsr paint_waiting
        lda #WAITING
        sta next_sprite
:       lda first_quarter
        jsr paint_quarter
        jsr paint_waiting
        lda _band_line                  ; a frame that is running late has time only for units
        cmp #VIEW_LATE_LINE
        bcs others
        lda arrears
        cmp #SLICES_TO_THIN_AGAIN + 1
        bcc marks
        lda turn
        lsr
        bcs hide_rest
marks:  jsr paint_marks
        bcs full
        jsr paint_badges
        bcs full
others:
        .repeat ::QUARTERS - 1, later
    .if later = 0
        lda arrears
        cmp #SLICES_TO_THIN_AGAIN + 1
        bcs badges
    .elseif later = 1
        lda arrears
        bne badges
    .endif
        lda #later + 1
        jsr paint_later_quarter
        bcs full
        .endrepeat
badges: lda _band_line
        cmp #VIEW_LATE_LINE
        bcs hide_rest
        jsr paint_badges
        bcs full
hide_rest:
        jmp hide_spare
full:   rts
.endproc

; Hides the sprites from Y on.
.proc hide_spare
        ldx #HIDDEN
        tya
        clc
hide_one:
        tay
        txa
        sta _oam+OAM_Y,y
        tya
        adc #OAM_ENTRY
        bcs done
        bit within_batch
        bne hide_one
hide_batch:
        tay
        txa
        .repeat ::BATCH, sprite
        sta _oam+OAM_Y + sprite * OAM_ENTRY,y
        .endrepeat
        tya
        adc #BATCH * OAM_ENTRY
        bcc hide_batch
done:   rts
.endproc
