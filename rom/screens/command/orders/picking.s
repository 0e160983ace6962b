; See picking.h. All clobber A, X, Y and cc65's temporaries.

.include "screens/command/player.inc"
.include "zeropage.inc"

.export _unit_near, _pick_within, _count_picked, _list_picked
.import _unit_looks, _paint_right, _paint_bottom
.importzp _paint_x, _paint_y

PALETTE_MASK = 3

looks = ptr1                    ; the player's, by unit
first = ptr2                    ; of the side's units

.segment "COMMAND_ORDERS"

kind_bits: .byte $01, $02, $04, $08, $10, $20, $40, $80

; Out: looks, first, Y = the side's last unit.
.proc begin
        lda #<_unit_looks
        ldx #>_unit_looks
        ldy seat
        beq :+
        lda #<(_unit_looks + MAX_UNITS)
        ldx #>(_unit_looks + MAX_UNITS)
:       sta looks
        stx looks+1
        lda side
        beq :+
        lda #UNITS_PER_SIDE
:       sta first
        ora #UNITS_PER_SIDE - 1
        tay
        rts
.endproc

.macro NEXT_UNIT again
        dey
        cpy first
        bpl again
.endmacro

; uint8_t pick_within(uint8_t kind_bits). About 1,500 cycles.
.proc _pick_within
wanted = tmp1
taken  = tmp2
        sta wanted
        jsr begin
        lda #0
        sta picked_count
        sta picked_kinds
        lda #NO_PIECE
        sta taken
unit:   ldx piece_kind,y
        lda kind_bits,x
        and wanted
        beq left_out
        lda piece_x,y
        cmp _paint_x
        bcc left_out
        lda _paint_right
        cmp piece_x,y
        bcc left_out
        lda piece_y,y
        cmp _paint_y
        bcc left_out
        lda _paint_bottom
        cmp piece_y,y
        bcc left_out
        lda unit_job,y
        cmp #JOB_RIDE
        beq left_out
        sty taken
        inc picked_count
        lda kind_bits,x
        ora picked_kinds
        sta picked_kinds
        lda (looks),y
        and #<~PALETTE_MASK
        ora #PAINT_SELECTED
        bne store
left_out:
        lda (looks),y
        and #<~PALETTE_MASK
        ora side
store:  sta (looks),y
        NEXT_UNIT unit
        lda taken
        ldx #0
        rts
.endproc

; void count_picked(void)
.proc _count_picked
        jsr begin
        lda #0
        sta picked_count
        sta picked_kinds
unit:   lda (looks),y
        and #PAINT_SELECTED
        beq next
        ldx piece_kind,y
        beq next
        inc picked_count
        lda kind_bits,x
        ora picked_kinds
        sta picked_kinds
next:   NEXT_UNIT unit
        rts
.endproc

; void list_picked(void)
.proc _list_picked
        jsr begin
        ldx #0
unit:   lda (looks),y
        and #PAINT_SELECTED
        beq next
        tya
        sta order_units,x
        inx
next:   NEXT_UNIT unit
        stx order_unit_count
        rts
.endproc

; uint8_t unit_near(uint8_t reach). About 1,100 cycles.
.proc _unit_near
reach = tmp1                    ; shrinks to the best distance so far
width = tmp2
edge  = tmp3                    ; the x just too far to the left
gap   = tmp4
        sta reach
        asl
        sta width
        jsr begin
        lda _paint_x
        sec
        sbc reach
        sta edge
        ldx #NO_PIECE
        ldy #MAX_UNITS
skip:   sec
skip_with_carry:
        dey
        bmi done
        lda piece_x,y
        sbc edge
        cmp width
        bcs skip_with_carry
        lda (looks),y
        bmi skip
        lda piece_kind,y
        beq skip
        lda piece_x,y
        sec
        sbc _paint_x
        jsr magnitude
        sta gap
        lda piece_y,y
        sec
        sbc _paint_y
        jsr magnitude
        cmp gap
        bcs :+
        lda gap
:       cmp reach
        bcs skip
        sta reach
        tya
        tax
        bpl skip
done:   txa
        ldx #0
        rts

; In: A and carry from a subtraction. Out: A without its sign.
magnitude:
        bcs :+
        eor #$FF
        adc #1
:       rts
.endproc
