; Finds the phrases of the pen's line, and measures strings.

.include "ui/text.inc"

.export _text_tiles

SHIFTED_SPACE = ' ' << 1        ; a shift drops the UNSENT bit
MOST_EXTRA_COLUMNS = 4          ; keeps a name made of Ws from spoiling a page

.code

; In: Y = column, or -1. Out: Y = where the last phrase to start by then starts, or 0. Clobbers A.
.proc phrase_start
        tya
        bmi first
gap:    lda (text_characters),y
        asl
        cmp #SHIFTED_SPACE
        bne word
        dey
        bpl gap
first:  ldy #0
        rts

word:   dey
        bmi done
        lda (text_characters),y
        asl
        cmp #SHIFTED_SPACE
        bne word
        dey
        bmi after_spaces
        lda (text_characters),y
        asl
        cmp #SHIFTED_SPACE
        bne word
after_spaces:
        iny
done:   iny
        rts
.endproc

; Moves Y on. Out: Z = whether that column holds a space. Leaves by `past_end` if there is none.
.macro TEST_NEXT_COLUMN past_end
        iny
        cpy text_columns
        bcs past_end
        lda (text_characters),y
        asl
        eor #SHIFTED_SPACE
.endmacro

; In: Y = column. Out: Y = the first of the next two spaces, or the line's end. Clobbers A.
.proc phrase_end
        dey
next:   TEST_NEXT_COLUMN line_end
        bne next
        TEST_NEXT_COLUMN done
        bne next
done:   dey
        rts
.endproc

; In: Y = column. Out: Y = the first from there that is no space; or carry set, and the line's end.
; Clobbers A.
.proc next_phrase
        dey
next:   TEST_NEXT_COLUMN line_end
        beq next
        clc
        rts
.endproc

line_end:
        ldy text_columns
        rts

; uint8_t text_tiles(const char *string). Only its last phrase can need more than its columns.
.proc _text_tiles
string   = ptr1
reach    = tmp1                 ; in pixels, with the gap after the last glyph
previous = tmp2
        sta string
        stx string+1
        ldy #0
        sty reach
        sty previous
next:   lda (string),y
        beq measured
        iny
        tax
        cpx #' '
        bne glyph
        cpx previous
        bne glyph
        tya
        asl
        asl
        bcc :+
glyph:  ADD_WIDE_GLYPH reach
        bcc :+
        lda #$FF                        ; a level's own words may be wider than the screen
:       sta reach
        stx previous
        jmp next

measured:
        sty previous
        lda reach
        clc
        adc #2
        ror
        lsr                             ; columns
        sec
        sbc previous
        bcs :+
        lda #0
:       cmp #MOST_EXTRA_COLUMNS
        bcc :+
        lda #MOST_EXTRA_COLUMNS
:       sec
        adc previous
        lsr
        ldx #0
        rts
.endproc
