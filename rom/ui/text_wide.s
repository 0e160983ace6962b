; Draws the proportional font, a column of pixels at a time.

.include "nes/hardware.inc"
.include "nes/vram.inc"
.include "ui/text.inc"

CONDENSED = $FF                 ; as `character`: the phrase is drawn narrow, as it does not fit
COLUMN_PIXELS = 4
ZERO_FLAG = $02

; Where the last tile left off, so that the next need not measure the phrase again.
.bss
line:        .res 2
wide_column: .res 1             ; of the next tile, or NOWHERE
_text_is_hurried: .res 1
.export _text_is_hurried
.zeropage
character:   .res 1             ; the column of the character that it begins in
drawn:       .res 1             ; pixels of that glyph; below zero, blank ones still to come
end:         .res 1             ; of the phrase
.exportzp wide_character := character, wide_drawn := drawn, wide_end := end

.rodata
wide_starts:  .incbin "chr/fonts/wide.columns", 1, GLYPHS + 1

.segment "WIDE_TEXT"
early_glyphs: .incbin "chr/fonts/wide.columns", 0, 1
glyphs:       .incbin "chr/fonts/wide.columns", GLYPHS + 2

; In: Y = column. Out: X = its character. Clobbers A.
.macro LOAD_CHARACTER
        lda (text_characters),y
        and #<~UNSENT
        tax
.endmacro

; In: Y = a tile's first column. Out: Z = whether the last tile left off there. Clobbers A, X, Y.
.proc test_place
        cpy wide_column
        bne done
        lda _text_line
        cmp line
        bne done
        lda _text_line+1
        cmp line+1
        bne done
        cpy end
        bcc placed
        iny
        LOAD_CHARACTER
        cpx #' '
        bne done
        dey
        LOAD_CHARACTER
        cpx #' '
done:   rts
placed: lda #0
        rts
.endproc

.ifndef BOARD_UNROM
; uint8_t text_is_measured(void)
.export _text_is_measured
.proc _text_is_measured
        ldy #TextLine::first_unsent
        lda (_text_line),y
        tay
        jsr test_place
        php
        pla
        and #ZERO_FLAG
        ldx #0
        rts
.endproc
.endif

; Either draws the tile at send_column (1,150 cycles) or gets ready to (up to 7,000).
.proc wide_step
        ldy send_column
        jsr test_place
        bne find_place

        inc wide_column
        inc wide_column
        lda character
        cmp end
        bcs narrow                      ; condensed, or only spaces are left
        jmp draw_wide
narrow: cmp #CONDENSED
        beq :+
        dec send_effort
        jsr open_tile
        ldy #GLYPH_ROWS
        lda #0
blank:  sta _vram_queue,x
        inx
        dey
        bne blank
        rts
:       jmp draw_narrow
.endproc

; Measures the phrase that the tile at send_column belongs to, and finds the tile's first pixel.
.proc find_place
width = tmp3
room  = tmp4
        lda _text_line
        sta line
        lda _text_line+1
        sta line+1
        ldy send_column
        sty wide_column
        iny
        jsr phrase_start
        sty character
        jsr phrase_end
        sty end

        ; A phrase may reach the end of the line, or the column before the next phrase.
        jsr next_phrase
        tya
        sbc character
        asl
        asl
        sta room
        inc room                        ; for the gap after the last glyph

        lda end
        sec
        sbc character
        lsr
        lsr
        lsr
        eor #$FF
        sec
        adc send_effort
        sta send_effort

        jsr mind_deadline
        lda #0
        ldy character
        bpl test
measure:
        sta width
        LOAD_CHARACTER
        ADD_WIDE_GLYPH width
        bcs condense
        iny
test:   cpy end
        bcc measure
        cmp room
        beq fits
        bcs condense

fits:   jsr mind_deadline
        lda send_column
        sec
        sbc character
        asl
        asl
        sta drawn
        bcs done                        ; the phrase starts in the tile's second column
        ldy character
pass:   cpy end
        bcs passed
        LOAD_CHARACTER
        WIDE_GLYPH_WIDTH
        eor #$FF
        clc
        adc drawn
        bcc passed
        sta drawn
        iny
        bne pass

condense:
        ldy #CONDENSED
passed: sty character
done:   rts
.endproc

.proc draw_wide
glyph  = ptr1
rows   = ptr2                   ; and the two pointers that follow it
width  = tmp3
pixels = tmp4                   ; left to draw
        dec send_effort
        dec send_effort
        jsr open_tile
        txa
        pha
        lda #2 * COLUMN_PIXELS
        sta pixels

next_glyph:
        lda #0                          ; past the phrase there are only gaps
        ldy character
        cpy end
        bcs :++
        LOAD_CHARACTER
        ldy #>glyphs
        sec
        sbc #FIRST_GLYPH
        cmp early_glyphs
        bcc :+
        iny
        clc
:       lda wide_starts - FIRST_GLYPH,x
        adc #<glyphs
        sta glyph
        tya
        adc #0
        sta glyph+1
        WIDE_GLYPH_WIDTH
:       sta width
        ldy drawn
        ldx pixels

next_pixel:
        lda #0
        cpy width
        bcs :+
        lda (glyph),y
:       .repeat ::GLYPH_ROWS, row
        lsr
        rol rows + row
        .endrepeat
        cpy width
        beq glyph_done
        iny
        dex
        bne next_pixel
        sty drawn
        beq queue

glyph_done:
        sta drawn                       ; A has been shifted to 0
        inc character
        dex
        stx pixels
        bne next_glyph

queue:  pla
        tax
        .repeat ::GLYPH_ROWS, row
        lda rows + row
        sta _vram_queue + row,x
        .endrepeat
        rts
.endproc
.assert ptr4 = ptr2 + 4, lderror, "the rows need six bytes in a run"

.segment "NARROW_TEXT"          ; the competition cartridge has no room beside the rest

; Past the deadline, leaves its caller with no place found and no effort left. Clobbers A.
.proc mind_deadline
        lda APU_ENABLE
        and #APU_DMC
        .assert APU_DMC > 1, error, "it is compared with a flag"
        cmp _text_is_hurried
        bcs :+
        pla
        pla
        lda #0
        sta send_effort
        lda #NOWHERE
        sta wide_column
:       rts
.endproc
