; Moves a view, only ever onto what is drawn or will be in the same vertical blank, and turns the
; views' places into bands.

.include "screens/command/view_parts.inc"
.include "zeropage.inc"

.export _view_follow, _view_moved, _view_arrange_bands, _view_five_strips_from
.export _view_x, _view_y, _view_wanted_x, _view_wanted_y, _view_furthest_x, _view_furthest_y
.exportzp _view_nearest
.import _view_count, _view_height, _view_top
.import _ring_bring_row, _ring_refresh, ring_row_of, _bands_begin, _band_add
.importzp _ring_view, _ring_strip_turn, _band_kind, _band_x, _band_y

.zeropage
_view_nearest: .res 1

.segment "MATCH_RAM"
; Each y follows its x, so that one routine serves both axes.
Y_AXIS = 2 * MAX_VIEWS
_view_x:          .res Y_AXIS
_view_y:          .res Y_AXIS
_view_wanted_x:   .res Y_AXIS
_view_wanted_y:   .res Y_AXIS
_view_furthest_x: .res Y_AXIS
_view_furthest_y: .res Y_AXIS

axis:       .res 1              ; index of the place being moved
stop:       .res 2              ; where it is going
new_strips: .res 1
_view_moved: .res 1

.segment "COMMAND_SCREEN"

_view_five_strips_from: .byte $1F, $3E, $7C, $F8, $F0

; void view_follow(uint8_t view). 180 cycles at rest.
.proc _view_follow
        sta _ring_view
        asl
        jsr next_stop
        bcc up_or_down
        lda stop
        asl
        sta new_strips
        lda stop+1
        rol
        asl new_strips
        rol
        tax
        lda _view_five_strips_from,x
        sta new_strips
        ldx _ring_view
        eor strips_shown,x
        and new_strips
        jsr _ring_refresh
        beq up_or_down
        ldx _ring_view
        lda new_strips
        sta strips_shown,x
        jsr arrive

up_or_down:
        lda _ring_view
        asl
        ora #Y_AXIS
        jsr next_stop
        bcc done
        lda #0
        iny
        beq :+                          ; going up, the leading line is the first
        ldx _view_height
        dex
        txa
:       clc
        adc stop
        tay
        lda stop+1
        adc #0
        jsr tile_row
        jsr _ring_bring_row
        beq done
        jsr arrive
done:   rts
.endproc

; In: A = an index into _view_x. Out: C set if that place should move; then axis, stop, and
; Y = $FF if it goes back, else 0. Clobbers A, X, tmp1.
.proc next_stop
step = tmp1
        sta axis
        tax
        ldy _view_wanted_x+1,x
        bmi nearest
        bne :+
        lda _view_wanted_x,x
        cmp _view_nearest
        bcs :+
nearest:
        lda _view_nearest
        ldy #0
        beq on_map
:       lda _view_wanted_x,x
        cmp _view_furthest_x,x
        tya
        sbc _view_furthest_x+1,x
        lda _view_wanted_x,x
        bcc on_map
        lda _view_furthest_x,x
        ldy _view_furthest_x+1,x
on_map: sec
        sbc _view_x,x
        sta step
        tya
        sbc _view_x+1,x
        bmi back
        ldy #0
        cmp #0
        bne :+
        lda step
        beq still
        cmp #FASTEST_SCROLL
        bcc add
:       lda #FASTEST_SCROLL
        bne add
back:   ldy #$FF
        cmp #$FF
        bne :+
        lda step
        cmp #<-FASTEST_SCROLL
        bcs add
:       lda #<-FASTEST_SCROLL
add:    clc
        adc _view_x,x
        sta stop
        tya
        adc _view_x+1,x
        sta stop+1
        sec
        rts
still:  clc
        rts
.endproc

; In: axis, stop. Clobbers A, X.
.proc arrive
        ldx axis
        lda stop
        sta _view_x,x
        lda stop+1
        sta _view_x+1,x
        inc _view_moved
        rts
.endproc

; In: AY = a line of the map. Out: A = its row of tiles.
.proc tile_row
        lsr
        tya
        ror
        lsr
        lsr
        rts
.endproc

; void view_arrange_bands(void). 1,500 cycles for one view, 1,900 for two.
.proc _view_arrange_bands
        jsr _bands_begin
        lda _view_count
        lsr
        bne two_views
        ldx #0
        lda #MARGIN_LINES
        jsr add_bar
        lda #0
        beq last_view
two_views:
        lda #0
        jsr add_view
        ldx #0
        lda #MARGIN_LINES + PICTURE_LINES / 2
        jsr add_bar
        lda #1
last_view:
        jsr add_view
        ldx #1
        .assert LAST_BAR_LINE = VIEW_LAST_LINE, error, "the clock has lost a line"
        lda #LAST_BAR_LINE
        jsr add_bar
        lda #BAND_MARGIN
        sta _band_kind
        lda #LAST_BAR_LINE + BAR_LINES
        jmp _band_add
.endproc

; In: X = bar, A = its first line. Clobbers A, X, Y.
.proc add_bar
        stx _band_x+1
        ldx #0
        stx _band_x
        ldx #VIEW_BAR_ROW * 8
        stx _band_y
        ldx #BAND_BAR
        stx _band_kind
        jmp _band_add
.endproc

; In: Y = a band's first line, A = its end. Out: A = `mark`, if that lies between them.
.macro STOP_AT mark
        cpy #mark
        bcs :+
        cmp #mark
        bcc :+
        lda #mark
:
.endmacro

; Adds a band at the view's top, where it runs off the end of its ring, and at the clock's lines.
; In: A = view. Clobbers A, X, Y, tmp1-tmp4.
.proc add_view
fine_y   = tmp1
line     = tmp2
bottom   = tmp3
ring_end = tmp4
        sta _ring_view
        asl
        tax
        lda #BAND_WORLD
        sta _band_kind
        lda _ring_strip_turn            ; always an even number of strips
        lsr
        lsr
        tay
        lda #0
        ror
        adc _view_x,x
        sta _band_x
        tya
        adc _view_x+1,x
        sta _band_x+1
        ldy _view_y,x
        tya
        and #7
        sta fine_y
        lda _view_y+1,x
        jsr tile_row
        jsr ring_row_of
        txa
        jsr times_8
        ora fine_y
        sta _band_y
        ldx _ring_view
        lda _view_top,x
        sta line
        clc
        adc _view_height
        sta bottom

band:   lda line
        jsr _band_add
        ldx _ring_view
        lda end_row,x
        jsr times_8
        sta ring_end
        sec
        sbc _band_y
        clc
        adc line
        bcc :+
        lda #$FF
:       ldy line                        ; A = the line at which the ring wraps
        STOP_AT VIEW_MIDDLE_LINE
        STOP_AT VIEW_LATE_LINE
        cmp bottom
        bcs done
        tay
        sec
        sbc line
        sty line
        clc
        adc _band_y
        cmp ring_end
        bne :+
        lda first_row,x
        jsr times_8
:       sta _band_y
        jmp band
done:   rts
.endproc

.proc times_8
        asl
        asl
        asl
        rts
.endproc
