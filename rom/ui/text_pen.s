; Writes characters into a TextLine, marking only those that differ.

.include "ui/text.inc"
.include "zeropage.inc"

.export _text_at, _text_char, _text_put, _text_pad, _text_number
.import popax

.zeropage
_text_line:      .res 2
text_characters: .res 2
text_columns:    .res 1
pen:             .res 1

.code

; void text_at(TextLine *line, uint8_t column)
.proc _text_at
        sta pen
        jsr popax
        sta _text_line
        stx _text_line+1
        clc
        adc #TextLine::characters
        sta text_characters
        bcc :+
        inx
:       stx text_characters+1
        ldy #TextLine::columns
        lda (_text_line),y
        sta text_columns
        rts
.endproc

; Stores a character that differs from the one there. In: A = character, Y = column. Clobbers A.
.proc change
column = tmp4
        ora #UNSENT
        sta (text_characters),y
        sty column
        tya
        ldy #TextLine::first_unsent
        cmp (_text_line),y
        bcs :+
        sta (_text_line),y
:       ldy column
        rts
.endproc

; void text_char(char character). Clobbers A, Y.
.proc _text_char
        ldy pen
        cpy text_columns
        bcs done
        inc pen
        cmp (text_characters),y
        bne change
done:   rts
.endproc

; void text_put(const char *string)
.proc _text_put
string = ptr1                   ; moved back by the pen, so that one index serves both
        sec
        sbc pen
        sta string
        bcs :+
        dex
:       stx string+1
        ldy pen
        bpl test
next:   lda (string),y
        beq done
        cmp (text_characters),y
        beq :+
        jsr change
:       iny
test:   cpy text_columns
        bcc next
done:   sty pen
        rts
.endproc

; void text_pad(uint8_t column)
.proc _text_pad
stop = tmp1
        cmp text_columns
        bcc :+
        lda text_columns
:       sta stop
        ldy pen
        bpl test
next:   lda #' '
        cmp (text_characters),y
        beq :+
        jsr change
:       iny
test:   cpy stop
        bcc next
        sty pen
        rts
.endproc

; void text_number(uint16_t number). About 400 cycles.
.proc _text_number
number  = ptr1
digit   = tmp1
started = tmp2                  ; nonzero once a digit has been written
        sta number
        stx number+1
        ldx #0
        stx started
place:  lda #0
        sta digit
subtract:
        lda number
        cmp powers_low,x
        lda number+1
        sbc powers_high,x
        bcc counted
        sta number+1
        lda number
        sbc powers_low,x
        sta number
        inc digit
        bne subtract
counted:
        lda digit
        ora started
        sta started
        beq :+
        lda digit
        ora #'0'
        jsr _text_char
:       inx
        cpx #powers_high - powers_low
        bne place
        lda number
        ora #'0'
        jmp _text_char
.endproc

.rodata
powers_low:  .lobytes 10000, 1000, 100, 10
powers_high: .hibytes 10000, 1000, 100, 10
