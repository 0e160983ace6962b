; Writes characters into a TextLine, marking only those that differ.

.include "nes/frame.inc"
.include "ui/text.inc"

.export _text_at, _text_char, _text_put, _text_pad, _text_number, _text_leave_line
.import popax

.zeropage
_text_line:      .res 2
text_characters: .res 2
text_columns:    .res 1
pen:             .res 1
changed_first:   .res 1
changed_end:     .res 1         ; after the last column changed, or 0 if all is settled
.ifndef BOARD_UNROM
.export note_unsent
.exportzp _text_changes, changed_first, changed_end
_text_changes:   .res 1
.endif

.code

; void text_at(TextLine *line, uint8_t column)
.proc _text_at
        sta pen
        jsr text_settle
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

; Stores a character that is new, or still unsent. In: A = character, Y = column. Clobbers A.
.proc change
        ora #UNSENT
        cmp (text_characters),y
        beq done
        sta (text_characters),y
.ifndef BOARD_UNROM
        eor #'0'
        ora _text_changes
        sta _text_changes
.endif
        lda changed_end
        bne :+
        sty changed_first
        jsr note_unsent
        ldy changed_first
:       sty changed_end
        inc changed_end
done:   rts
.endproc

; In: Y = column. Clobbers A, Y.
.proc note_unsent
        tya
        ldy #TextLine::first_unsent
        cmp (_text_line),y
        bcs :+
        sta (_text_line),y
:       rts
.endproc

; void text_leave_line(void), before a line is opened. With the picture off, the pen's line may be
; that of a mode whose RAM is now another's.
.proc _text_leave_line
        lda #NOWHERE
        sta wide_column
        lda shown_mask
        beq forget_changes
.endproc                                ; falls through

; Ends a run of writing. A wide letter moves its neighbours, so every phrase that the changes
; touch is marked unsent. Clobbers A, Y, tmp4. Up to 1,400 cycles.
.proc text_settle
stop = tmp4
        ldy changed_end
        beq done
        lda chosen_font
        cmp #FONT_WIDE
        bne forget
        jsr phrase_end
        jsr next_phrase
        sty stop
        ldy changed_first
        dey
        jsr phrase_start
        sty changed_first
mark:   lda (text_characters),y
        ora #UNSENT
        sta (text_characters),y
        iny
        cpy stop
        bcc mark
        ldy changed_first
        jsr note_unsent
        lda #NOWHERE
        sta wide_column
forget:
        lda #0
        sta changed_end
done:   rts
.endproc
forget_changes = text_settle::forget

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
