; See sight.h. All clobber A, X, Y, tmp1 and tmp2.

.include "screens/command/player.inc"
.include "zeropage.inc"

.export _is_in_sight, _has_been_seen, _views_in_sight, _views_watching, cell_bits
.import _seating, _view_spans
.importzp _paint_x, _paint_y, paint_lefts, paint_tops

BEYOND_VIEW = 8                 ; paces at which something still counts as watched

.rodata
; By pace: its cell's bit in a byte of fog.
cell_bits:
        .repeat 256, pace
        .byte 1 << (pace / 8 .mod 8)
        .endrepeat

.code

row   = tmp1
views = tmp2

; Out: Y = the place's byte in the first side's planes, X = its pace across.
.macro LOCATE
        lda _paint_y
        lsr
        lsr
        lsr
        sta row
        lda _paint_x
        tax
        and #$C0
        lsr
        ora row
        tay
.endmacro

; As LOCATE, in the player's side's planes.
.proc locate_for_player
        LOCATE
        lda side
        beq done
        tya
        ora #FOG_SIDE_BYTES
        tay
done:   rts
.endproc

.proc _is_in_sight
        jsr locate_for_player
        lda fog_sight,y
test:   and cell_bits,x
        ldx #0
        rts
.endproc

.proc _has_been_seen
        jsr locate_for_player
        lda fog_seen,y
        jmp _is_in_sight::test
.endproc

.proc _views_in_sight
        LOCATE
        lda _seating
        .assert SEATS_ALONE = 0, error, "SEATS_ALONE is tested as zero"
        beq second_known
        cmp #SEATS_VERSUS
        beq versus
        lda fog_sight,y
        bcs second
versus: lda fog_sight + FOG_SIDE_BYTES,y
second: and cell_bits,x
        beq second_known
        lda #1
second_known:
        sta views
        lda fog_sight,y
        and cell_bits,x
        cmp #1
        lda views
        rol
        ldx #0
        rts
.endproc

.proc _views_watching
        jsr _views_in_sight
        sta views
        ldx #MAX_VIEWS - 1
view:   lda _paint_x
        sec
        sbc paint_lefts,x
        clc
        adc #BEYOND_VIEW
        cmp #VIEW_PACES + 2 * BEYOND_VIEW
        bcs away
        lda _paint_y
        sec
        sbc paint_tops,x
        clc
        adc #BEYOND_VIEW
        lsr                             ; halved, so that the span and its margins can be compared
        sec
        sbc #BEYOND_VIEW
        bcc next
        asl
        cmp _view_spans+1
        bcc next
away:   txa
        eor #1
        sec
        adc #0                          ; the other view's bit
        and views
        sta views
next:   dex
        bpl view
        lda views
        ldx #0
        rts
.endproc
