; Lifts the fog from some strips of a row of cells: with their hem and their palettes, or not at all.

.include "screens/command/view_strip.inc"

.export lift_fog
.exportzp lifted, strips_fewer
.import draw_strips, queue_attributes, _ring_hem_fog
.importzp _vram_room, _band_line, room_before

FOG_GRACE_FRAMES = 60
PALETTES_QUEUE_BYTES = VEILED_AT_ONCE * ATTRIBUTE_QUEUE_BYTES
.assert PALETTES_QUEUE_BYTES >= HEM_QUEUE_BYTES, error, "a hem that lacked room would go unnoticed"

; Only Frontier's strips clobber these, and it has no black.
strips       = ptr1
row          = ptr1 + 1
old_room     = ptr2
old_veiled   = ptr2 + 1
old_untinted = ptr3

.zeropage
lifted:       .res 1            ; the strips in which this ring_refresh has lifted fog
strips_fewer: .res 1            ; 1 if the next fog to lift needs time to spare

.segment "COMMAND_SCREEN"

; In: A = the strips, X = _strip_nametable_row = an even row, _strip_cell_y.
; Out: X = that row, and C set if the strips were taken back. Clobbers what C may.
.proc lift_fog
        sta strips
        sta strips_due
        stx row
        lda _vram_room
        sta old_room
        lda veiled,x
        sta old_veiled
        lda untinted,x                  ; palettes cannot be taken back, so they go last
        sta old_untinted
        lda #0
        sta untinted,x
        jsr draw_strips
        lda _band_line
        cmp #VIEW_MIDDLE_LINE
        bcs take_back

        lda strips
        sta strips_due
        ora lifted
        sta lifted
        inc _strip_nametable_row
        jsr draw_strips
        lda _band_line
        cmp #VIEW_MIDDLE_LINE
        bcc keep                        ; the frame goes on, and hems where it stops

        jsr _ring_hem_fog
        lda _band_line
        cmp #VIEW_LATE_LINE
        bcs take_back
        lda _vram_room
        cmp #PALETTES_QUEUE_BYTES
        bcc take_back
        jsr keep
        lda _vram_room
        sta room_before                 ; or it would be hemmed again
        rts

take_back:
        lda old_room
        sta _vram_room
        ldx row
        stx _strip_nametable_row
        .repeat 2, half
        lda strips
        ora undrawn + half,x
        sta undrawn + half,x
        .endrepeat
        lda old_veiled
        sta veiled,x
        lda old_untinted
        sta untinted,x
        lda #1
        sta strips_fewer
        sec
        rts

keep:   lsr strips_fewer
        lda #FOG_GRACE_FRAMES
        sta fog_grace
        ldx row
        stx _strip_nametable_row
        lda holds,x
        sta _strip_cell_y
        lda old_untinted
        sta untinted,x
        and strips
        beq done
        sta strips_due
        jsr point_at_own_row
tint:   jsr find_strip
        jsr queue_attributes
        STRIP_DONE
        bne tint
done:   ldx row
        clc
        rts
.endproc
